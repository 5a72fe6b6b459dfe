"""Landmarks over time, tracked or generated, and their MessagePack form."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain
from typing import Literal, Self

import msgpack
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
PartName = Literal["pose", "left_hand", "right_hand", "face"]

VERSION = 1
MEDIA_TYPE = "application/msgpack"
UNITS = 4096  # int16 steps across the image
UNSEEN = -32768
PACKED_AT_ONCE = 512  # frames
POINT_COUNTS: dict[PartName, int] = {"pose": 33, "left_hand": 21, "right_hand": 21, "face": 478}
HAND_POINTS = tuple(range(21))
NOSE, LEFT_SHOULDER, RIGHT_SHOULDER = 0, 11, 12
TRACKED_HAND_DEPTH = 1 / 2.1  # MediaPipe's hands are this much flatter than real ones
REST_LINE = 1.15  # shoulder widths below the shoulders; a palm under it is at rest


@dataclass(frozen=True)
class Part:
    points: tuple[int, ...]  # MediaPipe indices
    xyz: Floats  # frames × points × 3, in MediaPipe's image coordinates; NaN where not seen


@dataclass(frozen=True)
class Span:
    """When one sign is made, in seconds."""

    gloss: str
    start: float
    end: float


@dataclass(frozen=True)
class Animation:
    fps: float
    width: int
    height: int
    frames: int
    parts: Mapping[PartName, Part]  # left and right are the signer's own
    signs: tuple[Span, ...] = ()

    @property
    def seconds(self) -> float:
        return self.frames / self.fps

    def points(self, name: PartName, points: Sequence[int]) -> Floats:
        """Frames × points × 3, with NaN for whatever is absent."""
        chosen = np.full((self.frames, len(points), 3), np.nan, np.float32)
        if part := self.parts.get(name):
            held = [column for column, point in enumerate(points) if point in part.points]
            chosen[:, held] = part.xyz[:, [part.points.index(points[column]) for column in held]]
        return chosen

    def measure(self, name: PartName, points: Sequence[int] = HAND_POINTS) -> Floats:
        """The same in image heights on every axis."""
        aspect = self.width / self.height
        return self.points(name, points) * np.array([aspect, 1, aspect], np.float32)

    def cut(self, start: int, stop: int) -> Self:
        """Frames `start` to `stop`, without `signs`."""
        parts = {name: Part(part.points, part.xyz[start:stop]) for name, part in self.parts.items()}
        return replace(self, frames=len(range(self.frames)[start:stop]), parts=parts, signs=())

    def pack(self) -> bytes:
        return b"".join(self.packed_pieces())

    def packed_pieces(self) -> Iterator[bytes]:
        """A part at a time, since packing a long animation whole would hold it four times over."""
        size = {"fps": float(self.fps), "width": self.width, "height": self.height, "frames": self.frames}
        packer, head = msgpack.Packer(), {"version": VERSION} | size
        yield packer.pack_map_header(len(head) + 2)
        yield from map(packer.pack, chain(*head.items(), ["parts"]))
        yield packer.pack_map_header(len(self.parts))
        for name, part in self.parts.items():
            yield from map(packer.pack, (name, {"points": part.points, "xyz": _quantise(part.xyz)}))
        yield from map(packer.pack, ("signs", [asdict(span) for span in self.signs]))


def _quantise(xyz: Floats) -> memoryview:
    """In slices, so that a long animation is not copied as floats."""
    packed = np.empty(xyz.shape, "<i2")
    for start in range(0, len(xyz), PACKED_AT_ONCE):
        steps = np.rint(xyz[start : start + PACKED_AT_ONCE] * UNITS).clip(UNSEEN + 1, -UNSEEN - 1)
        packed[start : start + PACKED_AT_ONCE] = np.where(np.isnan(steps), UNSEEN, steps)
    return packed.ravel().view(np.uint8).data
