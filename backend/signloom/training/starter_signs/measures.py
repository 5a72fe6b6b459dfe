"""What can be measured on a generated animation, from its landmarks alone."""

from itertools import pairwise

import numpy as np

from signloom.core.animation import Animation, PartName
from signloom.signing.body import FRAME_CM
from signloom.signing.geometry import length
from signloom.signing.skeleton import TIPS

HAND_BONES = [bone for first in range(1, 21, 4) for bone in pairwise([0, *range(first, first + 4)])]
BONES: dict[PartName, list[tuple[int, int]]] = {
    "pose": [(11, 12), (11, 13), (13, 15), (12, 14), (14, 16)],
    "left_hand": HAND_BONES,
    "right_hand": HAND_BONES,
}


def bone_variation(animation: Animation) -> float:
    """The greatest range of any bone's length in 3D, as a share of its mean."""
    lengths = [
        length(np.subtract(*(animation.measure(part, ends) for ends in zip(*bones, strict=True))))
        for part, bones in BONES.items()
    ]
    return max(float((np.ptp(bones, axis=0) / bones.mean(0)).max()) for bones in lengths)


def fastest_fingertips(animation: Animation) -> tuple[float, float]:
    """The peak speed inside the signs and at the joins between them, in centimetres a second."""
    tips = np.concatenate([animation.measure("left_hand", TIPS), animation.measure("right_hand", TIPS)], 1)
    speeds = length(np.diff(tips, axis=0)).max(1) * FRAME_CM * animation.fps
    spans = [
        (round(sign.start * animation.fps), round(sign.end * animation.fps) - 1) for sign in animation.signs
    ]
    inside = np.concatenate([speeds[first:last] for first, last in spans])
    between = [speeds[last:first].max() for (_, last), (first, _) in pairwise(spans)]
    return float(inside.max()), float(max(between, default=0))
