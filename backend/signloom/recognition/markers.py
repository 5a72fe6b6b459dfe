"""Grammar on the face: a head shake negates, and the brows ask."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Animation, Floats
from signloom.core.gloss import Face
from signloom.core.paths import GLOSSARY
from signloom.core.reading import ReadSign
from signloom.core.tables import read_table

NOSE_AND_CHEEKS = (1, 234, 454)
BROWS, EYE_CORNERS = (105, 334), (33, 263)
SHAKE, DOUBTFUL_SHAKE = (0.08, 4), (0.06, 3)  # the nose's swing in face widths, and how many in a row
SLOWEST_SWING_S = 0.48
COVERED = 0.3  # face widths from the nose within which a hand bends the face's mesh
# The brows' height, against their height at rest. They rise for other reasons too, so it takes more
# where the sentence is not about the listener.
RAISED_TO_YOU, RAISED, LOWERED = 1.08, 1.25, 0.96
LISTENER = frozenset({"YOU", "YOUR", "YOURSELF"})
REST_FRAMES = 3

Times = NDArray[np.float64]


def with_markers(signs: Sequence[ReadSign], animation: Animation, start: float) -> list[ReadSign]:
    """`start` is the time of the animation's first frame. A sign under a doubtful head shake is not sure."""
    times = start + np.arange(animation.frames) / animation.fps
    glosses, turn = {sign.gloss for sign in signs}, _turn(animation)
    question = _question(glosses, _brows(animation), times, signs)
    shaking, doubtful = (_shaking(turn, times, *kind) for kind in (SHAKE, DOUBTFUL_SHAKE))
    under = [(times >= sign.start) & (times < sign.end) for sign in signs]
    negated = any(shaking[frames].any() for frames in under) or glosses & _carriers("negation")
    marked = []
    for sign, frames in zip(signs, under, strict=True):
        negation: tuple[Face, ...] = ("negation",) if shaking[frames].any() else ()
        sure = sign.sure and bool(negated or not doubtful[frames].any())
        marked.append(replace(sign, face=question + negation, sure=sure))
    return marked


def _question(glosses: set[str], brows: Floats, times: Times, signs: Sequence[ReadSign]) -> tuple[Face, ...]:
    """A question's face is at its strongest on the last sign. Rest is the face before the hands rose."""
    seen = np.isfinite(brows)
    before, last = brows[seen & (times < signs[0].start)], brows[seen & (times >= signs[-1].start)]
    rest = before if len(before) >= REST_FRAMES else brows[seen][:REST_FRAMES]
    if not len(last):
        return ()
    height = np.median(last) / np.median(rest)
    if glosses & _carriers("wh"):
        return ("wh",) if height <= LOWERED else ()
    return ("yes-no",) if height >= (RAISED_TO_YOU if glosses & LISTENER else RAISED) else ()


def _brows(animation: Animation) -> Floats:
    """Their height above the line of the eyes, in that line's lengths."""
    right, left = animation.measure("face", EYE_CORNERS).swapaxes(0, 1)
    brows, across = animation.measure("face", BROWS).mean(axis=1), left - right
    return np.linalg.norm(np.cross(brows - right, across), axis=1) / ((across**2).sum(axis=1) + 1e-12)


def _turn(animation: Animation) -> Floats:
    """Where the nose is between the cheeks. NaN where the face is unseen or covered."""
    nose, right, left = (animation.measure("face", NOSE_AND_CHEEKS)[..., :2] @ [1, 1j]).T
    hands = np.concatenate([animation.measure(side) for side in ("left_hand", "right_hand")], axis=1)
    width = np.abs(left - right) + 1e-9
    covered = (np.abs(hands[..., :2] @ [1, 1j] - nose[:, None]) < COVERED * width[:, None]).any(axis=1)
    return np.where(covered, np.nan, ((nose - right) * (left - right).conj()).real / width**2)


def _shaking(turn: Floats, times: Times, size: float, count: int) -> NDArray[np.bool_]:
    """The frames that lie in `count` or more quick swings in a row."""
    seen = np.flatnonzero(np.isfinite(turn))
    shaking, ends = np.zeros(len(turn), bool), seen[_reversals(turn[seen].tolist(), size)]
    for quick, group in groupby(pairwise(ends), lambda swing: np.ptp(times[[*swing]]) <= SLOWEST_SWING_S):
        swings = list(group)
        if quick and len(swings) >= count:
            shaking[swings[0][0] : swings[-1][1] + 1] = True
    return shaking


def _reversals(values: list[float], size: float) -> list[int]:
    """Where the values turn round, between moves of `size` or more."""
    ends, way, low, high = [], 0, 0, 0
    for place, value in enumerate(values):
        low, high = (place if value <= values[low] else low), (place if value >= values[high] else high)
        if way <= 0 and value - values[low] >= size:
            ends.append(low)
            way, high = 1, place
        elif way >= 0 and values[high] - value >= size:
            ends.append(high)
            way, low = -1, place
    return [*ends, high if way > 0 else low] if ends else []


@cache
def _carriers(marker: Face) -> frozenset[str]:
    """The signs that ask or negate by themselves."""
    rows = read_table(GLOSSARY / "faces.tsv", "name", "signs_alone")
    return frozenset(sign for row in rows if row["name"] == marker for sign in row["signs_alone"].split())
