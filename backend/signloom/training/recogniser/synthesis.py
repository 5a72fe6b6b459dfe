"""Training clips: single signs at many speeds, and sentences joined from them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Floats
from signloom.recognition.features import FRAME_RATE, FRAMES_PER_STEP
from signloom.recognition.motion import PALM, left_handedness, mirrored, motion_of
from signloom.training.corpus import Take

Integers = NDArray[np.int64]
SINGLE_SPEED = (0.85, 2.0)  # times the take's own
SINGLE_STEPS = (4, 26)
JOINED_SIGN_S = (0.45, 1.15)  # a sentence's mean time per sign
TRANSITION = 0.2  # share of a joined sign's time spent arriving from the last one


@dataclass(frozen=True)
class Clips:
    motions: Floats  # clips × frames × …
    labels: Integers  # clips × signs
    edges: NDArray[np.float64]  # clips × (signs + 1), in steps


class Takes:
    """Every take's motion, end to end in one array, so that a batch is one look-up."""

    def __init__(self, takes: Sequence[Take], glosses: Sequence[str]) -> None:
        rows = {gloss: row for row, gloss in enumerate(glosses)}
        moving = [(take, motion) for take in takes if len(motion := motion_of(take.animation)[0]) >= 4]
        moving.sort(key=lambda pair: len(pair[1]) / pair[0].animation.fps)
        self.frames = np.concatenate([motion for _, motion in moving])
        self.lengths = np.array([len(motion) for _, motion in moving])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.seconds = self.lengths / [take.animation.fps for take, _ in moving]
        self.labels = np.array([rows[take.gloss] for take, _ in moving])
        self.left = np.array([left_handedness(motion) for _, motion in moving])
        self.strokes = np.array([_stroke(motion) for _, motion in moving])

    def singles(self, count: int, random: np.random.Generator) -> Clips:
        """Takes of like length, each with some of its rise and fall, stretched to one number of frames."""
        total = len(self.labels)
        chosen = np.abs(random.integers(total) + random.integers(-total // 5, total // 5, count))
        chosen = np.minimum(chosen, 2 * total - 1 - chosen)
        speed = np.exp(random.uniform(*np.log(SINGLE_SPEED)))
        frames = np.median(self.seconds[chosen]) * FRAME_RATE / speed
        steps = int(np.clip(round(frames / FRAMES_PER_STEP), *SINGLE_STEPS))
        cut = np.maximum(random.uniform(-0.7, 1.3, (count, 2)), 0)
        spans = [0, 1] + cut * (self.strokes[chosen] - [0, 1]) + random.uniform(0, 0.06, (count, 2)) * [1, -1]
        progress = _uneven(count, steps * FRAMES_PER_STEP, random)
        where = spans[:, :1] + progress * np.diff(spans)
        motions = self._at(chosen[:, None], where, self._flips(chosen, random)[:, None])
        return Clips(motions, self.labels[chosen, None], np.tile([0.0, steps], (count, 1)))

    def sentences(self, count: int, signs: int, random: np.random.Generator) -> Clips:
        """The strokes of random takes, shortened, with the hands moving straight from one to the next."""
        chosen = random.integers(len(self.labels), size=(count, signs))
        steps = round(signs * random.uniform(*JOINED_SIGN_S) * FRAME_RATE / FRAMES_PER_STEP)
        shares = np.sqrt(self.seconds[chosen].clip(0.7, 2.5)) * random.uniform(0.8, 1.25, chosen.shape)
        edges = steps * np.pad(shares.cumsum(axis=1), ((0, 0), (1, 0))) / shares.sum(axis=1, keepdims=True)
        spans = self.strokes[chosen] + random.uniform(-0.03, 0.08, (count, signs, 2)) * [1, -1]
        spans[:, 0, 0] *= random.random(count)
        spans[:, -1, 1] += (1 - spans[:, -1, 1]) * random.random(count)

        times = (np.arange(steps * FRAMES_PER_STEP) + 0.5) / FRAMES_PER_STEP
        clip, sign = np.arange(count)[:, None], (times[:, None] >= edges[:, None, 1:]).sum(axis=-1)
        progress = (times - edges[clip, sign]) / np.diff(edges)[clip, sign]
        within = np.where(sign > 0, (progress - TRANSITION) / (1 - TRANSITION), progress)
        flips, last = self._flips(chosen, random), np.maximum(sign - 1, 0)
        where = spans[clip, sign, 0] + within.clip(0) * np.diff(spans)[clip, sign, 0]
        motions = self._at(chosen[clip, sign], where, flips[clip, sign])
        moving = within < 0
        ends = self._at(chosen[clip, last][moving], spans[clip, last, 1][moving], flips[clip, last][moving])
        motions[moving] = _between(ends, motions[moving], progress[moving] / TRANSITION)
        return Clips(motions, self.labels[chosen], edges)

    def _flips(self, chosen: Integers, random: np.random.Generator) -> NDArray[np.bool_]:
        """Takes are turned right-handed, and shown both ways as far as their dominant hand is in doubt."""
        return random.random(chosen.shape) < self.left[chosen].clip(0.02, 0.98)

    def _at(self, chosen: Integers, where: NDArray[np.float64], flips: NDArray[np.bool_]) -> Floats:
        frames = self.frames[self.starts[chosen] + (where.clip(0, 0.999) * self.lengths[chosen]).astype(int)]
        flips = np.broadcast_to(flips, where.shape)
        frames[flips] = mirrored(frames[flips])
        return frames


def _stroke(motion: Floats) -> tuple[float, float]:
    """Where the rise from rest ends and the fall back starts, as shares of the take."""
    height = np.nan_to_num(motion[:, :, 1, PALM], nan=9).min(axis=1)
    early, late = height[: int(0.35 * len(height)) + 1], height[::-1][: int(0.3 * len(height)) + 1]
    rise, fall = (np.argmax(side <= side[-1] + 0.12) for side in (early, late))
    return rise / len(height), 1 - fall / len(height)


def _uneven(count: int, frames: int, random: np.random.Generator) -> NDArray[np.float64]:
    """Progress from 0 to 1 at a wandering pace."""
    even = (np.arange(frames) + random.random((count, 1))) / frames
    waves = np.pi * np.array([[1], [2], [3]])
    return even + (random.uniform(-0.3, 0.3, (count, 3, 1)) * np.sin(waves * even[:, None]) / waves).sum(
        axis=1
    )


def _between(start: Floats, end: Floats, progress: NDArray[np.float64]) -> Floats:
    """Eased hands between two poses. A hand that only one pose has rises from below, or sinks."""
    lowered = np.array([[0], [0.6], [0]], np.float32) * (np.arange(22) < 21)
    start, end = (
        np.where(np.isnan(pose), other + lowered, pose) for pose, other in ((start, end), (end, start))
    )
    eased = (progress**2 * (3 - 2 * progress))[:, None, None, None]
    return start + eased * (end - start)
