"""What the hands do during one sign."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from signloom.signing.geometry import Array, length
from signloom.signing.skeleton import FPS, TIPS, WRIST, hand_points


@dataclass(frozen=True)
class Motion:
    poses: Array  # frames × hands × pose, at `FPS`; the dominant hand first, and alone in a one-handed sign

    @property
    def frames(self) -> int:
        return len(self.poses)

    @property
    def hands(self) -> int:
        return self.poses.shape[1]

    @cached_property
    def speeds(self) -> Array:
        """Of the fastest fingertip from each frame to the next, in centimetres a second."""
        return length(np.diff(hand_points(self.poses)[..., TIPS, :], axis=0)).max((1, 2), initial=0) * FPS

    def moved(self, out: float = 0, up: float = 0, forward: float = 0) -> Self:
        poses = self.poses.copy()
        poses[..., WRIST] += (out, up, forward)
        return type(self)(poses)
