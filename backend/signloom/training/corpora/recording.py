"""One clip of a video data set, and its pictures."""

import hashlib
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import cv2

from signloom.core.clip import Frame
from signloom.core.errors import InputError
from signloom.media.decode import TOP_RATE, Video

COLUMNS = ("clip", "gloss", "text", "split", "signer")  # every row has these, if only empty
PICTURE_TYPES = (".png", ".jpg", ".jpeg")
PICTURE_RATE = 25.0  # of a folder whose row states none
TELLING_BYTES = 2**16  # with a file's size, its first bytes tell it from any other recording


@dataclass(frozen=True)
class Recording:
    """A video file or a folder of numbered pictures. The row's `start` and `end`, in seconds, cut it."""

    row: dict[str, str]
    path: Path

    @property
    def clip(self) -> str:
        return self.row["clip"]

    @property
    def gloss(self) -> str:
        return self.row["gloss"]

    @property
    def text(self) -> str:
        return self.row["text"]

    @property
    def split(self) -> str:
        return self.row["split"]

    @property
    def span(self) -> tuple[float, float]:
        return float(self.row.get("start") or 0), float(self.row.get("end") or math.inf)

    def identified(self) -> Self:
        """With a `recording` column that copies share: WLASL gives one video to several synonyms."""
        digest = hashlib.sha256(repr(self.span).encode())
        if self.path.is_dir():
            digest.update(bytes(self.path.resolve()))
        else:
            with self.path.open("rb") as file:
                digest.update(b"%d" % self.path.stat().st_size + file.read(TELLING_BYTES))
        return replace(self, row=self.row | {"recording": digest.hexdigest()[:16]})

    def seconds(self) -> float:
        start, end = self.span
        with self._open() as source:
            if start >= source.seconds:
                raise InputError(f"It starts at {start:g} s, but the video ends at {source.seconds:.1f} s.")
            return min(end, source.seconds) - start

    def frames(self, fps: float = TOP_RATE) -> Iterator[Frame]:
        """At most `fps` a second, timed from the start of the span."""
        start, end = self.span
        with self._open() as source:
            for frame in source.frames(fps):
                if frame.time >= end:
                    return
                if frame.time >= start:
                    yield Frame(frame.time - start, frame.image)

    @contextmanager
    def _open(self) -> "Iterator[Video | Pictures]":
        if self.path.is_dir():
            yield Pictures(self.path, self.row)
            return
        try:
            file = self.path.open("rb")
        except OSError as error:
            raise InputError(f"{self.path} cannot be read: {error.strerror}.") from error
        with file:
            yield Video(file)


class Pictures:
    """A folder of frames, in the order of their numbers, at the rate and the size that `row` states."""

    def __init__(self, folder: Path, row: dict[str, str]) -> None:
        found = [path for path in folder.glob("[!.]*") if path.suffix.lower() in PICTURE_TYPES]
        if not found:
            raise InputError(f"{folder} holds no PNG or JPEG pictures.")
        self._paths = sorted(found, key=lambda path: [*map(int, re.findall("[0-9]+", path.stem))])
        self._rate = float(row.get("fps") or PICTURE_RATE)
        self._size = (int(row["width"]), int(row["height"])) if row.get("width") else None
        self.seconds = len(found) / self._rate

    def frames(self, fps: float) -> Iterator[Frame]:
        size, last = self._size, -1
        for place, path in enumerate(self._paths):
            if (tick := math.floor(place / self._rate * fps + 0.25)) == last:
                continue
            if (image := cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)) is None:
                raise InputError(f"{path} is not a picture, or is damaged.")
            size, last = size or (image.shape[1], image.shape[0]), tick
            yield Frame(place / self._rate, cv2.resize(image, size))  # type: ignore[arg-type]
