"""What there is to import in a folder: files named by gloss, or WLASL's layout."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from signloom.glossary.archive import read_json
from signloom.glossary.names import SUFFIXES
from signloom.glossary.records import ID_DIGITS

WLASL_FPS = 25  # the rate at which WLASL counts frames
LITTER = ("thumbs.db", "desktop.ini", "__macosx")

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


def find_sources(place: Path) -> Found:
    if index := next(iter(sorted(place.glob("[Ww][Ll][Aa][Ss][Ll]_v*.json"), reverse=True)), None):
        return _wlasl(index)
    found = Found()
    for path in _files(place):
        if path.suffix.lower() in SUFFIXES:
            found.sources.append(Source(path, path.name))
        else:
            found.skipped[path] = "It is not a video, a .pose or a .msgpack file."
    return found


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
