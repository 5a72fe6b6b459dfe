"""A data set's `landmarks.parquet`, with a row for each frame. It is read and written a piece at a time."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path

import numpy as np
import pyarrow
import pyarrow.parquet as parquet

from signloom.core.animation import POINT_COUNTS, Animation, Floats, Part, PartName
from signloom.core.errors import InputError

LANDMARKS_FILE = "landmarks.parquet"
UNITS = 1024  # int16 steps across the image
FRAMES_READ, CLIPS_WRITTEN = 2**15, 256  # at once
Points = Mapping[PartName, tuple[int, ...]]


def read_landmarks(folder: Path, wanted: Container[str]) -> Iterator[tuple[str, int, dict[PartName, Part]]]:
    """Each wanted clip's name, number of frames and parts."""
    if not (folder / LANDMARKS_FILE).exists():
        raise InputError(f"{folder} has no {LANDMARKS_FILE}. `signloom corpus` makes it from the videos.")
    with parquet.ParquetFile(folder / LANDMARKS_FILE, pre_buffer=False) as file:
        names = set(file.schema_arrow.names)
        points = {
            part: held
            for part, count in POINT_COUNTS.items()
            if (held := tuple(point for point in range(count) if f"x_{part}_{point}" in names))
        }
        cuts = np.cumsum([len(held) for held in points.values()])[:-1]
        for clip, pieces in groupby(_pieces(file, _columns(points)), itemgetter(0)):
            if clip in wanted:
                xyz = np.concatenate([piece for _, piece in pieces])
                parts = zip(points.items(), np.split(xyz, cuts, axis=1), strict=True)
                yield clip, len(xyz), {part: Part(held, values) for (part, held), values in parts}


def write_landmarks(path: Path, clips: Iterable[tuple[str, Animation]], points: Points) -> None:
    numbers = [("frame", pyarrow.int32()), *((name, pyarrow.int16()) for name in _columns(points))]
    schema, stream = pyarrow.schema([("clip", pyarrow.string()), *numbers]), iter(clips)
    with parquet.ParquetWriter(path, schema) as writer:
        while batch := list(islice(stream, CLIPS_WRITTEN)):
            flat = UNITS * np.concatenate([_flat(animation, points) for _, animation in batch]).T
            columns = [
                [clip for clip, animation in batch for _ in range(animation.frames)],
                np.concatenate([np.arange(animation.frames) for _, animation in batch]),
                *(pyarrow.array(np.nan_to_num(x).round().astype(np.int16), mask=np.isnan(x)) for x in flat),
            ]
            writer.write_table(pyarrow.table(columns, schema=schema))


def _columns(points: Points) -> list[str]:
    return [f"{axis}_{part}_{point}" for part, held in points.items() for point in held for axis in "xyz"]


def _flat(animation: Animation, points: Points) -> Floats:
    xyz = np.concatenate([animation.points(part, held) for part, held in points.items()], axis=1)
    return xyz.reshape(animation.frames, -1)


def _pieces(file: parquet.ParquetFile, columns: Sequence[str]) -> Iterator[tuple[str, Floats]]:
    """Frames × points × 3 of one clip after another. A clip may go on in the next piece."""
    for batch in file.iter_batches(FRAMES_READ):
        names, flat = set(batch.column_names), np.zeros(len(batch))  # some sets give the body no depth
        values = [batch[name].to_numpy(zero_copy_only=False) if name in names else flat for name in columns]
        xyz = np.array(values, np.float32).T.copy().reshape(len(batch), -1, 3) / np.float32(UNITS)
        clips = np.array(batch["clip"].to_pylist())
        starts = np.flatnonzero(np.r_[True, clips[1:] != clips[:-1]])
        yield from zip(clips[starts].tolist(), np.split(xyz, starts[1:]), strict=True)
