"""Any data set of videos and sentences, from a table that a spreadsheet saved."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.tables import read_table
from signloom.training.corpora.recording import RATE, Recording
from signloom.training.corpus import SPLITS

NEEDED = ("video", "text")
KNOWN = (*NEEDED, "start", "end", "split", "signer", "gloss", "clip", RATE)
DRAWN = ("train",) * 8 + ("val", "test")  # for rows that have no split
NUMBER = r"[0-9]+(?:[.,][0-9]+)?"


@dataclass(frozen=True)
class Table:
    path: Path
    videos: Path | None = None  # where the `video` cells start from, if not the table's own folder
    headers: Mapping[str, str] = field(default_factory=dict)  # the table's own names for some of KNOWN
    quoted: bool = True

    def recordings(self) -> list[Recording]:
        if strange := [name for name in self.headers if name not in KNOWN]:
            raise InputError(f"--column sets one of {', '.join(KNOWN)}, and not {strange[0]}.")
        headers = {name: self.headers.get(name, name).lower() for name in KNOWN}
        needed = [headers[name] for name in (*NEEDED, *self.headers)]
        recordings = []
        for written in read_table(self.path, *dict.fromkeys(needed), quoted=self.quoted):
            cells = {header.lower(): cell for header, cell in written.items()}
            row = {name: cells.get(header, "") for name, header in headers.items()}
            try:
                recordings.append(self._recording(dict(row)))
            except InputError as error:
                raise InputError(f"{self.path}, the row of {row['video'] or row['text']}: {error}") from error
        return recordings

    def _recording(self, row: dict[str, str]) -> Recording:
        if not (video := row.pop("video").replace("\\", "/")):
            raise InputError("it names no video.")
        path = (self.videos or self.path.parent) / video
        if not path.exists() and (completed := Path(f"{path}.mp4")).exists():
            path = completed
        start, end = _seconds(row["start"]), _seconds(row["end"])
        clip = " ".join((row["clip"] or video + (f"@{start}-{end}" if start or end else "")).split())
        row |= {name: " ".join(row[name].split()) for name in ("text", "gloss")}
        row |= {"start": start, "end": end, "clip": clip, RATE: _rate(row[RATE])}
        return Recording(row | {"split": self._split(row["split"], clip)}, path)

    def _split(self, cell: str, clip: str) -> str:
        """From the row, or else from the table's name, or else by lot."""
        if cell and cell.lower() not in SPLITS:
            raise InputError(f"its split must be train, val or test, and not {cell}.")
        named = {
            SPLITS[word] for word in re.findall("[a-z]+", (cell or self.path.name).lower()) if word in SPLITS
        }
        return named.pop() if len(named) == 1 else DRAWN[zlib.crc32(clip.encode()) % len(DRAWN)]


def _seconds(cell: str) -> str:
    if not cell:
        return ""
    if not re.fullmatch(rf"(?:[0-9]+:){{0,2}}{NUMBER}", cell):
        raise InputError(f"{cell} is not a time. Write seconds (75.5) or a clock's time (0:01:15.5).")
    parts = reversed(cell.replace(",", ".").split(":"))
    return str(round(sum(float(part) * 60**place for place, part in enumerate(parts)), 3))


def _rate(cell: str) -> str:
    rate = cell.replace(",", ".")
    if cell and not (re.fullmatch(NUMBER, cell) and float(rate)):
        raise InputError(f"its {RATE} must be a number above 0, and not {cell}.")
    return rate
