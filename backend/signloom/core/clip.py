"""A recording as streams of pictures and of landmarks, so that a long or a live one needs little memory."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import POINT_COUNTS, Animation, Floats, Part, PartName
from signloom.core.reading import Mode, Reading

Image = NDArray[np.uint8]  # height × width × RGB, upright, with square pixels
Progress = Callable[[float, float], None]  # told the seconds done and the seconds in all


@dataclass(frozen=True)
class Frame:
    time: float  # seconds from the start
    image: Image


@dataclass(frozen=True)
class Sighting:
    """The landmarks of one frame."""

    time: float
    width: int
    height: int
    parts: Mapping[PartName, Floats]  # each seen part's points from 0 on, in MediaPipe's image coordinates


@dataclass(frozen=True)
class Clip:
    """Each stream is made when a reader asks for it, at no more frames a second than it asks for."""

    seconds: float | None  # a live clip has no length
    landmarks: Callable[[float, bool], Iterable[Sighting]]  # also told whether the face is needed
    frames: Callable[[float], Iterable[Frame]] | None = None  # an animation has none
    # Both streams come from one source, so a reader that needs both gives the frames to this.
    track: Callable[[Iterable[Frame]], Iterable[Sighting]] | None = None


class Reader(Protocol):
    def read(self, clip: Clip, mode: Mode) -> Iterator[Reading]:
        """A reading for each sentence as it ends, and for a live clip as it forms. In word mode, just one."""


def clip_of(animation: Animation) -> Clip:
    return Clip(animation.seconds, lambda *_: sightings_of(animation))


def sightings_of(animation: Animation) -> Iterator[Sighting]:
    for frame in range(animation.frames):
        parts = {}
        for name, part in animation.parts.items():
            if not np.isnan(part.xyz[frame]).all():
                parts[name] = np.full((POINT_COUNTS[name], 3), np.nan, np.float32)
                parts[name][list(part.points)] = part.xyz[frame]
        yield Sighting(frame / animation.fps, animation.width, animation.height, parts)


def animation_of(sightings: Iterable[Sighting], fps: float, frames: int, start: float = 0) -> Animation:
    """`frames` evenly timed frames from `start`, each taken from the sighting nearest to it in time."""
    parts: dict[PartName, Part] = {}

    def fill(sighting: Sighting, first: int, stop: int) -> None:
        for name, xyz in sighting.parts.items():
            if name not in parts:
                parts[name] = Part(tuple(range(len(xyz))), np.full((frames, *xyz.shape), np.nan, np.float32))
            parts[name].xyz[first:stop] = xyz

    stream, filled = iter(sightings), 0
    last = next(stream)
    for sighting in stream:
        reach = int(((last.time + sighting.time) / 2 - start) * fps) + 1
        fill(last, filled, reach)
        last, filled = sighting, reach
    fill(last, filled, frames)
    return Animation(fps, last.width, last.height, frames, parts)
