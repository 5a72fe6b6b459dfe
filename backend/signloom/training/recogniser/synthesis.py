"""Batches from reels: single signs at many speeds, whole sentences, and real takes spliced into sentences."""

from dataclasses import dataclass

import numpy as np

from signloom.core.animation import Floats
from signloom.recognition.features import FRAMES_PER_STEP, STEP_RATE
from signloom.signing.geometry import ease
from signloom.training.recogniser.reel import Integers, Reel, Shares

SINGLE_SPEED = (0.8, 2.0)  # times the take's own
SINGLE_STEPS = (4, 24)
SENTENCE_SPEED = (0.8, 1.5)
SPLICED_SIGN_S = (0.45, 1.3)  # a sentence's mean time per sign
TRANSITION = (0.15, 0.35)  # share of a spliced sign's time spent arriving from the last one


@dataclass(frozen=True)
class Clips:
    motions: Floats  # clips × frames × …
    labels: list[tuple[str, ...]]
    edges: Shares | None  # clips × (signs + 1), in steps, where they are known


def singles(reel: Reel, chosen: Integers, random: np.random.Generator) -> Clips:
    """Takes of like length, each with some of its rise and fall, stretched to one number of frames."""
    count = len(chosen)
    steps = int(np.clip(_steps(reel, chosen, SINGLE_SPEED, random), *SINGLE_STEPS))
    cut = np.maximum(random.uniform(-0.7, 1.3, (count, 2)), 0)
    spans = [0, 1] + cut * (reel.strokes[chosen, 0] - [0, 1]) + random.uniform(0, 0.06, (count, 2)) * [1, -1]
    where = spans[:, :1] + uneven(count, steps * FRAMES_PER_STEP, random) * np.diff(spans)
    motions = reel.at(chosen[:, None], where, reel.flips(chosen, random)[:, None])
    return Clips(motions, [reel.labels[each] for each in chosen], np.tile([0.0, steps], (count, 1)))


def sentences(reel: Reel, count: int, random: np.random.Generator) -> Clips:
    """Whole sentences of like length, at a wandering pace."""
    chosen = reel.alike(count, random)
    steps = max(_steps(reel, chosen, SENTENCE_SPEED, random), SINGLE_STEPS[0])
    where = uneven(count, steps * FRAMES_PER_STEP, random)
    motions = reel.at(chosen[:, None], where, reel.flips(chosen, random)[:, None])
    labels, strokes = [reel.labels[each] for each in chosen], reel.strokes[chosen]
    if strokes.shape[1] == 1:
        return Clips(motions, labels, None)
    cuts = 0.6 * strokes[:, :-1, 1] + 0.4 * strokes[:, 1:, 0]
    inner = (where[:, None] < cuts[..., None]).sum(axis=-1) / FRAMES_PER_STEP
    return Clips(motions, labels, np.pad(inner, ((0, 0), (1, 1)), constant_values=(0, steps)))


def spliced(reel: Reel, chosen: Integers, random: np.random.Generator) -> Clips:
    """The strokes of the `chosen` clips × signs, shortened, with the hands going straight between them.

    The figure's sentences are better joined, but these keep the tracker's own noise.
    """
    count, signs = chosen.shape
    steps = round(signs * random.uniform(*SPLICED_SIGN_S) * STEP_RATE)
    shares = np.sqrt(reel.seconds[chosen].clip(0.7, 2.5)) * random.uniform(0.7, 1.4, chosen.shape)
    edges = steps * np.pad(shares.cumsum(axis=1), ((0, 0), (1, 0))) / shares.sum(axis=1, keepdims=True)
    spans = reel.strokes[chosen, 0] + random.uniform(-0.04, 0.1, (count, signs, 2)) * [1, -1]
    spans[:, 0, 0] *= random.random(count)
    spans[:, -1, 1] += (1 - spans[:, -1, 1]) * random.random(count)

    times = (np.arange(steps * FRAMES_PER_STEP) + 0.5) / FRAMES_PER_STEP
    clip, sign = np.arange(count)[:, None], (times[:, None] >= edges[:, None, 1:]).sum(axis=-1)
    progress = (times - edges[clip, sign]) / np.diff(edges)[clip, sign]
    transition = random.uniform(*TRANSITION, chosen.shape)[clip, sign]
    within = np.where(sign > 0, (progress - transition) / (1 - transition), progress)
    flips, last = reel.flips(chosen, random), np.maximum(sign - 1, 0)
    where = spans[clip, sign, 0] + within.clip(0) * np.diff(spans)[clip, sign, 0]
    motions = reel.at(chosen[clip, sign], where, flips[clip, sign])
    moving = within < 0
    ends = reel.at(chosen[clip, last][moving], spans[clip, last, 1][moving], flips[clip, last][moving])
    motions[moving] = _between(ends, motions[moving], (progress / transition)[moving])
    edges[:, 1:-1] += 0.1 * np.diff(edges)[:, 1:]  # a cut lies inside the transition
    return Clips(motions, [tuple(reel.labels[each][0] for each in row) for row in chosen], edges)


def _steps(reel: Reel, chosen: Integers, speeds: tuple[float, float], random: np.random.Generator) -> int:
    return round(np.median(reel.seconds[chosen]) * STEP_RATE / np.exp(random.uniform(*np.log(speeds))))


def uneven(count: int, frames: int, random: np.random.Generator) -> Shares:
    """Progress from 0 to 1 at a wandering pace."""
    even = (np.arange(frames) + random.random((count, 1))) / frames
    waves = np.pi * np.array([[1], [2], [3]])
    wander = random.uniform(-0.3, 0.3, (count, 3, 1)) * np.sin(waves * even[:, None]) / waves
    return even + wander.sum(axis=1)


def _between(start: Floats, end: Floats, progress: Shares) -> Floats:
    """Eased hands between two poses. A hand that only one pose has rises from below, or sinks."""
    lowered = np.array([[0], [0.6], [0]], np.float32) * (np.arange(22) < 21)
    start, end = (
        np.where(np.isnan(pose), other + lowered, pose) for pose, other in ((start, end), (end, start))
    )
    return start + ease(progress)[:, None, None, None] * (end - start)
