"""How alike two takes are: time warping, in a space where signers' habits count for little."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from signloom.signing.geometry import Array, smooth, stretch
from signloom.training.starter_signs.samples import Sample

Pairs = NDArray[np.intp]  # n × 2 positions in a list of samples

STEPS = 16  # that a take is stretched to for comparing
DIMENSIONS = 24
JOINTS = [3, 4, 6, 8, 10, 12, 14, 16, 18, 20]
STEP_COSTS = np.array([0.25, 0, 0.2, 0.6], np.float32)  # of moving on by 0 to 3 frames, in mean frame costs
WEAK_SHARE = 0.35
MISSING_HAND = 1.12  # a one-handed take is this much further from a two-handed one; trackers lose hands
COHORT, NEIGHBOURS, ROOM_POWER = 1000, slice(2, 6), 0.85
BATCH = 4096


def features(sample: Sample) -> Array:
    """Frames × hands × features: place, movement, orientation and handshape."""
    centre, rotation, shape = sample.parts
    place, lead = centre[..., :2], centre.shape[:2]
    tip = place + (rotation @ (shape[:, :, 8] - shape.mean(2))[..., None])[..., :2, 0]
    velocity = np.gradient(smooth(tip, 1.0), axis=0)
    columns = [
        place,
        place - place.mean(0),
        np.tanh(velocity / 1.5),
        rotation.reshape(*lead, -1),
        shape[:, :, JOINTS].reshape(*lead, -1),
    ]
    return np.concatenate(columns, -1, dtype=np.float32)


def warp(costs: Array) -> tuple[Array, NDArray[np.intp]]:
    """For n × rows × columns of costs: the mean cost of the best path, and its column in each row.

    A path may start late or end early, since takes are not all trimmed alike.
    """
    count, rows, columns = costs.shape
    typical = costs.min(2).mean(1)[:, None]
    skipped = typical * 0.3 * np.arange(columns, dtype=np.float32)
    total, moves = costs[:, 0] + skipped, np.zeros((rows, count, columns), np.int8)
    options = np.full((len(STEP_COSTS), count, columns), np.inf, np.float32)
    for row in range(1, rows):
        for step, cost in enumerate(STEP_COSTS[:columns]):
            options[step, :, step:] = total[:, : columns - step] + cost * typical
        moves[row] = options.argmin(0)
        total = options.min(0) + costs[:, row]
    total = total + skipped[:, ::-1]
    path = [total.argmin(1)]
    for row in range(rows - 1, 0, -1):
        path.append(path[-1] - moves[row, np.arange(count), path[-1]])
    return total.min(1) / rows, np.stack(path[::-1], 1)


def frame_costs(these: Array, those: Array) -> Array:
    squares = (
        (these**2).sum(-1)[..., None] + (those**2).sum(-1)[..., None, :] - 2 * these @ those.swapaxes(-1, -2)
    )
    return np.sqrt(np.maximum(squares, 0))


@dataclass(frozen=True)
class Metric:
    table: Array  # samples × STEPS × 2 hands × features
    two_handed: NDArray[np.bool_]
    projection: Array  # features × dimensions

    @classmethod
    def plain(cls, samples: Sequence[Sample]) -> "Metric":
        """Every feature counts alike."""
        table = np.array([stretch(features(sample), STEPS)[:, [0, -1]] for sample in samples])
        spread = table[:, :, 0].std((0, 1))
        spread[-3 * len(JOINTS) :] = 2.5 * spread[-3 * len(JOINTS) :].mean()
        return cls(table, np.array([sample.hands == 2 for sample in samples]), np.diag(1 / spread))

    def learned(self, alike: Pairs) -> "Metric":
        """Weighs each direction by how much less it varies between `alike` takes than between any two."""
        gaps = np.subtract(*self.aligned(alike)).reshape(-1, self.table.shape[-1])
        within = gaps.T @ gaps / len(gaps)
        within += 0.03 * np.diag(np.diag(within))
        whiten = np.linalg.inv(np.linalg.cholesky(within)).T
        overall = 2 * np.cov(self.table[:, :, 0].reshape(-1, len(within)) @ whiten, rowvar=False)
        ratios, directions = (part[..., -DIMENSIONS:] for part in np.linalg.eigh(overall))
        weights = np.sqrt(np.maximum(1 - 1 / ratios, 0))
        return replace(self, projection=(whiten @ directions * weights).astype(np.float32))

    def aligned(self, pairs: Pairs) -> tuple[Array, Array]:
        """The dominant hand's features in each pair, frame against matching frame."""
        these, those = self.table[pairs[:, 0], :, 0], self.table[pairs[:, 1], :, 0]
        _, path = warp(frame_costs(these @ self.projection, those @ self.projection))
        return these, np.take_along_axis(those, path[..., None], 1)

    @cached_property
    def _points(self) -> Array:
        return (self.table @ self.projection).swapaxes(1, 2)

    @cached_property
    def _room(self) -> Array:
        """How far each take is from its nearest strangers.

        Takes of a big, busy sign differ more than two small signs do, so one threshold suits both only when
        distances are relative to this.
        """
        flat = self._points[:, 0].reshape(len(self.table), -1)
        nearest = np.sort(frame_costs(flat, flat[:: len(flat) // COHORT + 1]), 1)[:, NEIGHBOURS].mean(1)
        return (nearest / np.median(nearest)) ** ROOM_POWER

    def distances(self, pairs: Pairs) -> Array:
        found = [np.zeros(0)]
        for start in range(0, len(pairs), BATCH):
            batch = pairs[start : start + BATCH]
            strong, weak = frame_costs(self._points[batch[:, 0]], self._points[batch[:, 1]]).swapaxes(0, 1)
            hands = self.two_handed[batch].sum(1)
            costs = strong + (hands == 2)[:, None, None] * WEAK_SHARE * (weak - strong)
            both_ways = (warp(costs)[0] + warp(costs.swapaxes(1, 2))[0]) / 2
            found.append(both_ways * np.where(hands == 1, MISSING_HAND, 1))
        return np.concatenate(found) / np.sqrt(self._room[pairs].prod(1))
