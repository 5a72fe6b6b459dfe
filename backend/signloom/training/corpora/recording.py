"""One clip of a video data set, and its pictures."""

import hashlib
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Self

import cv2
import numpy as np

from signloom.core.animation import Animation
from signloom.core.clip import Frame, Image, Sighting, sightings_of
from signloom.core.errors import InputError
from signloom.core.spread import Parcel
from signloom.media.decode import TOP_RATE, Video

COLUMNS = ("clip", "gloss", "text", "split", "signer")  # every row has these, if only empty
PICTURE_TYPES = (".png", ".jpg", ".jpeg")
RATE, USUAL_PICTURE_RATE = "picture_fps", 25.0  # the column that times a folder of pictures, and its default
TELLING_BYTES = 2**16  # with a file's size, its first bytes tell it from any other recording


@dataclass(frozen=True)
class Recording:
    """A video file or a folder of numbered pictures. The row's `start` and `end`, in seconds, cut it."""

    row: dict[str, str]
    path: Path
    files: tuple[Parcel, ...] = ()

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

    def with_cells(self, **cells: str) -> Self:
        return replace(self, row=self.row | cells)

    def packed(self) -> Self:
        """With its files listed, so that they can travel to a cluster."""
        if self.files:
            return self
        if not self.path.exists():
            raise InputError(f"{self.path} is missing.")
        if not self.path.is_dir():
            return replace(self, files=(Parcel(self.path),))
        found = [path for path in self.path.glob("[!.]*") if path.suffix.lower() in PICTURE_TYPES]
        if not found:
            raise InputError(f"{self.path} holds no PNG or JPEG pictures.")
        found.sort(key=lambda path: ([*map(int, re.findall("[0-9]+", path.stem))], path.name))
        return replace(self, files=tuple(map(Parcel, found)))

    def fingerprint(self) -> str:
        """The same for every copy: WLASL gives one video to several synonyms."""
        files = self.packed().files
        with self._opened(files[0]) as file:
            head = file.read(TELLING_BYTES)
        size = sum(each.path.stat().st_size for each in files)
        return hashlib.sha256(repr((self.span, self.row.get(RATE), size)).encode() + head).hexdigest()[:16]

    def seconds(self) -> float:
        with self._source() as source:
            return self._end_in(source) - self.span[0]

    def frames(self, fps: float = TOP_RATE) -> Iterator[Frame]:
        """At most `fps` a second, timed from the start of the span."""
        with self._source() as source:
            start, end = self.span[0], self._end_in(source)
            for frame in source.frames(fps, start):
                if frame.time >= end:
                    return
                yield Frame(frame.time - start, frame.image)

    def _end_in(self, source: "Video | Pictures") -> float:
        start, end = self.span
        if start >= (end := min(end, source.seconds)):
            raise InputError(f"It starts at {start:g} s, but it or its video ends at {end:g} s.")
        return end

    @contextmanager
    def _source(self) -> "Iterator[Video | Pictures]":
        files = self.packed().files
        if files[0].path != self.path:
            yield Pictures(files, float(self.row.get(RATE) or USUAL_PICTURE_RATE))
            return
        with self._opened(files[0]) as file:
            yield Video(file)

    @staticmethod
    def _opened(file: Parcel) -> IO[bytes]:
        try:
            return file.open()
        except OSError as error:
            raise InputError(f"{file.path} cannot be read: {error.strerror}.") from error


def with_landmarks(frames: Iterable[Frame], animation: Animation) -> Iterator[tuple[Image, Sighting]]:
    """Each picture with the nearest of the landmarks that were tracked from it earlier."""
    sightings = list(sightings_of(animation))
    for frame in frames:
        yield frame.image, sightings[min(round(frame.time * animation.fps), len(sightings) - 1)]


class Pictures:
    """A folder's frames, all at the size of the first."""

    def __init__(self, files: Sequence[Parcel], rate: float) -> None:
        self._files, self._rate, self.seconds = files, rate, len(files) / rate

    def frames(self, fps: float, start: float = 0) -> Iterator[Frame]:
        size, last = None, -1
        for place, parcel in enumerate(self._files):
            time = place / self._rate
            if time < start or (tick := math.floor(time * fps + 0.25)) == last:
                continue
            with parcel.open() as file:
                content = np.frombuffer(file.read(), np.uint8)
            if not len(content) or (image := cv2.imdecode(content, cv2.IMREAD_COLOR_RGB)) is None:
                raise InputError(f"{parcel.path} is not a picture, or is damaged.")
            size, last = size or (image.shape[1], image.shape[0]), tick
            yield Frame(time, cv2.resize(image, size))  # type: ignore[arg-type]
