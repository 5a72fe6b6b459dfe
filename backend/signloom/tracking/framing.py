"""Advice for someone in front of a camera."""

from typing import Literal

import numpy as np

from signloom.core.animation import LEFT_SHOULDER, NOSE, RIGHT_SHOULDER
from signloom.core.clip import Image, Sighting

Advice = Literal["too_dark", "nobody", "too_close", "too_far", "hands_out_of_view"]

DARK = 70  # of 255, for the brightest twentieth of the picture; a dark backdrop alone is no fault
CHEST = 0.4  # shoulder widths that should be in view below the shoulders
WIDEST = 0.75  # share of the picture's width that the shoulders may fill
NARROWEST = 0.14  # and of its shorter side that they must


def is_dark(image: Image) -> bool:
    return bool(np.quantile(image[::16, ::16].max(axis=2), 0.95) < DARK)


def advice(sighting: Sighting, *, dark: bool) -> Advice | None:
    if dark:
        return "too_dark"
    if "pose" not in sighting.parts:
        return "nobody"
    size = np.array([sighting.width, sighting.height])
    nose, left, right = sighting.parts["pose"][[NOSE, LEFT_SHOULDER, RIGHT_SHOULDER], :2] * size
    width = np.linalg.norm(left - right)
    if left[1] + CHEST * width > sighting.height or nose[1] < 0.3 * width or width > WIDEST * sighting.width:
        return "too_close"
    if width < NARROWEST * size.min():
        return "too_far"
    # Hands leave by the bottom edge after every sentence, so only the other edges count.
    for hand in (sighting.parts.get("left_hand"), sighting.parts.get("right_hand")):
        if hand is not None and (hand[:, :2].min() < 0 or hand[:, 0].max() > 1):
            return "hands_out_of_view"
    return None
