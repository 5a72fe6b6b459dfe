"""Reading pose-format's `.pose`, versions 0.1 and 0.2, when it holds MediaPipe Holistic's points."""

import io
import struct
from typing import IO, Any

import numpy as np

from signloom.core.animation import Animation, Part, PartName
from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_UPLOAD_BYTES
from signloom.core.unpack import unpack
from signloom.signing.pose_file import POINT_NAMES

_PARTS: dict[str, PartName] = {f"{name.upper()}_LANDMARKS": name for name in POINT_NAMES}


def read_pose(file: IO[bytes]) -> Animation:
    """The first person in the file, held to the rules and limits of any animation."""
    if len(data := file.read(MAX_UPLOAD_BYTES + 1)) > MAX_UPLOAD_BYTES:
        raise TooLargeError(f"A .pose file may hold {MAX_UPLOAD_BYTES // 2**20} MiB.")
    try:
        return unpack(_read(_Fields(data)).pack())
    except (struct.error, ValueError, ZeroDivisionError) as error:
        raise InputError("This is not a .pose file, or it is cut short.") from error


class _Fields(io.BytesIO):
    def numbers(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(layout, self.read(struct.calcsize(layout)))

    def text(self) -> str:
        return self.read(*self.numbers("<H")).decode()


def _read(fields: _Fields) -> Animation:
    version, width, height, _, count = fields.numbers("<fHHHH")
    if (version := round(version, 3)) not in (0.1, 0.2):
        raise InputError("This is not a .pose file of version 0.1 or 0.2.")
    points: list[tuple[str, str]] = []
    axes = 0
    for _ in range(count):
        component, axes = fields.text(), max(axes, len(fields.text()) - 1)
        named, limbs, colours = fields.numbers("<HHH")
        points += [(component, fields.text()) for _ in range(named)]
        fields.read(4 * limbs + 6 * colours)
    fps, frames, people = fields.numbers("<HHH" if version == 0.1 else "<fIH")
    values = np.frombuffer(fields.read(), "<f4")
    if version == 0.1:  # its count of frames may have overflowed
        frames = len(values) // (people * len(points) * (axes + 1))
    if not (width and height and frames and people and points and axes in (2, 3)):
        raise InputError("This .pose file has no picture size, no frames or no person.")
    places, confidence = np.split(values, [frames * people * len(points) * axes])
    xyz = np.pad(places.reshape(frames, people, len(points), axes)[:, 0], ((0, 0), (0, 0), (0, 3 - axes)))
    xyz[~(confidence.reshape(frames, people, len(points))[:, 0] > 0)] = np.nan
    return Animation(
        fps, width, height, frames, _parts(points, xyz / np.array([width, height, 1], np.float32))
    )


def _parts(points: list[tuple[str, str]], xyz: np.ndarray) -> dict[PartName, Part]:
    parts = {}
    for component, name in _PARTS.items():
        indices = {(component, point): index for index, point in enumerate(POINT_NAMES[name])}
        if columns := {indices[point]: column for column, point in enumerate(points) if point in indices}:
            parts[name] = Part(tuple(columns), xyz[:, list(columns.values())])
    if not parts:
        raise InputError("This .pose file holds none of MediaPipe Holistic's points.")
    return parts
