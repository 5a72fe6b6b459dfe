"""Vectors, unit quaternions (w, x, y, z) and curves over time, on any leading axes."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


def length(vectors: Array) -> Array:
    return np.sqrt(np.einsum("...i,...i->...", vectors, vectors))


def unit(vectors: Array) -> Array:
    return vectors / np.maximum(length(vectors), 1e-6)[..., None]


def across(vectors: Array, axis: Array) -> Array:
    """The direction of the part of `vectors` that is square to the unit vector `axis`."""
    return unit(vectors - axis * (vectors * axis).sum(-1, keepdims=True))


def _cell_weights() -> Array:
    """Each cell of a rotation matrix is a sum of the 16 products of two of a unit quaternion's parts."""
    w, x, y, z = np.eye(4, dtype=np.float32)
    ww, xx, yy, zz, wx, wy, wz, xy, xz, yz = (
        np.outer(*pair).ravel()
        for pair in ((w, w), (x, x), (y, y), (z, z), (w, x), (w, y), (w, z), (x, y), (x, z), (y, z))
    )
    cells = [
        *(ww + xx - yy - zz, 2 * (xy - wz), 2 * (xz + wy)),
        *(2 * (xy + wz), ww - xx + yy - zz, 2 * (yz - wx)),
        *(2 * (xz - wy), 2 * (yz + wx), ww - xx - yy + zz),
    ]
    return np.stack(cells, -1)


_CELL_WEIGHTS = _cell_weights()


def to_matrix(quaternions: Array) -> Array:
    parts = unit(quaternions)
    products = (parts[..., :, None] * parts[..., None, :]).reshape(-1, 16)
    return (products @ _CELL_WEIGHTS).reshape(*quaternions.shape[:-1], 3, 3)


def to_quaternion(matrices: Array) -> Array:
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = np.moveaxis(matrices, (-2, -1), (0, 1))
    # Each row is the quaternion times one of its own components; the longest is the best conditioned.
    rows = [
        [1 + xx + yy + zz, zy - yz, xz - zx, yx - xy],
        [zy - yz, 1 + xx - yy - zz, xy + yx, xz + zx],
        [xz - zx, xy + yx, 1 - xx + yy - zz, yz + zy],
        [yx - xy, xz + zx, yz + zy, 1 - xx - yy + zz],
    ]
    table = np.moveaxis(np.array(rows), (0, 1), (-2, -1))
    best = length(table).argmax(-1)[..., None, None]
    return unit(np.take_along_axis(table, best, -2)[..., 0, :])


def nearest_rotation(matrices: Array) -> Array:
    left, _, right = np.linalg.svd(matrices)
    left[..., 2] *= np.sign(np.linalg.det(left @ right))[..., None]
    return left @ right


def ease(progress: Array) -> Array:
    """From 0 to 1, starting and ending at rest. Its peak speed is `EASE_PEAK` times the mean."""
    progress = np.clip(progress, 0, 1)
    return progress * progress * (3 - 2 * progress)


EASE_PEAK = 1.5


def smooth(series: Array, sigma: float) -> Array:
    """A Gaussian blur along the first axis; `sigma` is in frames."""
    reach = int(2.5 * sigma + 0.5)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    padded = series[np.clip(np.arange(-reach, len(series) + reach), 0, len(series) - 1)]
    blurred = np.zeros_like(series)
    for shift, weight in enumerate((weights / weights.sum()).tolist()):
        blurred += weight * padded[shift : shift + len(series)]
    return blurred


def at_frames(series: Array, times: Array) -> Array:
    """`series` at fractional frame numbers."""
    times = np.clip(times, 0, len(series) - 1)
    before = times.astype(int)
    after = np.minimum(before + 1, len(series) - 1)
    share = (times - before).astype(series.dtype).reshape(-1, *[1] * (series.ndim - 1))
    return series[before] * (1 - share) + series[after] * share


def stretch(series: Array, frames: int) -> Array:
    return at_frames(series, np.linspace(0, len(series) - 1, frames))
