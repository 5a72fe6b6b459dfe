"""The head's landmarks, moved by the face's channels."""

import numpy as np

from signloom.signing.geometry import Array, to_matrix
from signloom.signing.skeleton import MIRROR, NOSE

NECK = np.array([0, 14, 1], np.float32)
MOUTH_HEIGHT = 16.4

# MediaPipe's index on the signer's right, its twin on the left, and where it is at rest.
_FACE = [
    (10, 10, (0, 32, 9)),  # forehead
    (152, 152, (0, 11.6, 9)),  # chin
    (1, 1, tuple(NOSE)),
    (234, 454, (7.8, 22.5, 2)),  # side of the face
    (70, 300, (5.6, 27.1, 8)),  # brow: outer, middle, inner
    (105, 334, (3.7, 28.0, 9)),
    (107, 336, (1.7, 27.6, 9)),
    (33, 263, (5.0, 24.4, 8.5)),  # eye: outer, upper, inner, lower
    (159, 386, (3.4, 25.4, 9)),
    (133, 362, (1.8, 24.4, 9)),
    (145, 374, (3.4, 23.5, 9)),
    (61, 291, (2.8, MOUTH_HEIGHT + 0.7, 9)),  # corner of the mouth
    (0, 0, (0, MOUTH_HEIGHT + 0.5, 10)),  # lips, from the top
    (13, 13, (0, MOUTH_HEIGHT - 0.1, 10)),
    (14, 14, (0, MOUTH_HEIGHT - 0.15, 10)),
    (17, 17, (0, MOUTH_HEIGHT - 0.9, 10)),
]
# How far a channel at 1 moves a point on the right, outwards and up.
_MOVES: dict[str, dict[int, tuple[float, float]]] = {
    "raise": {70: (0, 1.3), 105: (0, 1.9), 107: (0, 1.8)},
    "frown": {70: (-0.2, -0.4), 105: (-0.4, -1.3), 107: (-0.7, -1.55)},
    "eyes": {159: (0, 0.55), 145: (0, -0.3)},
    "open": {0: (0, 0.6), 13: (0, 0.6), 14: (0, -1.9), 17: (0, -1.9), 61: (0, -0.7), 152: (0, -0.9)},
    "width": {61: (1.3, 0)},
    "smile": {61: (0.3, 1.6)},
}
_POINTS = {right: np.array(at) for right, _, at in _FACE} | {
    left: np.array(at) * MIRROR for right, left, at in _FACE if left != right
}
FACE_POINTS = tuple(sorted(_POINTS))
_TWIN = {right: left for right, left, _ in _FACE} | {left: right for right, left, _ in _FACE}
TWINS = [FACE_POINTS.index(_TWIN[point]) for point in FACE_POINTS]
_AT_REST = np.array([_POINTS[point] for point in FACE_POINTS], np.float32)


def _basis() -> Array:
    basis = np.zeros((len(_MOVES), len(FACE_POINTS), 3), np.float32)
    for moves, shifts in zip(_MOVES.values(), basis, strict=True):
        for point, (out, up) in moves.items():
            shifts[FACE_POINTS.index(_TWIN[point])] = (-out, up, 0)
            shifts[FACE_POINTS.index(point)] = (out, up, 0)
    return basis


_BASIS = _basis()
# The pose's points 0 to 10 are nose, eyes, ears and mouth: each is the mean of two of the face's.
_POSE_FROM_FACE = [
    [FACE_POINTS.index(point) for point in pair]
    for pair in [
        (1, 1),
        (362, 362),
        (362, 263),
        (263, 263),
        (133, 133),
        (133, 33),
        (33, 33),
        (454, 454),
        (234, 234),
        (291, 291),
        (61, 61),
    ]
]


def face_points(channels: Array) -> Array:
    """Frames × `face.CHANNELS` to frames × `FACE_POINTS` × 3, with x towards the signer's right."""
    brows, eyes, chin, tilt, turn, *mouth = channels.T
    weights = np.stack([np.maximum(brows, 0), np.maximum(-brows, 0), eyes, *mouth], -1)
    points = _AT_REST + np.tensordot(weights, _BASIS, 1)
    half_angles = np.stack([np.ones_like(chin), -0.07 * chin, 0.17 * turn, -0.06 * tilt], -1)
    return (points - NECK) @ to_matrix(half_angles).swapaxes(-1, -2) + NECK


def pose_points(face: Array) -> Array:
    return face[:, _POSE_FROM_FACE].mean(2)
