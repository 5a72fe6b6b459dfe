"""MediaPipe's model files, each as a function from a crop of an image to points in its pixels."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from signloom.core.animation import Floats
from signloom.core.clip import Image
from signloom.core.logits import sigmoid
from signloom.core.paths import MODELS
from signloom.core.runtime import CompiledNetwork, core, openvino
from signloom.tracking.crop import Crop, Points, flat

CORES = min(os.cpu_count() or 1, 4)
DETECTOR_PIXELS, POSE_PIXELS, RECROP_PIXELS, HAND_PIXELS, FACE_PIXELS = 192, 256, 256, 224, 192
DETECTOR = "face_detection_full_range_sparse"
HAND_DEPTH_UNIT = 0.4
DETECTED = 0.0  # logit
POSE_MARGIN = 1.25
HEAT_REACH = 3  # cells
PALM_POINTS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]
HAND_PRESENT = 0.5
HIPS_BELOW_FACE, BODY_CROP_SIDE = 3.9, 12.7  # face widths, as medians over signers


def _grid(cells: int, answers: int) -> Points:
    """A detector gives some answers for each cell of a grid, measured from its middle."""
    middles = (np.arange(cells) + 0.5) / cells
    return (middles + 1j * middles[:, None]).ravel().repeat(answers).astype(np.complex64)


FACE_ANCHORS, PALM_ANCHORS = _grid(48, 1), np.concatenate([_grid(24, 2), _grid(12, 6)])


@dataclass(frozen=True)
class Person:
    head: complex
    head_size: float
    eyes: complex  # from the left one to the right

    @property
    def face(self) -> Crop:
        return Crop(self.head, 1.5j * self.head_size * np.exp(1j * np.angle(self.eyes)))

    @property
    def crop(self) -> Crop:
        return Crop(self.head + 1j * HIPS_BELOW_FACE * self.head_size, -1j * BODY_CROP_SIDE * self.head_size)


@dataclass(frozen=True)
class Pose:
    xyz: Floats
    visibility: Floats
    crop: Crop  # where to look in a later frame


@dataclass(frozen=True)
class Hand:
    xyz: Floats
    presence: float
    rightness: float  # how much it looks like a right hand, 0 to 1
    crop: Crop


class Networks:
    def __init__(self) -> None:
        files = {
            DETECTOR: [0, 1],
            "pose_landmark_full": [0, 1, 3],
            "hand_recrop": [0],
            "hand_landmark_full": [0, 1, 2],
            "face_landmark": [0, 1],
        }
        with ThreadPoolExecutor(CORES) as pool:
            loaded = pool.map(_load, files, files.values())
        self._people, self._pose, self._recrop, self._hand, self._face = loaded

    @cached_property
    def _palms(self) -> CompiledNetwork:
        """Loaded late, since it is only for pictures with no body in them."""
        return _load("palm_detection_full", [0, 1])

    def people(self, image: Image) -> list[Person]:
        found = _detect(self._people, FACE_ANCHORS, image)
        return [Person(points[0], size, points[1] - points[2]) for size, points in found]

    def palms(self, image: Image) -> list[Crop]:
        """A crop for each hand anywhere in the picture."""
        crops = []
        for size, (centre, wrist, _, knuckle, *_) in _detect(self._palms, PALM_ANCHORS, image):
            up = size * np.exp(1j * np.angle(knuckle - wrist))
            crops.append(Crop(centre + 0.5 * up, 2.6 * up))
        return crops

    def pose(self, image: Image, crop: Crop) -> Pose | None:
        values, presence, heatmaps = self._pose(crop.cut(image, POSE_PIXELS))
        if presence.item() < 0.5:
            return None
        values = values.reshape(-1, 5)
        _sharpen(values, heatmaps[0])
        xyz = crop.place(values[:, :3], POSE_PIXELS)
        hips, top = flat(xyz[33:35])
        return Pose(xyz[:33], sigmoid(values[:33, 3]), Crop(hips, 2 * POSE_MARGIN * (top - hips) or -1j))

    def recrop(self, image: Image, rough: Crop) -> Crop:
        """The crop that the hand network wants, from one that holds the hand somewhere."""
        (points,) = self._recrop(rough.cut(image, RECROP_PIXELS))
        centre, base = flat(rough.place(points.reshape(2, 2), RECROP_PIXELS))
        return _raised(Crop(centre, 2 * (centre - base) or -1j))

    def hand(self, image: Image, crop: Crop) -> Hand | None:
        values, presence, rightness = self._hand(crop.cut(image, HAND_PIXELS))
        if presence.item() < HAND_PRESENT:
            return None
        xyz = crop.place(values.reshape(-1, 3), HAND_PIXELS)
        xyz[:, 2] /= HAND_DEPTH_UNIT
        points = flat(xyz)
        up = (points[5] + 2 * points[9] + points[13]) / 4 - points[0]
        return Hand(xyz, presence.item(), rightness.item(), _raised(Crop.around(points[PALM_POINTS], up, 2)))

    def face(self, image: Image, crop: Crop) -> Floats | None:
        values, presence_logit = self._face(crop.cut(image, FACE_PIXELS))
        return crop.place(values.reshape(-1, 3), FACE_PIXELS) if presence_logit.item() > 0 else None


def _load(name: str, outputs: list[int]) -> CompiledNetwork:
    """The model cut down to the outputs in use, which spares a third of the pose network, and fed bytes."""
    whole = core().read_model(MODELS / "tracker" / f"{name}.tflite")
    steps = openvino.preprocess.PrePostProcessor(
        openvino.Model([whole.get_results()[output] for output in outputs], whole.get_parameters())
    )
    steps.input().tensor().set_element_type(openvino.Type.u8)
    floats = steps.input().preprocess().convert_element_type(openvino.Type.f32)
    if name == DETECTOR:
        floats.mean(127.5).scale(127.5)
    else:
        floats.scale(255.0)
    return CompiledNetwork(steps.build(), at_once=CORES)


def _detect(detector: CompiledNetwork, anchors: Points, image: Image) -> Iterator[tuple[float, Points]]:
    """Each thing's size, and its centre followed by its key points. The surest comes first."""
    height, width = image.shape[:2]
    whole = Crop(complex(width, height) / 2, -1j * max(width, height))
    boxes, scores = detector(whole.cut(image, DETECTOR_PIXELS, cv2.BORDER_CONSTANT))
    hits = np.flatnonzero(scores.ravel() > DETECTED)
    hits = hits[np.argsort(-scores.ravel()[hits])]
    scale, pairs = whole.side / DETECTOR_PIXELS, flat(boxes.reshape(len(anchors), -1, 2)[hits])
    sizes = np.abs(pairs[:, 1].real) * scale
    points = (
        np.delete(pairs, 1, axis=1) * scale + (anchors[hits, None] - (0.5 + 0.5j)) * whole.side + whole.centre
    )
    while len(points):
        same = np.abs(points[:, 0] - points[0, 0]) <= sizes[0] / 2
        yield float(sizes[same].mean()), points[same].mean(axis=0)
        points, sizes = points[~same], sizes[~same]


def _sharpen(points: Floats, heatmaps: Floats) -> None:
    """Move each point, in place, to the middle of the heat around it where that is strong."""
    cell = POSE_PIXELS / len(heatmaps)
    near = (points[:, :2, None] // cell).astype(int) + np.arange(-HEAT_REACH, HEAT_REACH + 1)
    columns, rows = near[:, 0, None, :], near[:, 1, :, None]
    inside = (np.minimum(rows, columns) >= 0) & (np.maximum(rows, columns) < len(heatmaps))
    which = np.arange(len(points))[:, None, None]
    heat = inside * sigmoid(heatmaps[rows * inside, columns * inside, which])
    strong = heat.max(axis=(1, 2)) >= 0.5
    for axis, places in enumerate((columns, rows)):
        points[strong, axis] = cell * (heat * places)[strong].sum(axis=(1, 2)) / heat[strong].sum(axis=(1, 2))


def _raised(crop: Crop) -> Crop:
    """Moved towards the fingers."""
    return Crop(crop.centre + 0.1 * crop.up, crop.up)
