"""The hands of an animation, measured against the signer's body.

A motion is frames × 2 hands (right, left) × xyz × 22 points: a hand's 21 and the nose. It is in shoulder
widths from the middle of the shoulders, with y down, and NaN where a hand is at rest or not seen.
"""

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import (
    LEFT_SHOULDER,
    NOSE,
    REST_LINE,
    RIGHT_SHOULDER,
    TRACKED_HAND_DEPTH,
    Animation,
    Floats,
)

WRIST, THUMB_TIP, INDEX_KNUCKLE, INDEX_TIP, PALM, LITTLE_KNUCKLE, NOSE_POINT = 0, 4, 5, 8, 9, 17, 21
BODY_POINTS = (NOSE, LEFT_SHOULDER, RIGHT_SHOULDER)
LONGEST_FILLED_GAP_S = 0.45
BLIP_S = 0.1  # a hand seen no longer than this, with a long gap on each side, is a tracking error
TRACKED_WRIST_DEPTH = 0.02  # a tracked hand's depth is from its own wrist; a generated one's is not
USUAL_BODY = np.array([[0, 0.31], [0.21, 0.55], [-0.21, 0.55]], np.float32)  # image heights from top centre
CLOSE_UP_PALM = 0.16  # image heights
PALM_LENGTH, SPELLING_PLACE = 0.27, np.array([0.6, -0.15])  # shoulder widths


def motion_of(animation: Animation) -> tuple[Floats, int]:
    """The motion from the first raised hand to the last, and the frame at which it starts."""
    nose, left, right = body_of(animation)
    middle, width = (left + right) / 2, np.linalg.norm(left - right)
    hands = np.stack([animation.measure("right_hand"), animation.measure("left_hand")], axis=1)
    if (np.abs(wrist_depths := hands[..., :1, 2].copy()) > TRACKED_WRIST_DEPTH).any():
        hands[..., 2] = (hands[..., 2] - wrist_depths) * TRACKED_HAND_DEPTH
    noses = np.broadcast_to(np.append(nose, np.float32(0)), (*hands.shape[:2], 1, 3))
    motion = np.concatenate([hands, noses], axis=2)
    motion[..., :2] -= middle
    motion = np.ascontiguousarray(motion.swapaxes(2, 3) / width)
    motion[np.isnan(motion).any(axis=(2, 3)) | (motion[:, :, 1, PALM] > REST_LINE)] = np.nan
    for hand in range(2):
        _mend(motion[:, hand], animation.fps)
    raised = np.flatnonzero(is_seen(motion).any(axis=1))
    return (motion[raised[0] : raised[-1] + 1], int(raised[0])) if len(raised) else (motion[:0], 0)


def body_of(animation: Animation) -> Floats:
    """Where the nose and the shoulders mostly are, or where they usually are if the animation has none."""
    body = animation.measure("pose", BODY_POINTS)[..., :2]
    body = body[np.isfinite(body).all(axis=(1, 2)) & (np.abs(body[:, 1, 0] - body[:, 2, 0]) > 0.01)]
    if len(body):
        return np.quantile(body, 0.5, axis=0, method="nearest")
    if (imagined := close_up_body(animation)) is not None:
        return imagined
    return USUAL_BODY + np.array([animation.width / animation.height / 2, 0], np.float32)


def close_up_body(animation: Animation) -> Floats | None:
    """For a hand that fills a picture with no body in it, the body beside which it would be spelling."""
    if np.isfinite(animation.points("pose", BODY_POINTS)).any():
        return None
    hands = [animation.measure(side, (WRIST, PALM)) for side in ("right_hand", "left_hand")]
    seen = [hand[np.isfinite(hand).all(axis=(1, 2))] for hand in hands]
    hand, outward = (seen[0], -1) if len(seen[0]) >= len(seen[1]) else (seen[1], 1)
    palm = np.quantile(np.linalg.norm(hand[:, 1] - hand[:, 0], axis=-1), 0.7) if len(hand) else 0
    if palm < CLOSE_UP_PALM:
        return None
    body = (USUAL_BODY - USUAL_BODY[1:].mean(axis=0)) / (2 * USUAL_BODY[1, 0]) - SPELLING_PLACE * [outward, 1]
    return (np.median(hand[:, 1, :2], axis=0) + body * palm / PALM_LENGTH).astype(np.float32)


def is_seen(motion: Floats) -> NDArray[np.bool_]:
    return ~np.isnan(motion[..., 0, WRIST])


def mirrored(motion: Floats) -> Floats:
    return motion[..., ::-1, :, :] * np.array([[-1], [1], [1]], np.float32)


def left_handedness(motion: Floats) -> float:
    """How likely the left hand is the dominant one: that hand is up longer, is higher and moves more."""
    palms = motion[:, :, :2, PALM]
    height = np.nan_to_num(REST_LINE + 0.5 - palms[:, :, 1]).mean(axis=0)
    travel = np.nan_to_num(np.linalg.norm(np.diff(palms, axis=0), axis=-1)).sum(axis=0)
    lead = 5 * (height[1] - height[0]) + 3 * (travel[1] - travel[0]) / (travel.sum() + 0.1)
    return float(0.5 + 0.5 * np.tanh(lead / 2))


def resampled(motion: Floats, frames: int) -> Floats:
    return motion[((np.arange(frames) + 0.5) * len(motion) / frames).astype(int)]


def _mend(hand: Floats, fps: float) -> None:
    """Fill one hand's short gaps and remove its blips, in place."""
    seen = np.flatnonzero(is_seen(hand))
    for run in np.split(seen, np.flatnonzero(np.diff(seen) > LONGEST_FILLED_GAP_S * fps) + 1):
        if len(run) <= BLIP_S * fps:
            hand[run] = np.nan
            continue
        for gap in np.flatnonzero(np.diff(run) > 1):
            before, after = run[gap], run[gap + 1]
            hand[before : after + 1] = np.linspace(hand[before], hand[after], after - before + 1)
