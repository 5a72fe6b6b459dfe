"""The one skeleton that every sign is made on.

Lengths are centimetres from the point between the shoulders: x towards the dominant side, y up, z forward.
A hand's own frame has x towards the little finger, y along the fingers and z out of the palm.

A hand's pose is one vector, laid out by the slices below. The non-dominant hand's
pose is that of its mirror image, so that both hands of a symmetrical sign have the same pose.
"""

import numpy as np

from signloom.signing.geometry import Array, across, length, smooth, to_matrix, to_quaternion, unit

FPS = 25

WRIST = slice(0, 3)
ROTATION = slice(3, 7)  # a quaternion
FINGERS = slice(7, 23)  # index to little finger: three bends and a spread each, in radians
THUMB = slice(23, 32)  # the directions of its three bones
SHAPE = slice(7, 32)
POSE_SIZE = 32

MIRROR = np.array([-1, 1, 1], np.float32)
SHOULDER = np.array([18, 0, 0], np.float32)
NOSE = np.array([0, 21, 12], np.float32)
UPPER_ARM, FOREARM = 29.0, 27.0

# MediaPipe's numbering of a hand.
PALM = [0, 1, 5, 9, 13, 17]
TIPS = [4, 8, 12, 16, 20]
# The median hand of WLASL's signers.
PALM_POINTS = np.array(
    [[0, 0, 0], [-2.7, 2.3, 0.9], [-3.2, 9.1, 0], [-1.0, 9.5, 0], [1.2, 9.1, 0], [3.3, 8.2, 0]], np.float32
)
THUMB_BONES = np.array([4.1, 3.2, 2.6], np.float32)
FINGER_BONES = np.array([[4.3, 2.6, 2.1], [4.7, 2.9, 2.2], [4.3, 2.7, 2.1], [3.4, 2.1, 1.8]], np.float32)

_BASES = PALM_POINTS.repeat([1, 4, 4, 4, 4, 4], axis=0)  # of each point's digit
_RUNNING_SUM = np.triu(np.ones((3, 3), np.float32))

# Fingers up and forward, palm to the midline: the middle of what a forearm and wrist can do.
_RELAXED = to_quaternion(np.array([[0.0, 0, -1], [-0.6, 0.8, 0], [0.8, 0.6, 0]]))


def orientation(matrices: Array) -> Array:
    """Quaternions on the relaxed hand's side of the sphere, so that blends turn the way a forearm can."""
    quaternions = to_quaternion(matrices)
    return quaternions * np.where(quaternions @ _RELAXED < 0, -1, 1)[..., None]


def blend(start: Array, end: Array, progress: Array) -> Array:
    """A pose for each `progress` from 0 to 1. The hand turns evenly, and never the very long way round."""
    share = progress.reshape(-1, *[1] * start.ndim)
    poses = start + share * (end - start)
    first, last = unit(start[..., ROTATION]), unit(end[..., ROTATION])
    cosine = (first * last).sum(-1, keepdims=True)
    way = np.where(cosine < -0.3, -1, 1)
    angle = np.arccos(np.minimum(way * cosine, 0.9999))
    poses[..., ROTATION] = unit(np.sin((1 - share) * angle) * first + np.sin(share * angle) * way * last)
    return poses


def _summed(triples: Array) -> Array:
    """`cumsum` over a last axis of three, at which numpy's own is several times slower."""
    return (triples.reshape(-1, 3) @ _RUNNING_SUM).reshape(triples.shape)


def finger_joints(angles: Array) -> Array:
    """… × 4 fingers × 4 angles to … × 4 fingers × 3 joints × 3, from each finger's knuckle."""
    bend = _summed(angles[..., :3])
    along, out = _summed(np.cos(bend) * FINGER_BONES), _summed(np.sin(bend) * FINGER_BONES)
    spread = angles[..., 3:]
    return np.stack([along * np.sin(spread), along * np.cos(spread), out], -1)


def local_points(poses: Array) -> Array:
    """… × 21 × 3 in the hand's own frame."""
    lead = poses.shape[:-1]
    points = np.zeros((*lead, 21, 3), np.float32)
    digits = points[..., 1:, :].reshape(*lead, 5, 4, 3)  # a view: each digit's base, then its three joints
    digits[..., 0, 1:, :] = (_RUNNING_SUM.T * THUMB_BONES) @ unit(poses[..., THUMB].reshape(*lead, 3, 3))
    digits[..., 1:, 1:, :] = finger_joints(poses[..., FINGERS].reshape(*lead, 4, 4))
    return points + _BASES


def hand_points(poses: Array) -> Array:
    """… × 21 × 3 on the body, for a dominant hand."""
    return local_points(poses) @ to_matrix(poses[..., ROTATION]).swapaxes(-1, -2) + poses[..., None, WRIST]


def reach_thumb(joints: Array) -> Array:
    """The thumb's bone directions (… × 9) that bring its tip to the last of three rough `joints` (FABRIK)."""
    chain = [np.broadcast_to(PALM_POINTS[1], joints[..., 0, :].shape), *np.moveaxis(joints, -2, 0)]
    for _ in range(6):
        chain[3] = joints[..., 2, :]
        for bone in (2, 1):
            chain[bone] = chain[bone + 1] + unit(chain[bone] - chain[bone + 1]) * THUMB_BONES[bone]
        for bone in (0, 1, 2):
            chain[bone + 1] = chain[bone] + unit(chain[bone + 1] - chain[bone]) * THUMB_BONES[bone]
    return np.concatenate([unit(chain[bone + 1] - chain[bone]) for bone in range(3)], -1)


def within_reach(wrists: Array) -> Array:
    arm = wrists - SHOULDER
    return SHOULDER + unit(arm) * np.clip(length(arm), 8, UPPER_ARM + FOREARM - 0.5)[..., None]


def elbows(wrists: Array, fingers: Array) -> Array:
    """Over time, low elbows that swing to keep the wrist straight. `fingers` is the hand's y axis."""
    span = length(wrists - SHOULDER)[..., None]
    axis = (wrists - SHOULDER) / span
    along = (UPPER_ARM**2 - FOREARM**2 + span**2) / (2 * span)
    swing = np.array([0.36, -1, -0.35], np.float32) - 0.28 * smooth(fingers, 3)
    swing[..., 2] += 1.6 * np.maximum(axis[..., 1], 0)  # under a raised hand, the elbow comes forward
    return SHOULDER + axis * along + across(swing, axis) * np.sqrt(UPPER_ARM**2 - along**2)
