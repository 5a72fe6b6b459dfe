"""`glossary/handshapes.tsv` and `glossary/places.tsv`: the shapes of a hand, and where it can be."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from signloom.core.animation import HAND_POINTS
from signloom.core.errors import InputError
from signloom.core.paths import GLOSSARY
from signloom.core.tables import read_table
from signloom.signing.geometry import Array, across, length, unit
from signloom.signing.skeleton import (
    FINGERS,
    PALM_POINTS,
    POSE_SIZE,
    SHAPE,
    THUMB,
    THUMB_BONES,
    local_points,
    reach_thumb,
)

FINGER_NAMES = ("index", "middle", "ring", "pinky")
THUMB_KNUCKLE = np.array([-1, -0.35, 0.25])  # the way that a bent thumb bows


@dataclass(frozen=True)
class HandPart:
    landmarks: list[int]
    offset: Array  # in the hand's own frame

    def on(self, points: Array) -> Array:
        return points[..., self.landmarks, :].mean(-2) + self.offset


def numbers(text: str, count: int, where: str) -> Array:
    """The `count` numbers in a table's cell."""
    try:
        plain = text.replace(",", ".").replace("\N{MINUS SIGN}", "-")
        return np.asarray_chkfinite(plain.split(), np.float32).reshape(count)
    except ValueError as error:
        raise InputError(f'{where}: "{text}" should be {count} numbers with spaces between.') from error


@cache
def _places() -> list[tuple[str, list[int], Array]]:
    rows = read_table(GLOSSARY / "places.tsv", "name", "landmarks", "position")
    return [(row["name"], _landmarks(row), numbers(row["position"], 3, "places.tsv")) for row in rows]


def _landmarks(row: dict[str, str]) -> list[int]:
    if not set(row["landmarks"].split()) <= set(map(str, HAND_POINTS)):
        raise InputError(f"places.tsv, {row['name']}: a hand's landmarks are whole numbers from 0 to 20.")
    return [*map(int, row["landmarks"].split())]


@cache
def body_places() -> Mapping[str, Array]:
    return {name: position for name, landmarks, position in _places() if not landmarks}


@cache
def hand_parts() -> Mapping[str, HandPart]:
    return {name: HandPart(landmarks, offset) for name, landmarks, offset in _places() if landmarks}


@cache
def handshapes() -> Mapping[str, Array]:
    """Each name's `SHAPE` slice of a pose."""
    rows = read_table(GLOSSARY / "handshapes.tsv", "names", *FINGER_NAMES, "thumb_at", "thumb_offset")
    poses = np.zeros((len(rows), POSE_SIZE), np.float32)
    for pose, row in zip(poses, rows, strict=True):
        angles = [numbers(row[finger], 4, f"handshapes.tsv, {row['names']}") for finger in FINGER_NAMES]
        pose[FINGERS] = np.radians(angles).ravel()
    tips = [_thumb_tip(row, points) for row, points in zip(rows, local_points(poses), strict=True)]
    poses[:, THUMB] = reach_thumb(_bowed(np.array(tips)))
    return {name: pose[SHAPE] for pose, row in zip(poses, rows, strict=True) for name in row["names"].split()}


def _thumb_tip(row: dict[str, str], points: Array) -> Array:
    where = f"handshapes.tsv, {row['names']}"
    if row["thumb_at"] not in hand_parts():
        raise InputError(f'{where}: places.tsv has no part of the hand called "{row["thumb_at"]}".')
    return hand_parts()[row["thumb_at"]].on(points) + numbers(row["thumb_offset"], 3, where)


def _bowed(tips: Array) -> Array:
    """Rough joints for thumbs that end at `tips`, bowed by their slack."""
    line = tips - PALM_POINTS[1]
    slack = np.sqrt(np.maximum(THUMB_BONES.sum() ** 2 - length(line) ** 2, 0))
    bow = across(THUMB_KNUCKLE, unit(line)) * 0.4 * slack[:, None]
    return PALM_POINTS[1] + np.stack([0.36 * line + bow, 0.76 * line + 0.9 * bow, line], 1)
