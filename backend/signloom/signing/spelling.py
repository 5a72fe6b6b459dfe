"""Fingerspelling: one handshape after another beside the shoulder, at a steady rate."""

import string
from collections.abc import Sequence

import numpy as np

from signloom.core.errors import InputError
from signloom.core.gloss import fold_accents
from signloom.signing.constructed import constructed
from signloom.signing.geometry import Array, stretch
from signloom.signing.joining import glide
from signloom.signing.motion import Motion
from signloom.signing.numbers import digit
from signloom.signing.skeleton import FPS

HELD_SHARE = 0.55  # of a letter's time; the rest goes to forming it
TRACED = "JZ"  # drawn in the air, which takes twice as long
DOUBLE_SLIDE = 7.0  # cm outwards, for the second of two like letters


def spellable(word: str) -> str:
    """The letters and digits of `word`, with a hyphen for each break."""
    kept = string.ascii_uppercase + string.digits
    marked = "".join(
        letter if letter in kept else " " for letter in fold_accents(word).upper().replace("'", "")
    )
    return "-".join(marked.split())


def spell(word: str, rate: float) -> Motion:
    """`rate` is in letters a second."""
    if not (letters := spellable(word)):
        raise InputError(f'"{word}" has no letter or digit that can be fingerspelled.')
    beats = np.cumsum([0] + [2 if letter in TRACED else 1 for letter in letters])
    forming = max(1, round(FPS / rate * (1 - HELD_SHARE)))
    runs: list[Array] = []
    for shape, frames in zip(_shapes(letters), np.diff(np.rint(beats * FPS / rate)).astype(int), strict=True):
        if shape is None:
            runs.append(runs[-1][-1:].repeat(frames, 0))
        elif runs:
            runs += [glide(runs[-1][-1], shape.poses[0], forming), stretch(shape.poses, frames - forming)]
        else:
            runs.append(stretch(shape.poses, frames - forming + 1))
    return Motion(np.concatenate([*runs, runs[-1][-1:]]))


def _shapes(letters: Sequence[str]) -> list[Motion | None]:
    shapes: list[Motion | None] = []
    slid = False
    for before, letter in zip(["", *letters], letters, strict=False):
        slid = letter == before and not slid
        shape = None if letter == "-" else digit(letter) if letter.isdigit() else constructed(letter)
        shapes.append(shape.moved(out=DOUBLE_SLIDE) if shape and slid else shape)
    return shapes
