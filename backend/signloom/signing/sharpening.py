"""Tracked fingers are never quite straight or closed. This draws them to the handshape that was meant."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

import numpy as np

from signloom.signing.geometry import Array, smooth
from signloom.signing.handshapes import handshapes
from signloom.signing.skeleton import POSE_SIZE, SHAPE, local_points

DEPTH_TRUST = 0.2  # the weight of an error in depth, beside one in the picture
NEAR, FAR = 1.2, 2.4  # cm of error: a nearer shape is taken whole, and a further one is left alone
SWITCH = 2.0  # the cost of changing handshape, in cm² for one frame
_JOINT_WEIGHTS = np.array([0, 0, 0.2, 0.4, 0.8, *[0, 0.6, 0.8, 1] * 4], np.float32)


@dataclass(frozen=True)
class Expected:
    """The handshapes that a description gives one hand."""

    names: Collection[str] = ()
    steady: bool = False  # the hand keeps one shape through the sign

    def weight(self, name: str) -> float:
        """How much that handshape's error counts."""
        return 1 if name not in self.names else 0.2 if self.steady else 0.45


@cache
def _table() -> tuple[list[str], Array, Array]:
    names = [name for name in handshapes() if name != "relaxed"]
    poses = np.zeros((len(names), POSE_SIZE), np.float32)
    poses[:, SHAPE] = [handshapes()[name] for name in names]
    return names, poses[:, SHAPE], local_points(poses)


def shape_errors(local: Array, view: Array) -> dict[str, Array]:
    """Each handshape's mean squared error in each frame. `view` is the camera's axis, seen from the hand."""
    names, _, points = _table()
    gaps = local[:, None] - points
    squares = (gaps**2).sum(-1) - (1 - DEPTH_TRUST) * (gaps @ view[:, None, :, None])[..., 0] ** 2
    return dict(zip(names, (squares @ _JOINT_WEIGHTS / _JOINT_WEIGHTS.sum()).T, strict=True))


def sharpened(shapes: Array, local: Array, view: Array, expected: Expected) -> Array:
    """One hand's `shapes` over time, given its tracked points. Quick movement of the fingers is kept."""
    errors = shape_errors(local, view)
    costs = np.stack([error * expected.weight(name) for name, error in errors.items()], 1)
    chosen = _steadiest(costs, SWITCH * (3 if expected.steady else 1))
    pull = np.clip((FAR - np.sqrt(costs[np.arange(len(costs)), chosen])) / (FAR - NEAR), 0, 1)
    if expected.steady:
        shapes = smooth(shapes, 2.0)
    return shapes + smooth(pull[:, None] * (_table()[1][chosen] - shapes), 1.3)


def _steadiest(costs: Array, switch: float) -> list[int]:
    """The cheapest column in each row, where changing column has a price (Viterbi)."""
    totals = [costs[0]]
    for row in costs[1:]:
        totals.append(row + np.minimum(totals[-1], totals[-1].min() + switch))
    path = [int(totals[-1].argmin())]
    for total in totals[-2::-1]:
        path.append(path[-1] if total[path[-1]] <= total.min() + switch else int(total.argmin()))
    return path[::-1]
