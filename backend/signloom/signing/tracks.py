"""A tracked take, made comparable with any other: on the skeleton's body, dominant hand first, trimmed."""

import warnings
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import LEFT_SHOULDER, RIGHT_SHOULDER, TRACKED_HAND_DEPTH, Animation
from signloom.core.animation import NOSE as NOSE_POINT
from signloom.signing.geometry import Array, at_frames, length, smooth
from signloom.signing.skeleton import FPS, MIRROR, NOSE, PALM, PALM_POINTS, SHOULDER, TIPS

Mask = NDArray[np.bool_]

LOWEST_SIGN = -33.0  # cm; a hand below this is at rest
STILL_SPEED = 22.0  # cm a second
STILL_REACH = 6.5  # cm; fingertips that stay within this make no stroke
SLOW_STROKE = 9  # frames
LONGEST_HOLD = 2  # frames kept of a hold at either end
PALM_SIZE = float(length(PALM_POINTS - PALM_POINTS.mean(0)).mean())


@dataclass(frozen=True)
class Track:
    points: Array  # frames × hands × 21 × 3 at `FPS`, in the skeleton's space; depth is from each wrist
    seen: Mask  # frames × hands; elsewhere the points are filled in


def track(animation: Animation, left_handed: bool | None = None) -> Track | None:
    """The sign in a take, without the rise from rest and the fall back. None if no hand is seen.

    Unless `left_handed` is known, the hand that does more is taken as the dominant one.
    """
    points = _on_body(animation)
    if points is None:
        return None
    points = _untangled(points)
    seen = ~np.isnan(points[:, :, 0, 0])
    times = np.arange(0, animation.frames - 0.999, animation.fps / FPS)
    points = at_frames(np.stack([_filled(points[:, hand], seen[:, hand]) for hand in range(2)], 1), times)
    points, seen = smooth(points, 0.42), seen[np.rint(times).astype(int).clip(max=len(seen) - 1)]
    if not seen.any():
        return None
    raised = seen & (points[:, :, :, 1].mean(2) > LOWEST_SIGN)
    raised = raised if raised.sum() >= 3 else seen
    if _left_leads(points, raised, left_handed):
        points, seen, raised = points[:, ::-1] * MIRROR, seen[:, ::-1], raised[:, ::-1]
    stroke = _stroke(points[:, 0], raised[:, 0], seen[:, 0])
    together = seen[stroke].all(1).sum() >= 2
    hands = 2 if together and _takes_part(points[:, 1], raised[:, 1], stroke) else 1
    if hands == 2:  # a base hand often arrives late; it waits in place instead
        own = _stroke(points[:, 1], raised[:, 1], seen[:, 1])
        signing = np.isin(np.arange(len(seen)), np.arange(own.start, own.stop)) & seen[:, 1]
        if signing[stroke].sum() >= 2:
            points[:, 1], seen[:, 1] = _filled(points[:, 1], signing), signing
    kept = _without_holds(points[stroke, :hands])
    return Track(points[stroke, :hands][kept], seen[stroke, :hands][kept])


def palm_size(points: Array) -> Array:
    """Relative to the skeleton's."""
    palm = points[..., PALM, :]
    return length(palm - palm.mean(-2, keepdims=True)).mean(-1) / PALM_SIZE


def _on_body(animation: Animation) -> Array | None:
    """Frames × (right, left) × 21 × 3, with NaN for a hand that is not wholly seen."""
    hands = np.stack([animation.measure("right_hand"), animation.measure("left_hand")], 1)
    body = animation.measure("pose", [NOSE_POINT, LEFT_SHOULDER, RIGHT_SHOULDER, 15, 16])
    generated = np.array_equal(body[:, 4], hands[:, 0, 0]) and bool(hands[:, 0, 0, 2].any())
    hands[..., 2] = (hands[..., 2] - hands[..., :1, 2]) / (1 if generated else TRACKED_HAND_DEPTH)
    hands[np.isnan(hands).any((2, 3)) | ~(palm_size(hands) > 1e-6)] = np.nan
    if np.isnan(hands).all():
        return None
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # a point that is never seen
        nose, left, right = np.nanmedian(body[:, :3] * (1, 1, 0), 0)
    hand_scale = 1 / np.nanmedian(palm_size(hands))
    scale, origin = 2 * SHOULDER[0] / max(abs(left[0] - right[0]), 1e-6), (left + right) / 2
    if not 0.4 < scale / hand_scale < 2.5:  # no shoulders: go by the size of the hands
        scale = hand_scale
        origin = nose + np.array([0, NOSE[1] / scale, 0])
        if np.isnan(origin).any():
            origin = np.array(
                [animation.width / animation.height / 2, np.nanmedian(hands[..., 1]) - 4 / scale, 0]
            )
    hands = (origin - hands) * scale
    # Necks differ. Near the face, a hand keeps its place relative to the nose.
    shift = np.clip(np.nan_to_num((NOSE - (origin - nose) * scale) * (1, 1, 0)), -12, 12)
    nearness = np.clip((hands[..., 1].mean(-1) + 12) / 20, 0, 1)
    return np.clip(hands + nearness[..., None, None] * shift, -150, 150).astype(np.float32)


def _untangled(points: Array) -> Array:
    """Mend the frames where the tracker swapped the hands, or found one hand twice."""
    points = points.copy()
    points[length(points[:, 0, :, :2] - points[:, 1, :, :2]).mean(1) < 3.2, 1] = np.nan
    frames = np.flatnonzero(~np.isnan(points[:, :, 0, 0]).all(1))
    marks = points[frames][:, :, [0, 9, 8], :2]
    jumps = np.minimum(length(marks[1:, :, None] - marks[:-1, None]).mean(-1), 25)
    # A hand that appears as another vanishes has most likely only changed its label.
    stay, cross = (
        np.where(np.isnan(pair).all(1), 12, np.nansum(pair, 1))
        for pair in (jumps[:, [0, 1], [0, 1]], jumps[:, [0, 1], [1, 0]])
    )
    relabel = 1.5  # the cost of doubting the tracker for a frame, in cm of jump
    paths: list[tuple[float, int]] = [(0, 0), (relabel, 1)]  # cost, and the swaps so far as bits
    for same, other in zip(stay.tolist(), cross.tolist(), strict=True):
        best = [
            min((paths[was][0] + (same if was == now else other), paths[was][1]) for was in (0, 1))
            for now in (0, 1)
        ]
        paths = [(cost + relabel * now, swaps << 1 | now) for now, (cost, swaps) in enumerate(best)]
    swapped = frames[[bit == "1" for bit in f"{min(paths)[1]:0{len(frames)}b}"]]
    points[swapped] = points[swapped, ::-1]
    return points


def _filled(points: Array, seen: Mask) -> Array:
    if not seen.any():
        return np.zeros_like(points)
    return at_frames(
        points[seen], np.interp(np.arange(len(seen)), np.flatnonzero(seen), np.arange(seen.sum()))
    )


def _left_leads(points: Array, raised: Mask, known: bool | None) -> bool:
    right, left = raised.sum(0)
    both = raised.all(1)
    if min(right, left) < 0.4 * max(right, left) or both.sum() < 4:
        return bool(left > right)
    if known is not None:
        return known
    middle = points[both][both.sum() // 5 : both.sum() - both.sum() // 5][..., :2]
    travel = length(np.diff(middle[:, :, TIPS], axis=0)).mean(2).sum(0)
    height = middle[..., 1].mean((0, 2))
    return bool(travel[1] > 2 * travel[0] + 3 and height[1] > height[0] - 2) or bool(
        height[1] > height[0] + 18
    )


def _stroke(hand: Array, raised: Mask, seen: Mask) -> slice:
    first, last = np.flatnonzero(raised)[[0, -1]]
    centre = smooth(hand[first : last + 1, :, :2].mean(1), 0.8)
    # A clip that starts or ends with the hand in view and well up was cut at the sign already.
    rise = _rise(centre) if first > 1 or centre[0, 1] < -22 else 0
    fall = _rise(centre[::-1]) if last < len(seen) - 2 or centre[-1, 1] < -22 else 0
    if _is_still(hand[first + rise : last + 1 - fall]):
        # The stroke was taken for the rise (PROUD) or the fall (HUNGRY). It is far slower.
        if rise >= max(SLOW_STROKE, 1.5 * fall):
            rise = 0
        elif fall >= max(SLOW_STROKE, 1.8 * rise):
            fall = 0
    if len(centre) - rise - fall < 4:
        top = first + int(centre[:, 1].argmax())
        return slice(max(top - 2, first), min(top + 2, last) + 1)
    return slice(first + rise, last + 1 - fall)


def _is_still(hand: Array) -> bool:
    return len(hand) < 4 or bool(length(np.ptp(hand[:, TIPS, :2], axis=0)).mean() < STILL_REACH)


def _rise(centre: Array) -> int:
    """The frames that a hand takes to come up, until it first slows down or stops climbing."""
    velocity = np.diff(centre, axis=0) * FPS
    speed, climb = length(velocity), velocity[:, 1]
    # A tracker often finds the hand late, or while it still lingers low.
    lifting = np.flatnonzero(climb[: max(4, int((centre[:, 1] > -24).argmax()) + 1)] > 1.5 * STILL_SPEED)
    if not len(lifting):
        return 0
    for frame in range(int(lifting[0]) + 1, len(speed) - 1):
        peak = speed[:frame].max()
        dips = speed[frame] < 0.5 * peak and speed[frame + 1] > speed[frame]
        if dips or climb[frame] < max(0.6 * STILL_SPEED, 0.1 * peak):
            return frame
    return 0


def _takes_part(weak: Array, raised: Mask, stroke: slice) -> bool:
    """Whether the non-dominant hand signs, rather than rests in view."""
    if raised[stroke].mean() < 0.25:
        return False
    during = np.median(weak[stroke][raised[stroke]].mean(1), 0)
    stays = raised[0] and raised[-1] and length(weak.mean(1) - during)[[0, -1]].max() < 5
    return not (during[1] < -24 and stays and stroke.start > 2)


def _without_holds(points: Array) -> Mask:
    """The frames that are left when every long hold is cut short."""
    speed = length(np.diff(smooth(points[:, :, TIPS, :2], 0.5), axis=0)).max((1, 2), initial=0) * FPS
    moving = np.r_[False, speed > np.clip(0.3 * speed.max(initial=0), 0.5 * STILL_SPEED, STILL_SPEED)]
    if moving.sum() < 2:
        return np.abs(np.arange(len(points)) - len(points) // 2) <= 4
    distance = np.abs(np.arange(len(points))[:, None] - np.flatnonzero(moving)).min(1)
    return distance <= LONGEST_HOLD
