"""A corpus folder: one subfolder per data set, as `docs/training.md` lays it out."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow.parquet as parquet

from signloom.core.animation import POINT_COUNTS, Animation, Part
from signloom.core.tables import read_table

UNITS = 1024  # int16 steps across the image
UNSTATED_FPS = 12.0


@dataclass(frozen=True)
class Take:
    """One clip of a landmark data set."""

    row: dict[str, str]  # its line of clips.tsv
    animation: Animation

    @property
    def gloss(self) -> str:
        return self.row["gloss"]

    @property
    def split(self) -> str:
        return self.row["split"]


@dataclass(frozen=True)
class Corpus:
    root: Path

    def table(self, name: str, *columns: str) -> list[dict[str, str]]:
        """The rows of a table such as `medasl/clips.tsv` or `text/tatoeba.tsv.gz`."""
        return read_table(self.root / name, *columns, quoted=False)

    def takes(self, name: str) -> list[Take]:
        rows = {row["clip"]: row for row in self.table(f"{name}/clips.tsv", "clip", "gloss", "split")}
        table = parquet.read_table(self.root / name / "landmarks.parquet")
        parts = {}
        for part, count in POINT_COUNTS.items():
            if points := tuple(point for point in range(count) if f"x_{part}_{point}" in table.column_names):
                names = [f"{axis}_{part}_{point}" for point in points for axis in "xyz"]
                flat = np.zeros(len(table))  # some sets give the body no depth
                columns = [table[name].to_numpy() if name in table.column_names else flat for name in names]
                xyz = np.stack(columns, axis=1, dtype=np.float32).reshape(-1, len(points), 3)
                xyz /= UNITS
                parts[part] = Part(points, xyz)
        clips = np.array(table["clip"].to_pylist())
        starts = np.flatnonzero(np.r_[True, clips[1:] != clips[:-1]]).tolist()
        takes = []
        for start, stop in zip(starts, [*starts[1:], len(clips)], strict=True):
            row = rows[clips[start]]
            whole = Animation(
                float(row["fps"] or UNSTATED_FPS), int(row["width"]), int(row["height"]), len(clips), parts
            )
            takes.append(Take(row, whole.cut(start, stop)))
        return takes

    def wlasl(self, *splits: str) -> list[Take]:
        """WLASL's takes in `splits`, each recording once per gloss.

        Test takes whose recording also occurs in train or val are left out, which gives the clean test set.
        """
        body = [take for take in self.takes("wlasl-body") if not take.row["same_as"]]
        takes = self.takes("wlasl-hands")
        learned = {take.row["recording"] for take in takes + body if take.split != "test"}
        takes = [take for take in takes if take.split != "test" or take.row["recording"] not in learned]
        return [
            take for take in takes + [take for take in body if take.split != "test"] if take.split in splits
        ]
