"""What a network is shown of a frame: all of it, or squares around the signer and each hand."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import LEFT_SHOULDER, REST_LINE, RIGHT_SHOULDER
from signloom.core.clip import Clip, Frame, Image, Sighting
from signloom.core.errors import InputError
from signloom.recognition.motion import PALM
from signloom.tracking.crop import Crop, flat

View = Literal["frame", "signer", "right_hand", "left_hand"]
Pictures = NDArray[np.uint8]  # … × views × height × width × RGB

SIGNER_SIDE, HAND_SIDE = 2.4, 0.8  # shoulder widths
USUAL_SHOULDERS = 0.42  # image heights, where no body is seen
OTHER_HAND: dict[View, View] = {"right_hand": "left_hand", "left_hand": "right_hand"}


def sighted(clip: Clip, fps: float) -> Iterator[tuple[Image, Sighting]]:
    """Each picture with its landmarks, but for the face's."""
    if not (clip.frames and clip.track):
        raise InputError("This model looks at the pictures, so it needs a video and not landmarks.")
    waiting: deque[Image] = deque()

    def kept(frames: Iterable[Frame]) -> Iterator[Frame]:
        for frame in frames:
            waiting.append(frame.image)
            yield frame

    return ((waiting.popleft(), sighting) for sighting in clip.track(kept(clip.frames(fps))))


def crops(image: Image, sighting: Sighting, views: Sequence[View], pixels: int) -> Pictures:
    """A square picture for each view. That of a hand which is at rest or not seen is black."""
    height, width = image.shape[:2]
    size = np.array([width, height, 1], np.float32)
    middle, span = complex(width / 2, height / 2), USUAL_SHOULDERS * height
    lowest = np.inf
    if (pose := sighting.parts.get("pose")) is not None:
        left, right = flat(pose[[LEFT_SHOULDER, RIGHT_SHOULDER]] * size)
        if abs(left - right) > 1:
            middle, span = complex(left + right) / 2, float(abs(left - right))
            lowest = middle.imag + REST_LINE * span
    pictures = np.zeros((len(views), pixels, pixels, 3), np.uint8)
    for picture, view in zip(pictures, views, strict=True):
        if view == "frame":
            picture[:] = cv2.resize(image, (pixels, pixels), interpolation=cv2.INTER_AREA)
        elif view == "signer":
            picture[:] = _cut(image, middle, SIGNER_SIDE * span, pixels)
        elif (hand := sighting.parts.get(view)) is not None and hand[PALM, 1] * height < lowest:
            picture[:] = _cut(image, Crop.around(flat(hand * size), -1j, 1).centre, HAND_SIDE * span, pixels)
    return pictures


def mirror(pictures: Pictures, views: Sequence[View]) -> Pictures:
    """The same signing by someone of the other hand."""
    others = [OTHER_HAND.get(view, view) for view in views]
    order = [views.index(other) if other in views else place for place, other in enumerate(others)]
    return pictures[..., order, :, ::-1, :]


def _cut(image: Image, centre: complex, side: float, pixels: int) -> Image:
    """A large square is cut at a multiple of the size and averaged down, so that fingers do not alias."""
    times = min(int(side / pixels + 0.5), 4) or 1
    square = Crop(centre, -1j * side).cut(image, times * pixels)[0]
    return cv2.resize(square, (pixels, pixels), interpolation=cv2.INTER_AREA)
