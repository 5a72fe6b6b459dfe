"""A corpus folder: one subfolder per data set, as `docs/training.md` lays it out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from signloom.core.animation import Animation
from signloom.core.tables import read_table
from signloom.training.corpora import published
from signloom.training.corpora.landmarks import LANDMARKS_FILE, read_landmarks
from signloom.training.corpora.recording import COLUMNS, Recording

SPLITS = {"train": "train", "training": "train", "val": "val", "valid": "val", "validation": "val"}
SPLITS |= {"dev": "val", "test": "test", "testing": "test"}
UNSTATED_FPS = 12.0
WLASL = "wlasl"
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
    """Test clips whose recording also occurs in train or val are left out, which gives the clean test."""

    root: Path

    def table(self, name: str, *columns: str) -> list[dict[str, str]]:
        """The rows of a table such as `medasl/clips.tsv` or `text/tatoeba.tsv.gz`."""
        return read_table(self.root / name, *columns, quoted=False)

    def videos(self, name: str) -> list[Recording]:
        """The recordings of a data set whose `clips.tsv` names videos, or of one in WLASL's own layout."""
        folder = self.root / name
        if (folder / published.WLASL_INDEX).exists():
            present = [each for each in published.wlasl(folder) if each.path.exists()]
            return _clean([each.with_cells(recording=each.fingerprint()) for each in present])
        rows = self.table(f"{name}/clips.tsv", "video", "split")
        blank = dict.fromkeys(COLUMNS, "")
        return _clean(
            [Recording(blank | {"clip": row["video"]} | row, folder / row["video"]) for row in rows]
        )

    def takes(self, name: str, *splits: str) -> list[Take]:
        return list(self.each_take(name, *splits))

    def each_take(self, name: str, *splits: str) -> Iterator[Take]:
        """The takes in `splits`, or all of them, read as they are needed."""
        rows = {row["clip"]: row for row in self.table(f"{name}/clips.tsv", "clip", "gloss", "split")}
        wanted = {clip for clip, row in rows.items() if row["split"] in splits or not splits}
        wanted -= _copied(list(rows.values()))
        for clip, frames, parts in read_landmarks(self.root / name, wanted):
            row = rows[clip]
            size = int(row["width"]), int(row["height"])
            yield Take(row, Animation(float(row["fps"] or UNSTATED_FPS), *size, frames, parts))

    def wlasl(self, *splits: str) -> list[Take]:
        """WLASL's takes in `splits`, each recording once per gloss."""
        takes = self.takes(self._wlasl_name)
        if self._wlasl_name != WLASL:
            tracked = self.takes(TRACKED) if (self.root / TRACKED).exists() else []
            again = {take.row["clip"]: take for take in tracked}
            body = [take for take in self.takes("wlasl-body", "train", "val") if not take.row["same_as"]]
            takes = [again.get(take.row["clip"], take) for take in takes] + body
        return [take for take in _clean(takes) if take.split in splits]

    def wlasl_rows(self) -> list[dict[str, str]]:
        return self.table(f"{self._wlasl_name}/clips.tsv", "gloss", "signer", "rank", "recording")

    @property
    def _wlasl_name(self) -> str:
        """What `signloom corpus wlasl` tracked stands in for all the other WLASL landmarks."""
        return WLASL if (self.root / WLASL / LANDMARKS_FILE).exists() else "wlasl-hands"


def _copied(rows: Sequence[dict[str, str]]) -> set[str]:
    """The test clips whose recording also occurs in train or val."""
    learned = {row["recording"] for row in rows if row["split"] != "test" and row.get("recording")}
    return {row["clip"] for row in rows if row["split"] == "test" and row.get("recording") in learned}


def _clean(clips: list[Listed]) -> list[Listed]:
    copied = _copied([each.row for each in clips])
    return [each for each in clips if each.row["clip"] not in copied]
