"""Tracked hands, moved onto the skeleton: joint angles that look the same, with contact kept."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from signloom.core.animation import Animation
from signloom.signing.figure import design
from signloom.signing.geometry import Array, length, nearest_rotation, smooth, to_matrix, unit
from signloom.signing.motion import Motion
from signloom.signing.sharpening import DEPTH_TRUST, Expected, sharpened
from signloom.signing.skeleton import (
    FINGERS,
    MIRROR,
    NOSE,
    PALM,
    PALM_POINTS,
    POSE_SIZE,
    ROTATION,
    SHAPE,
    THUMB,
    TIPS,
    WRIST,
    finger_joints,
    hand_points,
    local_points,
    orientation,
    reach_thumb,
)
from signloom.signing.tracks import palm_size, track

SIDES = np.array([[1, 1, 1], MIRROR], np.float32)[:, None]
NEARING = 60.0  # cm forward for each unit of log size by which a hand grows in the picture
PINCH = 2.6  # cm between thumb and fingertip under which they touch
FINGER_WIDTH = 1.7
LEAST_FACING = 0.45  # the sine of the angle by which a palm is turned from edge-on
UNDESCRIBED = (Expected(), Expected())
WIDE, NARROWING = 20.0, 0.3  # past this many cm from the midline, hands are drawn in by this share
_CAMERA = design()["camera"]
EYE = np.array([0, design()["frame"]["shoulders_down_cm"] - _CAMERA["eye_down_cm"]])
TRUE_SIZE_DEPTH, CAMERA_DISTANCE = -_CAMERA["true_size_depth_cm"], _CAMERA["distance_cm"]


def retarget_take(animation: Animation, left_handed: bool) -> Motion | None:
    """A recorded sign on the skeleton, or None if it shows no hand."""
    if (take := track(animation, left_handed)) is None:
        return None
    return retarget(*life_sized(smooth(take.points, 0.6)))


def life_sized(points: Array) -> tuple[Array, Array]:
    """Hands scaled to the skeleton's about whatever they touch, and how far each comes forward (cm)."""
    size = smooth(np.maximum(palm_size(points), 0.2), 2.0)
    anchor = _weighted(points, contact_weights(points))[:, :, None]
    forward = NEARING * np.log(size / np.median(size, 0))
    return anchor + (points - anchor) / size[..., None, None], np.clip(forward, -20, 20)


def contact_weights(points: Array) -> Array:
    """Frames × hands × 21: how much each point's place matters. Most where it meets the face or a hand."""
    flat = points[..., :2]
    from_face = length((flat - NOSE[:2]) / (8, 11))
    weights = 0.02 + np.exp(-3 * (from_face - from_face.min(-1, keepdims=True)) - from_face**2 / 2)
    if points.shape[1] == 2:
        near = np.exp(-((length(flat[:, 0, :, None] - flat[:, 1, None]) / 4) ** 2))
        weights += np.stack([near.max(2), near.max(1)], 1)
    return smooth(weights / weights.sum(-1, keepdims=True), 1.5)


def hand_frames(points: Array) -> tuple[Array, Array]:
    """The rotation of each hand (… × 3 × 3), and its points in its own frame."""
    centred = points - points[..., PALM, :].mean(-2, keepdims=True)
    rotation = nearest_rotation(centred[..., PALM, :].swapaxes(-1, -2) @ (PALM_POINTS - PALM_POINTS.mean(0)))
    return rotation, centred @ rotation + PALM_POINTS.mean(0)


def retarget(points: Array, forward: Array, expected: Sequence[Expected] = UNDESCRIBED) -> Motion:
    """`points` is frames × hands × 21 × 3, life-sized."""
    sides = SIDES[: points.shape[1]]
    poses = _solved(points * sides, expected)
    weights = contact_weights(points)
    poses[..., WRIST] = _weighted(points * sides - hand_points(poses), weights) * (1, 1, 0)
    poses[..., 2] = _depths(hand_points(poses) * sides, forward)
    # The take was seen in perspective, and the painter will add it again.
    anchors = _weighted(hand_points(poses), weights)
    poses[..., :2] += (EYE - anchors[..., :2]) * (anchors[..., 2:] - TRUE_SIZE_DEPTH) / CAMERA_DISTANCE
    poses[..., 0] -= NARROWING * np.maximum(anchors[..., 0] - WIDE, 0)
    return Motion(poses)


def _weighted(points: Array, weights: Array) -> Array:
    return (points * weights[..., None]).sum(-2)


def _solved(points: Array, expected: Sequence[Expected]) -> Array:
    """Poses with their wrists at the origin."""
    rotation, local = hand_frames(points)
    poses = np.zeros((*points.shape[:2], POSE_SIZE), np.float32)
    centred = points - points.mean(-2, keepdims=True)
    for last in (False, True):
        poses[..., FINGERS] = smooth(_finger_angles(local, rotation[..., 2, :]), 0.45)
        poses[..., THUMB] = reach_thumb(_thumb_joints(local, local_points(poses)))
        for hand in range(points.shape[1] if last else 0):
            seen = local[:, hand], rotation[:, hand, 2]
            poses[:, hand, SHAPE] = sharpened(poses[:, hand, SHAPE], *seen, expected[hand])
        # Turn the posed hand to match the picture, letting it keep most of its own depth.
        model = local_points(poses)
        centre = model.mean(-2, keepdims=True)
        target = centred.copy()
        target[..., 2] += (1 - DEPTH_TRUST) * (
            ((model - centre) @ rotation.swapaxes(-1, -2))[..., 2] - target[..., 2]
        )
        rotation = nearest_rotation(target.swapaxes(-1, -2) @ (model - centre))
        local = centred @ rotation + centre
    if points.shape[1] == 1:
        rotation = _turned_to_view(rotation)
    turns = orientation(rotation)
    flips = np.cumprod(np.where((turns[1:] * turns[:-1]).sum(-1) < 0, -1, 1), 0)
    signs = np.concatenate([np.ones((1, turns.shape[1])), flips])
    poses[..., ROTATION] = turns * (signs * np.where(signs.sum(0) < 0, -1, 1))[..., None]
    return poses


def _turned_to_view(rotation: Array) -> Array:
    """A hand that stays edge-on shows one finger where it has three (WATER), so it is turned a little."""
    palm = rotation[:, 0, :, 2].mean(0)
    if length(palm) < 0.8 or abs(palm[2]) >= LEAST_FACING:
        return rotation
    angle = np.copysign(np.arcsin(LEAST_FACING), palm[2] + 0.1) - np.arcsin(palm[2])
    return to_matrix(np.array([1, *np.tan(angle / 2) * unit(np.cross(palm, (0, 0, 1)))])) @ rotation


@cache
def _postures() -> tuple[Array, Array, Array]:
    """Every posture that a finger can take: its angles, its joints for each finger, and its strain."""
    grid = product(range(-10, 100, 13), range(0, 115, 16), (0.35, 0.7), range(-21, 36, 7))
    angles = np.radians([(knuckle, middle, middle * tip, spread) for knuckle, middle, tip, spread in grid])
    joints = finger_joints(angles[:, None].repeat(4, 1)).swapaxes(0, 1)
    # A bent finger cannot spread far, and a nearly straight one is meant to be straight.
    strain = 8 * (angles[:, 3] * np.sin(angles[:, 0])) ** 2 + 0.6 * np.sin(
        np.pi * np.minimum(angles[:, 1] / 1.7, 1)
    )
    return angles.astype(np.float32), joints.astype(np.float32), strain.astype(np.float32)


def _finger_angles(local: Array, view: Array) -> Array:
    """The mean of the postures that fit, where errors along `view`, the camera's axis, count for little."""
    angles, joints, strain = _postures()
    lead = local.shape[:-2]
    fingers, view = local[..., 5:, :].reshape(-1, 4, 4, 3), view.reshape(-1, 3)
    wanted = fingers[:, :, 1:] - (fingers[:, :, :1] + PALM_POINTS[2:, None]) / 2
    metric = np.eye(3, dtype=np.float32) - (1 - DEPTH_TRUST) * view[:, :, None] * view[:, None]
    squares = np.einsum("fpja,fpjb->fabp", joints, joints).reshape(4, 9, -1)
    pulls = (wanted @ metric[:, None]).reshape(-1, 4, 9).swapaxes(0, 1)
    cost = metric.reshape(-1, 9) @ squares - 2 * pulls @ joints.reshape(4, -1, 9).swapaxes(1, 2) + strain
    weights = np.exp(np.maximum((cost.min(-1, keepdims=True) - cost) / 0.35, -30))
    return (weights @ angles / weights.sum(-1, keepdims=True)).swapaxes(0, 1).reshape(*lead, 16)


def _thumb_joints(local: Array, posed: Array) -> Array:
    """The tracked thumb, with its tip brought onto the fingertip that it pinches."""
    gaps = local[..., 4:5, :] - local[..., TIPS[1:], :]
    distance = length(gaps)
    pinch = np.clip((1.6 * PINCH - distance) / (0.6 * PINCH), 0, 1) * np.exp(
        distance.min(-1, keepdims=True) - distance
    )
    closed = (
        posed[..., TIPS[1:], :] + gaps * np.minimum(1, FINGER_WIDTH / np.maximum(distance, 1e-3))[..., None]
    )
    joints = local[..., 2:5, :].copy()
    joints[..., 2, :] += _weighted(
        closed - local[..., 4:5, :], pinch / np.maximum(pinch.sum(-1, keepdims=True), 1)
    )
    return joints


def _depths(points: Array, forward: Array) -> Array:
    """Each wrist's depth, which a camera does not see: on the face when over it, else clear of the chest."""
    x, y, z = np.moveaxis(points, -1, 0)
    on_face = np.exp(-((length(np.stack([x / 9, (y - 23) / 13], -1)).min(-1) / 1.2) ** 4))
    clear = (NOSE[2] - z).max(-1)
    depths = clear + (1 - on_face) * 6 + forward - forward.min(0)
    if points.shape[1] == 2:  # hands that meet in the picture meet in depth, the dominant one in front
        near = np.exp(-((length(points[:, 0, :, None, :2] - points[:, 1, None, :, :2]) / 3) ** 2))
        total = near.sum((1, 2)) + 1e-9
        gap = (near * (z[:, 1, None] - z[:, 0, :, None])).sum((1, 2)) / total + FINGER_WIDTH
        behind = (gap - depths[:, 0] + depths[:, 1]) * np.minimum(total, 1)
        depths += np.maximum(np.stack([behind, -behind], 1), 0)
    return smooth(depths, 2.0)
