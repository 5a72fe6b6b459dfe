"""One motion from several takes of a sign."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from signloom.signing.geometry import Array, at_frames, length, nearest_rotation, smooth, stretch
from signloom.signing.motion import Motion
from signloom.signing.retarget import SIDES, retarget
from signloom.signing.skeleton import TIPS
from signloom.training.starter_signs import contact
from signloom.training.starter_signs.alignment import features, frame_costs, warp
from signloom.training.starter_signs.asl_lex import Described
from signloom.training.starter_signs.samples import Sample, fingertip_path, stroke_count

TWO_HANDED_SHARE = 0.4  # of the takes; trackers lose a second hand more often than they invent one
GAINS = (1, 1.15, 1.3, 1.5, 1.75, 2.0, 2.4, 2.8)
SHORTEST, LONGEST, STROKE_FRAMES = 6, 22, 3.0  # frames
FASTEST, MOST_SLOWING = 220.0, 2.5  # cm a second at the fingertips
WHOLE_PATH = 0.65  # the quantile of the takes' paths that is taken as uncut; trimming only ever shortens one
TREND_FRAMES = 3.5
BASE_TRAVEL = 0.3  # of the dominant hand's; a hand that moves less is a base
PHASE_WEIGHT = 3.5
UNSEEN_TAPS = 9.0  # cm of path, under which a tap cannot be made out

Frames = NDArray[np.intp]
Parts = tuple[Array, Array, Array]  # centre, rotation and shape, as `Sample.parts`


def fit(
    samples: Sequence[Sample], distances: Array, projection: Array, tempo: float, sign: Described | None
) -> Motion:
    """The takes are averaged stroke against stroke. The motion's size and length are their medians."""
    share = np.mean([sample.hands == 2 for sample in samples])
    hands = sign.hands if sign else 2 if share >= TWO_HANDED_SHARE else 1
    paths = np.array([fingertip_path(sample.sized[0]) for sample in samples])
    strokes = np.array([stroke_count(sample.sized[0]) for sample in samples])
    whole = np.quantile(paths, WHOLE_PATH)
    # The pattern gives only the order and number of the strokes.
    oddness = (
        distances.mean(1) / max(distances.mean(), 1e-6)
        + 0.15 * np.abs(strokes - np.median(strokes).clip(3 if sign and sign.taps else 1, 5))
        + 0.5 * np.abs(np.log((paths + 3) / (whole + 3)))
        + [10 * (sample.hands < hands) + 1 - sample.seen[:, :hands].mean() for sample in samples]
    )
    pattern = int(oddness.argmin())
    frames = max(
        tempo * np.median([len(sample.tracked) for sample in samples]), STROKE_FRAMES * strokes[pattern]
    )
    frames = int(np.clip(round(frames), SHORTEST, LONGEST))
    matches = [_matching_frames(samples[pattern], sample, projection) for sample in samples]
    parts, forward = _mean(samples, matches, np.clip((paths + 2) / (whole + 2), 0.3, 1), hands)
    if hands == 2:
        parts = _tidied(parts, sign)
    for gain in GAINS:
        points = _points(_amplified(parts, gain, frames))
        if fingertip_path(points) >= np.median(paths):
            break
    forward = stretch(forward, frames)
    if hands == 2:
        takes = [
            stretch(sample.sized[0][match], frames)
            for sample, match in zip(samples, matches, strict=True)
            if sample.hands == 2
        ]
        points = contact.like_the_takes(points, takes)
    if not sign:
        return _paced(retarget(points, forward))
    points = contact.as_described(points, sign)
    if sign.taps and sign.contact and fingertip_path(points) < UNSEEN_TAPS:
        points, forward = contact.tapping(points, forward, sign)
    return _paced(retarget(points, forward, (sign.strong, sign.weak)))


def _paced(motion: Motion) -> Motion:
    """Slowed where it is too fast to follow, with a frame's hold at each end."""
    clock = np.cumsum([0, *np.clip(motion.speeds / FASTEST, 1, MOST_SLOWING)])
    ticks = np.linspace(0, clock[-1], round(clock[-1]) + 1)
    poses = at_frames(motion.poses, np.interp(ticks, clock, np.arange(motion.frames)))
    return Motion(np.concatenate([poses[:1], poses, poses[-1:]]))


def _matching_frames(pattern: Sample, other: Sample, projection: Array) -> Frames:
    hands = min(pattern.hands, other.hands)
    these, those = (
        np.hstack([*(features(sample)[:, :hands] @ projection).swapaxes(0, 1), _phase(sample)])
        for sample in (pattern, other)
    )
    frames = (
        np.linspace(0, len(those) - 1, max(len(these), min(len(those), 2 * len(these)))).round().astype(int)
    )
    return frames[warp(frame_costs(these, those[frames])[None])[1][0]]


def _phase(sample: Sample) -> Array:
    """Where the fingertips are in a repeated movement, however small it is."""
    tips = sample.sized[0][:, 0][:, TIPS, :2].reshape(len(sample.tracked), -1)
    swing = tips - smooth(tips, TREND_FRAMES)
    return PHASE_WEIGHT * swing / (np.sqrt((swing**2).sum(1).mean()) + 0.7)


def _mean(
    samples: Sequence[Sample], matches: Sequence[Frames], shares: Array, hands: int
) -> tuple[Parts, Array]:
    """Each signer counts once, and a frame that the tracker lost or got wrong counts for little."""
    signers = [sample.signer for sample in samples]
    columns, weights = [], []
    for sample, match, share in zip(samples, matches, shares, strict=True):
        both = [0, sample.hands - 1][:hands]
        columns.append([part[match][:, both] for part in (*sample.parts, sample.sized[1][..., None])])
        present = np.arange(hands) < sample.hands
        weights.append((0.05 + sample.seen[match][:, both]) * present * share / signers.count(sample.signer))
    centre, rotation, shape, forward = (
        _robust_mean(np.array(column), np.array(weights)) for column in zip(*columns, strict=True)
    )
    return (centre, rotation, shape), forward[..., 0]


def _robust_mean(values: Array, weights: Array) -> Array:
    """Over the first axis. Takes are reweighed slowly over time, so that the mean does not jump."""
    flat, trust = values.reshape(*weights.shape, -1), np.ones_like(weights)
    for _ in range(3):
        share = smooth((weights * trust).swapaxes(0, 1), 1.5).swapaxes(0, 1)
        mean = (flat * share[..., None]).sum(0) / share.sum(0)[..., None]
        errors = length(flat - mean)
        trust = 1 / (1 + (errors / (np.median(errors, 0) + 1e-3)) ** 4)
    return mean.reshape(values.shape[1:]).astype(np.float32)


def _tidied(parts: Parts, sign: Described | None) -> Parts:
    """The tracker guesses at hidden hands. But a base hand is still, and twin hands are alike."""
    centre, rotation, shape = (part.copy() for part in parts)
    strong, weak = length(np.diff(smooth(centre, 1.0), axis=0)).sum(0)
    if sign.on_base if sign else weak < BASE_TRAVEL * strong:
        for part in (rotation, shape):
            part[:, 1] = smooth(part[:, 1], len(part) / 4)
    elif sign and sign.symmetrical and sign.strong.steady:
        shape[:] = shape.mean(1, keepdims=True)
    return centre, rotation, shape


def _amplified(parts: Parts, gain: float, frames: int) -> Parts:
    """Averaging damps quick movement. This gives back `gain` times what differs from the slow trend."""
    centre, rotation, shape = (
        smooth(stretch(smooth(part + (gain - 1) * (part - smooth(part, TREND_FRAMES)), 0.5), frames), 0.5)
        for part in parts
    )
    return centre, rotation, shape


def _points(parts: Parts) -> Array:
    centre, rotation, shape = parts
    points = (shape - shape.mean(2, keepdims=True)) @ nearest_rotation(rotation).swapaxes(-1, -2)
    return (points + centre[:, :, None]) * SIDES[: centre.shape[1]]
