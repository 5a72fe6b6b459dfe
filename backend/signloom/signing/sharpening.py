"""Tracked fingers are never quite straight or quite closed. This draws them to the handshape that was meant."""

from collections.abc import Collection
from functools import cache

import numpy as np

from signloom.signing.geometry import Array, smooth
from signloom.signing.handshapes import handshapes
from signloom.signing.skeleton import POSE_SIZE, SHAPE, local_points

DEPTH_TRUST = 0.2  # the weight of an error in depth, beside one in the picture
NEAR, FAR = 1.0, 2.0  # cm of error: a nearer shape is taken whole, and a further one is left alone
EXPECTED = 0.45  # an expected handshape's error counts this much
SWITCH = 2.0  # the cost of changing handshape, in cm² for one frame
_JOINT_WEIGHTS = np.array([0, 0, 0.2, 0.4, 0.8, *[0, 0.6, 0.8, 1] * 4], np.float32)


@cache
def _table() -> tuple[list[str], Array, Array]:
    names = [name for name in handshapes() if name != "relaxed"]
    poses = np.zeros((len(names), POSE_SIZE), np.float32)
    poses[:, SHAPE] = [handshapes()[name] for name in names]
    return names, poses[:, SHAPE], local_points(poses)


def shape_errors(local: Array, view: Array) -> dict[str, Array]:
    """For each handshape, the mean squared error in each frame. `view` is the camera's axis in the hand's frame."""
    names, _, points = _table()
    gaps = local[:, None] - points
    squares = (gaps**2).sum(-1) - (1 - DEPTH_TRUST) * (gaps @ view[:, None, :, None])[..., 0] ** 2
    return dict(zip(names, (squares @ _JOINT_WEIGHTS / _JOINT_WEIGHTS.sum()).T, strict=True))


def sharpened(shapes: Array, local: Array, view: Array, expected: Collection[str]) -> Array:
    """One hand's `shapes` over time, given its tracked points. Quick movement of the fingers is kept."""
    errors = shape_errors(local, view)
    costs = np.stack([error * (EXPECTED if name in expected else 1) for name, error in errors.items()], 1)
    chosen = _steadiest(costs)
    pull = np.clip((FAR - np.sqrt(costs[np.arange(len(costs)), chosen])) / (FAR - NEAR), 0, 0.9)
    return shapes + smooth(pull[:, None] * (_table()[1][chosen] - shapes), 1.3)


def _steadiest(costs: Array) -> list[int]:
    """The cheapest column in each row, where changing column has a price (Viterbi)."""
    totals = [costs[0]]
    for row in costs[1:]:
        totals.append(row + np.minimum(totals[-1], totals[-1].min() + SWITCH))
    path = [int(totals[-1].argmin())]
    for total in totals[-2::-1]:
        path.append(path[-1] if total[path[-1]] <= total.min() + SWITCH else int(total.argmin()))
    return path[::-1]
