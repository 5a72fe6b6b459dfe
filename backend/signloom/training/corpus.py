"""A corpus folder: one subfolder per data set, as `docs/training.md` lays it out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
import pyarrow
import pyarrow.parquet as parquet

from signloom.core.animation import POINT_COUNTS, Animation, Part, PartName
from signloom.core.tables import read_table
from signloom.training.corpora import published
from signloom.training.corpora.recording import COLUMNS, Recording

UNITS = 1024  # int16 steps across the image
UNSTATED_FPS = 12.0
TRACKED = "wlasl-tracked"  # optional: WLASL's clips as our own tracker sees them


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


Listed = TypeVar("Listed", Take, Recording)


@dataclass(frozen=True)
class Corpus:
    root: Path

    def table(self, name: str, *columns: str) -> list[dict[str, str]]:
        """The rows of a table such as `medasl/clips.tsv` or `text/tatoeba.tsv.gz`."""
        return read_table(self.root / name, *columns, quoted=False)

    def videos(self, name: str) -> list[Recording]:
        """The recordings of a data set whose `clips.tsv` names videos, or of one in WLASL's own layout.

        Test clips whose recording also occurs in train or val are left out.
        """
        folder = self.root / name
        if (folder / published.WLASL_INDEX).exists():
            return clean([each.identified() for each in published.wlasl(folder) if each.path.exists()])
        rows = self.table(f"{name}/clips.tsv", "video", "split")
        blank = dict.fromkeys(COLUMNS, "")
        return clean([Recording(blank | {"clip": row["video"]} | row, folder / row["video"]) for row in rows])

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
        again = (
            {take.row["clip"]: take for take in self.takes(TRACKED)} if (self.root / TRACKED).exists() else {}
        )
        takes = [again.get(take.row["clip"], take) for take in self.takes("wlasl-hands")]
        learned = {take.row["recording"] for take in takes + body if take.split != "test"}
        takes = [take for take in takes if take.split != "test" or take.row["recording"] not in learned]
        return [
            take for take in takes + [take for take in body if take.split != "test"] if take.split in splits
        ]


def clean(clips: list[Listed]) -> list[Listed]:
    """Without the test clips whose recording also occurs in another split."""
    learned = {each.row["recording"] for each in clips if each.split != "test" and "recording" in each.row}
    return [each for each in clips if each.split != "test" or each.row.get("recording") not in learned]


def write_takes(folder: Path, takes: Sequence[Take], points: Mapping[PartName, Sequence[int]]) -> None:
    """A landmark data set that holds `points` of each take."""
    columns = {
        "clip": pyarrow.array([take.row["clip"] for take in takes for _ in range(take.animation.frames)]),
        "frame": pyarrow.array(np.concatenate([np.arange(take.animation.frames) for take in takes])),
    }
    for part, kept in points.items():
        xyz = np.concatenate([take.animation.points(part, kept) for take in takes]) * UNITS
        for place, point in enumerate(kept):
            for axis, values in zip("xyz", xyz[:, place].T, strict=True):
                steps = np.nan_to_num(values).round().astype(np.int16)
                columns[f"{axis}_{part}_{point}"] = pyarrow.array(steps, mask=np.isnan(values))
    rows = [
        take.row | {name: str(getattr(take.animation, name)) for name in ("width", "height", "fps")}
        for take in takes
    ]
    folder.mkdir(parents=True, exist_ok=True)
    parquet.write_table(pyarrow.table(columns), folder / "landmarks.parquet")
    lines = ["\t".join(cells) + "\n" for cells in [rows[0], *(row.values() for row in rows)]]
    (folder / "clips.tsv").write_text("".join(lines), "utf-8")
