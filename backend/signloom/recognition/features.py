"""What the network is given, in training and in service."""

import numpy as np

from signloom.core.animation import Floats
from signloom.recognition.motion import (
    INDEX_KNUCKLE,
    INDEX_TIP,
    LITTLE_KNUCKLE,
    NOSE_POINT,
    PALM,
    THUMB_TIP,
    WRIST,
    is_seen,
)

FRAME_RATE = 15
FRAMES_PER_STEP = 2  # the network's stride
STEP_RATE = FRAME_RATE / FRAMES_PER_STEP
FEATURES = 225

PARENTS = [0, 1, 2, 3, 0, 5, 6, 7, 0, 9, 10, 11, 0, 13, 14, 15, 0, 17, 18, 19]
TIPS = [4, 8, 12, 16, 20]
PLACES = [WRIST, THUMB_TIP, INDEX_TIP, 12]
# The left hand is seen in a mirror, so that one set of weights serves both.
OUTWARD = np.array([[1, 1, 1], [-1, 1, 1]], np.float32)[:, :, None]


def features(motions: Floats) -> Floats:
    """Batch × frames × 2 hands × FEATURES from motions at FRAME_RATE. An unseen hand is all zeros."""
    hands = motions * OUTWARD
    others = motions[:, :, ::-1] * OUTWARD
    local = hands[..., :NOSE_POINT] - hands[..., :1]
    size = _length(local[..., [INDEX_KNUCKLE, PALM, LITTLE_KNUCKLE]]).mean(axis=-1, keepdims=True)
    local /= size
    bones = _unit(local[..., 1:] - local[..., PARENTS])
    axes = _palm_axes(local)
    places = hands[..., :2, PLACES]
    groups = [
        local[..., 1:],
        bones,
        1.5 * axes.swapaxes(-1, -2) @ bones,  # the handshape, whichever way the hand is turned
        2 * axes[..., 2:],
        2 * _length(local[..., TIPS[1:]] - local[..., [THUMB_TIP]]) - 1.5,
        3 * _length(local[..., TIPS[2:]] - local[..., TIPS[1:-1]]) - 1,
        3 * hands[..., :2, [PALM]],
        2 * np.tanh(3 * (places - hands[..., :2, [NOSE_POINT]])),
        2 * np.tanh(3 * (places[..., ::2] - others[..., :2, [PALM]])),
        2 * np.tanh(4 * (hands[..., :2, [INDEX_TIP]] - others[..., :2, [INDEX_TIP]])),
        3 * np.tanh(8 * _change(places[..., ::2])),
        2 * np.tanh(2 * _change(local[..., :2, TIPS])),
        2 * _change(axes[..., 2:]),
        10 * size - 2.5,
        is_seen(motions),
    ]
    flat = np.concatenate(
        [group.reshape(*motions.shape[:3], -1) for group in groups], axis=-1, dtype=np.float32
    )
    flat[np.isnan(flat)] = 0
    return flat


def _palm_axes(local: Floats) -> Floats:
    """Columns: along the fingers, across the knuckles, out of the palm."""
    along = _unit(local[..., [PALM]])
    normal = _unit(np.cross(along, local[..., [INDEX_KNUCKLE]] - local[..., [LITTLE_KNUCKLE]], axis=-2))
    return np.concatenate([along, np.cross(normal, along, axis=-2), normal], axis=-1)


def _length(vectors: Floats) -> Floats:
    return np.sqrt(np.einsum("...ap,...ap->...p", vectors, vectors))[..., None, :] + np.float32(1e-4)


def _unit(vectors: Floats) -> Floats:
    return vectors / _length(vectors)


def _change(values: Floats) -> Floats:
    return np.diff(values, axis=1, prepend=values[:, :1])
