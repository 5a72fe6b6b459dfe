"""The figure's strokes, painted with OpenCV."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Animation
from signloom.signing.figure import Palette, Stroke, View, colours, design, is_generated, strokes

Picture = NDArray[np.uint8]  # height × width × RGB
SUBPIXEL_BITS = 4
THINNEST = 2  # pixels; OpenCV would draw a smaller dot this big


def paint(
    animation: Animation, width: int, height: int, view: View | None = None, palette: Palette = "normal"
) -> Iterator[Picture]:
    """Each frame, as tall as the picture and in the middle of it."""
    pixels_per_cm = height / design()["frame"]["height_cm"]
    left = (width - height * animation.width / animation.height) / 2
    backdrop = np.full((height, width, 3), colours(palette)["background"], np.uint8)
    kept: list[Stroke] = []
    canvas, previous = backdrop, kept
    for frame in strokes(animation, view or ("figure" if is_generated(animation) else "skeleton"), palette):
        # The strokes at the back seldom change, so what they painted is kept.
        if _shared(frame, kept) < len(kept):
            canvas, kept = backdrop, []
        if (steady := _shared(frame[: len(frame) // 8], previous)) > len(kept):
            canvas = _painted(canvas, frame[len(kept) : steady], pixels_per_cm, left)
            kept = frame[:steady]
        previous = frame
        yield _painted(canvas, frame[len(kept) :], pixels_per_cm, left)


def paint_small(animation: Animation, width: int, height: int) -> Iterator[Picture]:
    """Painted at twice the size and shrunk, since OpenCV's lines are a whole number of pixels wide."""
    for picture in paint(animation, 2 * width, 2 * height):
        yield np.asarray(cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


def _shared(these: list[Stroke], those: list[Stroke]) -> int:
    """How many strokes two frames begin with in common."""
    pairs = list(zip(these, those, strict=False))
    return next(
        (
            count
            for count, (a, b) in enumerate(pairs)
            if a.colour != b.colour or not np.array_equal(a.path, b.path)
        ),
        len(pairs),
    )


def _painted(under: Picture, frame: list[Stroke], pixels_per_cm: float, left: float) -> Picture:
    picture = under.copy()
    # OpenCV puts whole numbers at the centres of pixels, and draws a smoothed line a pixel too wide.
    scale, corner = pixels_per_cm * 2**SUBPIXEL_BITS, np.array([left - 0.5, -0.5]) * 2**SUBPIXEL_BITS
    for stroke in frame:
        path = (stroke.path * scale + corner).astype(np.int32)
        if stroke.closed:
            cv2.fillPoly(picture, [path], stroke.colour, cv2.LINE_8, SUBPIXEL_BITS)
        if stroke.width * pixels_per_cm < THINNEST and len(path) == 1:
            continue
        thickness = max(1, round(stroke.width * pixels_per_cm - 1.3))
        dot = len(path) == 1
        cv2.polylines(
            picture, [path], stroke.closed or dot, stroke.colour, thickness, cv2.LINE_AA, SUBPIXEL_BITS
        )
    return picture
