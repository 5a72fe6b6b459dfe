"""Poses and expressions, as the landmarks that a camera in front of the figure would see."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from signloom.core.animation import HAND_POINTS, UNITS, Animation, Floats, Part, PartName, Span
from signloom.signing import head
from signloom.signing.figure import design
from signloom.signing.geometry import Array, unit
from signloom.signing.skeleton import FPS, MIRROR, SHOULDER, WRIST, elbows, hand_points, within_reach

WIDTH, HEIGHT = 960, 720
FRAME_CM, TOP_CM = (design()["frame"][key] for key in ("height_cm", "shoulders_down_cm"))
POSE_POINTS = (*range(17), 23, 24)
LIMB_POINTS = 8  # the last of them: shoulders, elbows, wrists and hips
HIP = np.array([12, -52, 0], np.float32)
CHUNK = 256  # frames worked out at once, which keeps the work in the cache
_SCALE = np.array([-HEIGHT / WIDTH, -1, -HEIGHT / WIDTH], np.float32) / np.float32(FRAME_CM)
_ORIGIN = np.array([0.5, TOP_CM / FRAME_CM, 0], np.float32)
_GRID = np.abs(1 / (_SCALE * UNITS))  # cm between the values that the format can hold
_CORNERS = np.array(list(product((0, 1), repeat=3)), np.float32)
_PARENTS = [0 if point % 4 == 1 else point - 1 for point in range(1, 21)]
_BONES = (np.eye(21)[1:] - np.eye(21)[_PARENTS]).astype(np.float32)  # from a hand's points to its bones
_CHAINS = np.pad(np.kron(np.eye(5), np.tri(4)), ((1, 0), (0, 0))).astype(np.float32)  # and back


def animate(
    poses: Array, expressions: Array, signs: Sequence[Span], *, left_handed: bool = False
) -> Animation:
    """`poses` is frames × 2 hands × pose, the dominant hand first."""
    poses = poses[:, ::-1].copy() if left_handed else poses.copy()  # the right hand first, from here on
    poses[..., WRIST] = within_reach(poses[..., WRIST])
    hands = np.empty((len(poses), 2, len(HAND_POINTS), 3), np.float32)
    face = np.empty((len(poses), len(head.FACE_POINTS), 3), np.float32)
    pose = np.empty((len(poses), len(POSE_POINTS), 3), np.float32)
    for chunk in (slice(start, start + CHUNK) for start in range(0, len(poses), CHUNK)):
        hands[chunk], points = _on_grid(hand_points(poses[chunk])), head.face_points(expressions[chunk])
        face[chunk] = points[:, head.TWINS] * MIRROR if left_handed else points
        pose[chunk, :-LIMB_POINTS] = head.pose_points(face[chunk])
    wrists = hands[:, :, 0]
    joints = [SHOULDER, elbows(wrists, unit(hands[:, :, 9] - wrists)), wrists, HIP]
    limbs = np.stack(np.broadcast_arrays(*joints), 1)[:, :, ::-1] * np.stack([MIRROR, np.ones(3, np.float32)])
    pose[:, -LIMB_POINTS:] = limbs.reshape(-1, LIMB_POINTS, 3)
    hands[:, 1] *= MIRROR
    parts: dict[PartName, Part] = {
        "pose": _part(POSE_POINTS, pose),
        "left_hand": _part(HAND_POINTS, hands[:, 1]),
        "right_hand": _part(HAND_POINTS, hands[:, 0]),
        "face": _part(head.FACE_POINTS, face),
    }
    return Animation(FPS, WIDTH, HEIGHT, len(poses), parts, tuple(signs))


def _on_grid(hands: Array) -> Array:
    """Rounded as the format will round them, but so that each bone keeps its length."""
    grid = _GRID[:, None, None]  # x, y and z go first, since numpy is slow along a short last axis
    points = np.ascontiguousarray(hands.reshape(-1, 21, 3).transpose(2, 0, 1))
    bones = points @ _BONES.T
    below = np.floor(bones / grid)
    growth = np.tensordot(_GRID**2 * _CORNERS, 2 * below + 1, 1)  # of the squared length, at each corner
    errors = growth + ((below * grid) ** 2 - bones**2).sum(0)
    rounded = below + _CORNERS.T.take(np.abs(errors).argmin(0), axis=1)
    points = (np.rint(points[..., :1] / grid) + rounded @ _CHAINS.T) * grid
    return points.transpose(1, 2, 0).reshape(hands.shape)


def _part(points: tuple[int, ...], centimetres: Floats) -> Part:
    """In place: an hour of signing is 100 MB. numpy takes a frame at a time if the factors fill one."""
    centimetres *= _SCALE[None].repeat(len(points), 0)
    centimetres += _ORIGIN[None].repeat(len(points), 0)
    return Part(points, centimetres)
