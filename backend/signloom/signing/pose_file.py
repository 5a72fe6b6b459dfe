"""pose-format's `.pose`, version 0.2, with MediaPipe Holistic's names for components and points.

The library itself would add scipy and seconds of imports to a format of forty lines. Tests read ours with it.
"""

import struct
from itertools import pairwise
from typing import BinaryIO

import numpy as np

from signloom.core.animation import POINT_COUNTS, Animation, PartName
from signloom.signing.figure import colours, design

_BODY = ["EYE_INNER", "EYE", "EYE_OUTER"]
_LIMBS = [
    "SHOULDER",
    "ELBOW",
    "WRIST",
    "PINKY",
    "INDEX",
    "THUMB",
    "HIP",
    "KNEE",
    "ANKLE",
    "HEEL",
    "FOOT_INDEX",
]
_POSE = [
    "NOSE",
    *(f"{side}_{name}" for side in ("LEFT", "RIGHT") for name in _BODY),
    *("LEFT_EAR", "RIGHT_EAR", "MOUTH_LEFT", "MOUTH_RIGHT"),
    *(f"{side}_{name}" for name in _LIMBS for side in ("LEFT", "RIGHT")),
]
_HAND = [
    "WRIST",
    *(f"THUMB_{joint}" for joint in ("CMC", "MCP", "IP", "TIP")),
    *(
        f"{finger}_{joint}"
        for finger in ("INDEX_FINGER", "MIDDLE_FINGER", "RING_FINGER", "PINKY")
        for joint in ("MCP", "PIP", "DIP", "TIP")
    ),
]
POINT_NAMES: dict[PartName, list[str]] = {
    "pose": _POSE,
    "face": [str(point) for point in range(POINT_COUNTS["face"])],
    "left_hand": _HAND,
    "right_hand": _HAND,
}


def write_pose(animation: Animation, file: BinaryIO) -> None:
    """x and y are pixels. z is in image widths, as pose-format keeps Holistic's."""
    parts = {name: animation.parts[name] for name in POINT_NAMES if name in animation.parts}
    file.write(struct.pack("<fHHHH", 0.2, animation.width, animation.height, 0, len(parts)))
    for name, part in parts.items():
        limbs = _limbs(name, part.points)
        file.write(_text(f"{name.upper()}_LANDMARKS") + _text("XYZC"))
        file.write(struct.pack("<HHH", len(part.points), len(limbs), 1))
        file.write(b"".join(_text(POINT_NAMES[name][point]) for point in part.points))
        file.write(np.array(limbs, "<u2").tobytes())
        file.write(struct.pack("<HHH", *colours("normal").get(name if "hand" in name else "bone", ())))
    xyz = np.concatenate([np.zeros((animation.frames, 0, 3)), *(part.xyz for part in parts.values())], 1)
    file.write(struct.pack("<fIH", animation.fps, animation.frames, 1))
    file.write(np.nan_to_num(xyz * (animation.width, animation.height, 1)).astype("<f4").tobytes())
    file.write((~np.isnan(xyz).any(2)).astype("<f4").tobytes())


def _limbs(name: PartName, points: tuple[int, ...]) -> list[tuple[int, int]]:
    """The lines of the skeleton view that join two of `points`."""
    columns = {str(point): column for column, point in enumerate(points)}
    layer = next(layer for layer in design()["views"]["skeleton"] if layer["part"] == name)
    lines = [line for shape in design()["shapes"][layer["shapes"]] for line in pairwise(shape["path"])]
    return [(columns[start], columns[end]) for start, end in lines if start in columns and end in columns]


def _text(text: str) -> bytes:
    return struct.pack("<H", len(text)) + text.encode()
