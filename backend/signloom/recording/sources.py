"""What there is to import in a folder: files named by gloss, or WLASL's layout."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from signloom.core.errors import InputError
from signloom.glossary.archive import INDEX, is_exported_take, read_json
from signloom.glossary.names import SUFFIXES
from signloom.glossary.records import ID_DIGITS

WLASL_FPS = 25  # the rate at which WLASL counts frames
LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_SERIAL = re.compile(r"[a-z][ _-]?\d{4}|\d{5}(?<!000)", re.IGNORECASE)  # IMG_0412, a date or a data set's id
_RENAME = "Rename it, or give --by-folder if its folder names the sign."

Span = tuple[float, float]  # seconds


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    variant: str = ""
    signer: str = ""
    span: Span | None = None  # where the file may hold more than the sign

    def take_id(self) -> str:
        """The same sign from the same bytes is the same take, wherever the file lies."""
        with self.path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
        digest.update(repr((self.name, self.span)).encode())
        return digest.hexdigest()[:ID_DIGITS]


@dataclass
class Found:
    sources: list[Source] = field(default_factory=list)
    skipped: dict[Path, str] = field(default_factory=dict)


class _Instance(BaseModel, coerce_numbers_to_str=True):
    video_id: str
    signer_id: str = ""
    variation_id: int = 0
    frame_start: int = 1
    frame_end: int = -1


class _Gloss(BaseModel):
    gloss: str
    instances: list[_Instance]


def find_sources(place: Path, by_folder: bool) -> Found:
    if index := next(iter(sorted(place.glob("[Ww][Ll][Aa][Ss][Ll]_v*.json"), reverse=True)), None):
        return _wlasl(index)
    found = Found()
    for path in _files(place):
        try:
            found.sources.append(Source(path, _name(path, place, by_folder)))
        except InputError as error:
            found.skipped[path] = str(error)
    return found


def _name(path: Path, place: Path, by_folder: bool) -> str:
    """An import is published at once, so a name that may not be the sign's is refused."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError("It is not a video, a .pose or a .msgpack file.")
    if is_exported_take(path):
        raise InputError(f"It is part of an export. Import the folder that holds its {INDEX}.")
    if by_folder:
        return path.parent.resolve().name
    if _SERIAL.search(path.stem):
        raise InputError(f"Its name looks like a serial number or a date. {_RENAME}")
    if path.stem.isdigit() and place not in (path, path.parent):
        raise InputError(
            f"Its name may only count the takes. {_RENAME} If it is a number, import its folder."
        )
    return path.name


def _files(place: Path) -> Iterator[Path]:
    """In the order of their names, with `Cat.mp4` before `Cat (2).mp4`. Links to folders are not followed."""
    if not place.is_dir():
        yield place
        return
    for path in sorted(place.iterdir(), key=lambda path: (path.stem.casefold(), path.name)):
        hidden = path.name.startswith(".") or path.name.lower() in LITTER
        if not hidden and not (path.is_dir() and path.is_symlink()):
            yield from _files(path)


def _wlasl(index: Path) -> Found:
    """An id is only ever looked up among the files that are there, never made into a path."""
    found, folder = Found(), index.parent / "videos"
    videos = {
        path.stem: path for path in _files(folder if folder.is_dir() else index.parent) if path != index
    }
    listed, absent = set(), 0
    for entry in read_json(index, TypeAdapter(list[_Gloss])):
        for each in entry.instances:
            if each.video_id not in videos:
                absent += 1
                continue
            listed.add(each.video_id)
            variant = f"variant {each.variation_id + 1}" if each.variation_id else ""
            span = (
                ((each.frame_start - 1) / WLASL_FPS, each.frame_end / WLASL_FPS)
                if each.frame_end > 0
                else None
            )
            signer = each.signer_id and f"WLASL {each.signer_id}"
            found.sources.append(Source(videos[each.video_id], entry.gloss, variant, signer, span))
    found.skipped = {
        path: f"{index.name} does not list it." for stem, path in videos.items() if stem not in listed
    }
    if absent:
        found.skipped[index] = f"{absent} of the videos that it lists are not in the folder."
    return found
