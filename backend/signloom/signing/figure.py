"""`glossary/figure.json`, turned into the strokes of each frame. The README beside it describes it.

`frontend/src/figure/figure.ts` reads the same file in the same way, and a test compares their pictures.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import numpy as np

from signloom.core.animation import LEFT_SHOULDER, RIGHT_SHOULDER, Animation
from signloom.core.paths import GLOSSARY
from signloom.signing.geometry import Array

View = Literal["figure", "skeleton"]
Palette = Literal["normal", "contrast"]
Colour = tuple[int, ...]
CHUNK = 128  # frames worked out at once


@cache
def design() -> dict[str, Any]:
    return json.loads((GLOSSARY / "figure.json").read_text("utf-8"))


@dataclass(frozen=True)
class Stroke:
    """A line with round ends, in centimetres from the top left corner."""

    path: Array
    width: float
    colour: Colour
    closed: bool  # and filled


@dataclass(frozen=True)
class _Shape:
    spec: dict[str, Any]
    colour: str
    path: slice  # these are rows of the view's mixing matrix
    cover: slice
    depth: int
    facing: slice


class _View:
    """Every point of every shape is a fixed mix of landmarks plus an offset, so a frame is one product."""

    def __init__(self, name: View) -> None:
        self.landmarks: dict[str, int] = {}
        self._rows: list[Array] = []
        self.specs = design()["views"][name]
        self.layers = [
            [self._shape(spec, layer) for spec in design()["shapes"][layer["shapes"]]] for layer in self.specs
        ]
        rows = np.array(self._rows, np.float32)
        self.offsets, self.mix = rows[:, :3], rows[:, 3 : 3 + len(self.landmarks)]

    def _shape(self, spec: dict[str, Any], layer: dict[str, Any]) -> _Shape:
        def points(key: str) -> Array:
            return np.array([self._point(text, layer) for text in spec.get(key, [])])

        path = _rounded(points("path"), "closed" in spec) if "smooth" in spec else points("path")
        depth = (points("depth") if "depth" in spec else path).mean(0, keepdims=True)
        rows = self._add(path)
        cover = self._add(points("cover")) if "cover" in spec else rows
        colour = layer["part"] if spec["colour"] == "side" else spec["colour"]
        return _Shape(spec, colour, rows, cover, self._add(depth).start, self._add(points("facing")))

    def _point(self, text: str, layer: dict[str, Any]) -> Array:
        row = np.zeros(128)  # an offset, then a weight for each landmark
        for word in text.split():
            if offset := re.fullmatch(r"([xy])(-?[\d.]+)", word):
                row["xy".index(offset[1])] = float(offset[2])
            else:
                weight, _, name = word.rpartition("*")
                landmark = layer.get("names", {}).get(name, f"{layer['part']}.{name}")
                row[3 + self.landmarks.setdefault(landmark, len(self.landmarks))] += float(weight or 1)
        row[3:] /= row[3:].sum()
        return row

    def _add(self, rows: Array) -> slice:
        self._rows.extend(rows)
        return slice(len(self._rows) - len(rows), len(self._rows))


def _rounded(path: Array, closed: bool) -> Array:
    """Corners cut twice over (Chaikin)."""
    for _ in range(2):
        starts, ends = (path, np.roll(path, -1, 0)) if closed else (path[:-1], path[1:])
        cut = np.stack([0.75 * starts + 0.25 * ends, 0.25 * starts + 0.75 * ends], 1).reshape(
            -1, path.shape[1]
        )
        path = cut if closed else np.concatenate([path[:1], cut[1:-1], path[-1:]])
    return path


_view = cache(_View)


def colours(palette: Palette) -> dict[str, Colour]:
    return {name: tuple(bytes.fromhex(code[1:])) for name, code in design()["palettes"][palette].items()}


def is_generated(animation: Animation) -> bool:
    """Whether the shoulders are the figure's own. Any other body is drawn as a skeleton."""
    frame = design()["frame"]
    left, right = animation.cut(0, 1).measure("pose", [LEFT_SHOULDER, RIGHT_SHOULDER])[0] * frame["height_cm"]
    found = [left[0] - right[0], left[1], right[1], left[2], right[2]]
    wanted = [frame["shoulders_apart_cm"], frame["shoulders_down_cm"], frame["shoulders_down_cm"], 0, 0]
    return np.allclose(found, wanted, rtol=0, atol=0.05)


def strokes(animation: Animation, name: View, palette: Palette = "normal") -> Iterator[list[Stroke]]:
    """For each frame, what to paint, from the back to the front."""
    view, paints = _view(name), colours(palette)
    for start in range(0, animation.frames, CHUNK):
        landmarks = _landmarks(animation.cut(start, start + CHUNK), view)
        points = view.mix @ np.nan_to_num(landmarks) + view.offsets
        unseen = (np.abs(view.mix) @ np.isnan(landmarks).any(2, keepdims=True))[..., 0] > 0
        scales = np.ones_like(points[..., 2])
        if name == "figure":
            camera = design()["camera"]
            eye = (
                design()["frame"]["height_cm"] * animation.width / animation.height / 2,
                camera["eye_down_cm"],
            )
            scales = camera["distance_cm"] / np.maximum(
                camera["distance_cm"] + points[..., 2] - camera["true_size_depth_cm"], 50
            )
            points[..., :2] = eye + (points[..., :2] - eye) * scales[..., None]
        for frame in zip(points, scales.tolist(), unseen.tolist(), strict=True):
            yield list(_frame(view, paints, *frame))


def _landmarks(animation: Animation, view: _View) -> Array:
    names = [landmark.split(".") for landmark in view.landmarks]
    landmarks = np.empty((animation.frames, len(names), 3), np.float32)
    for part in ("pose", "left_hand", "right_hand", "face"):
        columns = [column for column, (owner, _) in enumerate(names) if owner == part]
        landmarks[:, columns] = animation.measure(part, [int(names[column][1]) for column in columns])
    return landmarks * design()["frame"]["height_cm"]


def _frame(
    view: _View, paints: dict[str, Colour], points: Array, scales: list[float], unseen: list[bool]
) -> Iterator[Stroke]:
    flat, depths = points[:, :2], points[:, 2].tolist()
    middles = [sum(depths[shape.depth] for shape in shapes) / len(shapes) for shapes in view.layers]
    layers = zip(view.specs, middles, view.layers, strict=True)
    for layer, middle, shapes in sorted(layers, key=lambda each: (each[0]["rank"], -each[1])):
        if "sorted" in layer:
            shapes = sorted(
                shapes, key=lambda shape: -round(depths[shape.depth] + shape.spec.get("behind", 0), 2)
            )
        for shape in shapes:
            spec = shape.spec
            if unseen[shape.depth] or not _faces_us(flat[shape.facing], spec, "mirrored" in layer):
                continue
            width, colour = spec["width"] * scales[shape.depth], paints[shape.colour]
            if "shaded" in spec:
                tone = 1 - design()["shade_per_cm"] * min(max(depths[shape.depth] - middle, -4), 8)
                colour = tuple(min(round(channel * tone), 255) for channel in colour)
            if "outline" in spec:
                yield Stroke(
                    flat[shape.path], width + 2 * design()["outline_cm"], paints["ink"], "closed" in spec
                )
            yield Stroke(flat[shape.cover], width, colour, "closed" in spec)


def _faces_us(corners: Array, spec: dict[str, Any], mirrored: bool) -> bool:
    """Whether the turn from one line to another, on the screen, shows this side of the hand."""
    if not len(corners):
        return True
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners.tolist()
    turn = (by - ay) * (dx - cx) - (bx - ax) * (dy - cy)
    return (-turn if mirrored else turn) > spec["least"]
