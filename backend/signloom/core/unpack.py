"""Reading an animation from MessagePack that anyone may have written."""

import io
from typing import Annotated, Any

import msgpack
import numpy as np
from pydantic import BaseModel, Field, StrictBytes, ValidationError

from signloom.core.animation import POINT_COUNTS, UNITS, UNSEEN, VERSION, Animation, Part, PartName, Span
from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import (
    MAX_ANIMATION_BYTES,
    MAX_ANIMATION_DEPTH,
    MAX_ANIMATION_VALUES,
    MAX_FRAMES,
    MAX_SECONDS,
)

MAP_MARKS, ARRAY_MARKS = {*range(0x80, 0x90), 0xDE, 0xDF}, {*range(0x90, 0xA0), 0xDC, 0xDD}

Side = Annotated[int, Field(ge=1, le=16384)]


class _Part(BaseModel):
    points: list[int]
    xyz: StrictBytes


class _Document(BaseModel):
    version: int
    fps: Annotated[float, Field(ge=1, le=240)]
    width: Side
    height: Side
    frames: Annotated[int, Field(ge=1)]
    parts: dict[str, Any] = {}
    signs: list[Span] | None = None


class _Bounded:
    """msgpack limits each list but not their number, and makes 60 bytes of list from one byte of data."""

    def __init__(self, data: bytes) -> None:
        self._data, self._values = data, 0
        self._unpacker = msgpack.Unpacker(io.BytesIO(data), max_buffer_size=MAX_ANIMATION_BYTES)

    def document(self) -> Any:
        document = self._value(0)
        if self._unpacker.tell() < len(self._data):
            raise ValueError("More follows the document.")
        return document

    def _value(self, depth: int) -> Any:
        self._values += 1
        if self._values > MAX_ANIMATION_VALUES:
            raise TooLargeError(f"An animation may hold {MAX_ANIMATION_VALUES:,} MessagePack values.")
        if depth > MAX_ANIMATION_DEPTH:
            raise TooLargeError(f"An animation's maps and lists may be nested {MAX_ANIMATION_DEPTH} deep.")
        if (mark := self._data[self._unpacker.tell()]) in MAP_MARKS:
            pairs = range(self._unpacker.read_map_header())
            return {self._value(depth + 1): self._value(depth + 1) for _ in pairs}
        if mark in ARRAY_MARKS:
            return [self._value(depth + 1) for _ in range(self._unpacker.read_array_header())]
        return self._unpacker.unpack()


def is_animation(head: bytes) -> bool:
    """Whether a file starts as a MessagePack map, which no video container does."""
    return bool(head) and head[0] in MAP_MARKS


def unpack(data: bytes) -> Animation:
    if len(data) > MAX_ANIMATION_BYTES:
        raise TooLargeError(f"An animation may hold {MAX_ANIMATION_BYTES // 2**20} MiB.")
    try:
        document = _Document.model_validate(_Bounded(data).document())
        if document.version != VERSION:
            raise InputError(
                f"This animation has version {document.version}; Signloom reads version {VERSION}."
            )
        if document.frames > min(MAX_FRAMES, MAX_SECONDS * document.fps):
            raise TooLargeError(
                f"An animation may last {MAX_SECONDS // 60} minutes and hold {MAX_FRAMES} frames."
            )
        parts = {
            name: _part(name, _Part.model_validate(document.parts[name]), document.frames)
            for name in POINT_COUNTS
            if document.parts.get(name) is not None
        }
    except ValidationError as error:
        raise InputError(f"This is not a valid animation: {first_problem(error)}.") from error
    except (ValueError, TypeError, IndexError, msgpack.UnpackException) as error:
        raise InputError("This is not an animation: it is empty, cut short or not MessagePack.") from error
    signs = tuple(document.signs or ())
    return Animation(document.fps, document.width, document.height, document.frames, parts, signs)


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    is_not_map = problem["type"] in ("model_type", "dict_type")
    reason = "expected a map of names to values" if is_not_map else problem["msg"].lower()
    return ": ".join(filter(None, (".".join(map(str, problem["loc"])), reason)))


def _part(name: PartName, part: _Part, frames: int) -> Part:
    count = len(part.points)
    if len(set(part.points) & set(range(POINT_COUNTS[name]))) != count:
        raise InputError(f"The points of {name} must be distinct numbers below {POINT_COUNTS[name]}.")
    if len(part.xyz) != (size := frames * count * 3 * 2):
        raise InputError(
            f"{name} holds {len(part.xyz)} bytes; {frames} frames of {count} points need {size}."
        )
    steps = np.frombuffer(part.xyz, "<i2").reshape(frames, count, 3)
    xyz = steps / np.float32(UNITS)
    xyz[steps == UNSEEN] = np.nan
    return Part(tuple(part.points), xyz)
