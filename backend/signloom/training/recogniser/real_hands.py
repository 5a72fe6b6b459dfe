"""The figure's hands as a tracker would see a person's: the noise that constructed signs lack.

Each photographed letter or digit differs from the figure's in some way. A frame of the figure gets the
differences of one photograph of whichever handshapes it is near.
"""

import string

import numpy as np
import pyarrow.parquet as parquet
from scipy.spatial.transform import Rotation

from signloom.core.animation import TRACKED_HAND_DEPTH, Floats
from signloom.signing.constructed import constructed
from signloom.signing.geometry import Array, length, smooth, stretch, to_matrix
from signloom.signing.numbers import digit
from signloom.signing.retarget import hand_frames
from signloom.signing.skeleton import MIRROR, PALM, PALM_POINTS, ROTATION, SHAPE, SHOULDER, local_points
from signloom.training.corpus import Corpus

SHAPES = [letter for letter in string.ascii_uppercase + string.digits if letter not in "JZ"]
ASPECTS = (1, 4 / 3, 16 / 9)  # most sources do not state theirs
KEPT = 0.88  # of each shape's photographs; the rest are furthest from it, and mostly mistracked
NEAR_CM = 1.6
WRIST_SPREAD = np.array([0.3, 0.5, 0.25])  # radians of pitch, yaw and roll
SHAPE_SPREAD = np.array([0.13, 0.15, 0.15, 0.04] * 4 + [0.16] * 9)  # of the fingers' angles, and the thumb
BUILD_SPREAD = (0.1, 0.04, 0.2)  # of a hand's breadth, length and depth
TO_MOTION = -np.array([1, 1, TRACKED_HAND_DEPTH], np.float32) / (2 * SHOULDER[0])


class RealHands:
    def __init__(self, corpus: Corpus) -> None:
        poses = np.array([(digit if name.isdigit() else constructed)(name).poses[-1, 0] for name in SHAPES])
        self._local, self._turns = _centred(local_points(poses)), to_matrix(poses[:, ROTATION])
        self._seen = self._local @ self._turns.swapaxes(1, 2)
        points, shapes, sources = photographs(corpus)
        for source in set(sources):
            points[sources == source] = self._upright(points[sources == source], shapes[sources == source])
        turns, local = hand_frames(points)
        self._bends = (_centred(local) - self._local[shapes]).astype(np.float32)
        self._twists = Rotation.from_matrix(turns @ self._turns[shapes].swapaxes(1, 2)).as_rotvec()
        misfit = _apart(points, self._seen[shapes])
        self._choices = [
            _by_source(np.flatnonzero(mine & (misfit <= np.quantile(misfit[mine], KEPT))), sources)
            for mine in (shapes == shape for shape in range(len(SHAPES)))
        ]

    def noise(self, poses: Array, looseness: Array, random: np.random.Generator) -> Floats:
        """What to add to the motion of right-handed `poses`: frames × hands × xyz × 21.

        `looseness` is 1 in the frames where the wrist may turn as freely as it does in spelling.
        """
        photos = np.array([choices[random.integers(len(choices))] for choices in self._choices])
        local, turns = _centred(local_points(poses)), to_matrix(poses[..., ROTATION]).swapaxes(-1, -2)
        seen = local @ turns
        by_shape, by_view = _to_each(local, self._local), _to_each(seen, self._seen)
        weights = np.exp(-(both := by_shape + 0.3 * by_view) / 0.12 + both.min(-1, keepdims=True) / 0.12)
        weights = smooth(weights / weights.sum(-1, keepdims=True), 0.6)
        bends = np.tensordot(weights * np.exp(-((by_shape / NEAR_CM) ** 2)), self._bends[photos], 1)
        twists = (weights * np.exp(-((by_view / NEAR_CM / 2) ** 2))) @ self._twists[photos]
        twists += looseness[:, None, None] * _wander(poses, WRIST_SPREAD, random)
        twist = Rotation.from_rotvec(twists.reshape(-1, 3)).as_matrix().reshape(turns.shape)
        slack = poses.copy()
        slack[..., SHAPE] += _wander(poses, SHAPE_SPREAD, random)
        build = np.exp(random.normal(0, BUILD_SPREAD))
        change = (_centred(local_points(slack)) + bends) * build @ turns @ twist.swapaxes(-1, -2) - seen
        change[:, 1:] *= MIRROR
        change[..., 2] -= change[..., :1, 2]  # a tracked hand's depth is from its wrist
        return (change * TO_MOTION).swapaxes(-1, -2).astype(np.float32)

    def _upright(self, points: Array, shapes: np.ndarray) -> Array:
        """One source's hands as life-sized right hands, in the picture shape that fits them best."""
        palm = length(_centred(PALM_POINTS[None], slice(None))).mean()
        tries = _centred(points * np.array([[[[-a, -1, -a]], [[a, -1, -a]]] for a in ASPECTS])[:, :, None])
        tries *= palm / length(tries[..., PALM, :]).mean(-1)[..., None, None]
        misfit = _apart(tries, self._seen[shapes])
        aspect = misfit.min(axis=1).mean(axis=1).argmin()
        return tries[aspect, misfit[aspect].argmin(axis=0), np.arange(len(points))]


def photographs(corpus: Corpus) -> tuple[Array, np.ndarray, np.ndarray]:
    """Each still hand's points at their true depth, its place in SHAPES, and its source."""
    table = parquet.read_table(corpus.root / "handshapes" / "handshapes.parquet")
    columns = [table[f"{axis}_{point}"].to_numpy() for point in range(21) for axis in "xyz"]
    points = np.stack(columns, axis=1).reshape(-1, 21, 3) / np.array([1, 1, TRACKED_HAND_DEPTH])
    shapes = np.array([SHAPES.index(name) if name in SHAPES else -1 for name in table["label"].to_pylist()])
    return points[shapes >= 0], shapes[shapes >= 0], np.array(table["source"].to_pylist())[shapes >= 0]


def _wander(poses: Array, spread: Array, random: np.random.Generator) -> Array:
    """Frames × hands × values: partly a person's habit, and partly changing from moment to moment."""
    knots = random.standard_normal(
        (len(poses) // int(random.integers(5, 20)) + 2, poses.shape[1], len(spread))
    )
    return spread * 0.7 * (stretch(knots, len(poses)) + random.standard_normal(knots.shape[1:]))


def _centred(points: Array, palm: list[int] | slice = PALM) -> Array:
    return points - points[..., palm, :].mean(-2, keepdims=True)


def _apart(points: Array, others: Array) -> Array:
    return np.sqrt(((points - others) ** 2).sum(-1).mean(-1))


def _to_each(points: Array, shapes: Array) -> Array:
    """`_apart` from every one of `shapes`, as one product."""
    points, shapes = points.reshape(*points.shape[:-2], -1), shapes.reshape(len(shapes), -1)
    squares = (points**2).sum(-1, keepdims=True) + (shapes**2).sum(-1) - 2 * points @ shapes.T
    return np.sqrt(np.maximum(squares, 0) / 21)


def _by_source(photos: np.ndarray, sources: np.ndarray) -> np.ndarray:
    """Repeated so that each source is drawn equally often: the large ones are just a few people."""
    return np.concatenate(
        [np.resize(photos[sources[photos] == source], 300) for source in sorted(set(sources[photos]))]
    )
