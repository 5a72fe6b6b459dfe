"""Reading an animation from MessagePack that anyone may have written."""

from typing import Annotated, Any

import msgpack
import numpy as np
from pydantic import BaseModel, Field, StrictBytes, ValidationError

from signloom.core.animation import POINT_COUNTS, UNITS, UNSEEN, VERSION, Animation, Part, PartName, Span
from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_FRAMES, MAX_SECONDS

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


def is_animation(head: bytes) -> bool:
    """Whether a file starts as a MessagePack map, which no video container does."""
    return bool(head) and (head[0] & 0xF0 == 0x80 or head[0] in (0xDE, 0xDF))


def unpack(data: bytes) -> Animation:
    try:
        document = _Document.model_validate(msgpack.unpackb(data, max_array_len=100_000, max_map_len=1000))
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
    except (ValueError, msgpack.UnpackException) as error:
        raise InputError("This is not an animation: it is empty, cut short or not MessagePack.") from error
    signs = tuple(document.signs or ())
    return Animation(document.fps, document.width, document.height, document.frames, parts, signs)


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    reason = (
        "expected a map of names to values" if problem["type"] == "model_type" else problem["msg"].lower()
    )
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
    return Part(tuple(part.points), np.where(steps == UNSEEN, np.nan, steps / np.float32(UNITS)))
