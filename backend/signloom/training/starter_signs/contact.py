"""Contact that averaging blurs, or that the tracker misses because the hands hide each other."""

from collections.abc import Sequence

import numpy as np

from signloom.signing.geometry import Array, length, smooth, stretch, unit
from signloom.signing.skeleton import NOSE
from signloom.training.starter_signs.asl_lex import Described

TOUCHING = 2.5  # cm between the nearest landmarks of two hands
FURTHEST_MENDED = 12.0  # cm
# ASL-LEX's places on the head, as ellipses: the centre, then half the width and height, in cm.
SPOTS = {
    "Forehead": (3, 29.5, 4.5, 2.5),
    "Eye": (3.5, 24.5, 4, 2.5),
    "CheekNose": (2.5, 19.5, 4.5, 3),
    "Mouth": (0, 16, 2.5, 1.5),
    "Chin": (0, 13.5, 2.2, 1.5),
    "UnderChin": (0, 11, 2.5, 1.5),
}
WHOLE_HEAD = (0, 23, 9, 13)
TAP_CM, TAP_FRAMES = 4.5, 13


def like_the_takes(points: Array, takes: Sequence[Array]) -> Array:
    """Close the gap between the hands in the frames where the takes have them touch."""
    gaps = _to_weak_hand(points)
    wanted = np.median([length(_to_weak_hand(take)) for take in takes], 0)
    excess = np.maximum(length(gaps) - wanted, 0) * (wanted < TOUCHING)
    return _shifted(points, smooth(unit(gaps) * excess[:, None], 1.0))


def as_described(points: Array, sign: Described) -> Array:
    """Bring the dominant hand to the face or the other hand, if it should touch but never does."""
    if sign.contact and sign.location == "Head":
        gaps = _to_spot(points, np.array(SPOTS.get(sign.spot, WHOLE_HEAD)))
    elif sign.contact and sign.location == "Hand" and points.shape[1] == 2:
        gaps = _to_weak_hand(points)
        gaps = unit(gaps) * np.maximum(length(gaps) - 0.7 * TOUCHING, 0)[:, None]
    else:
        return points
    nearest = gaps[length(gaps).argmin()]
    return _shifted(points, nearest[None]) if length(nearest) < FURTHEST_MENDED else points


def tapping(points: Array, forward: Array, sign: Described) -> tuple[Array, Array]:
    """Two taps, for a sign whose repeated movement runs towards the camera and so was not seen."""
    points, forward = stretch(points, TAP_FRAMES), stretch(forward, TAP_FRAMES)
    lift = TAP_CM * (1 + np.cos(np.minimum(np.arange(TAP_FRAMES) / (TAP_FRAMES - 2), 1) * 3 * np.pi)) / 2
    centres = points.mean((0, 2))[:, :2]
    on_hand = sign.location == "Hand" and len(centres) == 2
    away = unit(centres[0] - (centres[1] if on_hand else NOSE[:2] if sign.location == "Head" else (0, 0)))
    moving = np.array([1, sign.symmetrical][: len(centres)])
    points[..., :2] += (
        lift[:, None, None, None]
        * (np.array([away, away * (-1, 1)])[: len(centres)] * moving[:, None])[:, None]
    )
    return points, forward + 1.5 * lift[:, None] * moving


def _shifted(points: Array, shifts: Array) -> Array:
    points = points.copy()
    points[:, 0, :, :2] += shifts[:, None]
    return points


def _shortest(gaps: Array) -> Array:
    return gaps[np.arange(len(gaps)), length(gaps).argmin(1)]


def _to_weak_hand(points: Array) -> Array:
    return _shortest((points[:, 1, None, :, :2] - points[:, 0, :, None, :2]).reshape(len(points), -1, 2))


def _to_spot(points: Array, ellipse: Array) -> Array:
    offsets = points[:, 0, :, :2] - ellipse[:2]
    return _shortest(offsets / np.maximum(length(offsets / ellipse[2:]), 1)[..., None] - offsets)
