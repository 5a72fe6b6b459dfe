"""Labelled motions, end to end in one array, so that a batch is one look-up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Floats
from signloom.recognition.motion import PALM, left_handedness, mirrored, motion_of
from signloom.training.corpus import Take

Integers = NDArray[np.int64]
Shares = NDArray[np.float64]
SHORTEST = 4  # frames


@dataclass(frozen=True)
class Example:
    motion: Floats
    fps: float
    labels: tuple[str, ...]
    strokes: Floats  # where each sign starts and ends, as shares of the motion; one row if that is not known
    left: float  # the chance that the left hand is dominant
    signer: str = ""

    @property
    def seconds(self) -> float:
        return len(self.motion) / self.fps


def example_of(take: Take, labels: Sequence[str]) -> Example:
    motion = motion_of(take.animation)[0]
    stroke, left = (_stroke(motion), left_handedness(motion)) if len(motion) else ((0, 1), 0)
    strokes = np.array([stroke], np.float32)
    return Example(motion, take.animation.fps, tuple(labels), strokes, left, take.row["signer"])


class Reel:
    """In order of length."""

    def __init__(self, examples: Iterable[Example]) -> None:
        kept = sorted(
            (each for each in examples if len(each.motion) >= SHORTEST), key=lambda each: each.seconds
        )
        self._frames = np.concatenate([each.motion for each in kept])
        self._lengths = np.array([len(each.motion) for each in kept])
        self._starts = np.cumsum(self._lengths) - self._lengths
        self._left = np.array([each.left for each in kept])
        self.seconds = np.array([each.seconds for each in kept])
        self.strokes = np.array([each.strokes for each in kept])
        self.labels = [each.labels for each in kept]
        self.signers = np.array([each.signer for each in kept])

    def __len__(self) -> int:
        return len(self.labels)

    def alike(self, count: int, random: np.random.Generator) -> Integers:
        """Examples of like length. Each is as likely as any other."""
        reach = len(self) // 5 + 1
        chosen = np.abs(random.integers(len(self)) + random.integers(-reach, reach, count))
        return np.minimum(chosen, 2 * len(self) - 1 - chosen).clip(0)

    def flips(self, chosen: Integers, random: np.random.Generator) -> NDArray[np.bool_]:
        """Examples are turned right-handed, and shown both ways as far as their dominant hand is in doubt."""
        return random.random(chosen.shape) < self._left[chosen].clip(0.02, 0.98)

    def at(self, chosen: Integers, where: Shares, flips: NDArray[np.bool_]) -> Floats:
        frames = self._frames[
            self._starts[chosen] + (where.clip(0, 0.999) * self._lengths[chosen]).astype(int)
        ]
        flips = np.broadcast_to(flips, where.shape)
        frames[flips] = mirrored(frames[flips])
        return frames


def _stroke(motion: Floats) -> tuple[float, float]:
    """Where the rise from rest ends and the fall back starts, as shares of the take."""
    height = np.nan_to_num(motion[:, :, 1, PALM], nan=9).min(axis=1)
    early, late = height[: int(0.35 * len(height)) + 1], height[::-1][: int(0.3 * len(height)) + 1]
    rise, fall = (np.argmax(side <= side[-1] + 0.12) for side in (early, late))
    return rise / len(height), 1 - fall / len(height)
