"""The face: grammar on the brows and head, and mouth shapes, from `glossary/faces.tsv`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import get_args

import numpy as np

from signloom.core.errors import InputError
from signloom.core.gloss import Face, Token
from signloom.core.paths import GLOSSARY
from signloom.core.tables import read_table
from signloom.signing.geometry import Array, smooth
from signloom.signing.handshapes import numbers
from signloom.signing.skeleton import FPS

CHANNELS = ("brows", "eyes", "chin", "tilt", "shake", "open", "width", "smile")  # each from -1 to 1
LEAD_FRAMES = 3  # a marker starts before the hands do, and outlasts them
SHAKES_PER_SECOND = 2.4


@dataclass(frozen=True)
class _Faces:
    by_name: Mapping[str, Array]
    always: Mapping[str, str]  # a sign's own mouth shape
    alone: Mapping[str, str]  # the marker that a sign has when it is shown by itself


@cache
def _faces() -> _Faces:
    rows = read_table(GLOSSARY / "faces.tsv", "name", *CHANNELS, "signs", "signs_alone")
    by_name = {
        row["name"]: numbers(
            " ".join(row[channel] or "0" for channel in CHANNELS), len(CHANNELS), "faces.tsv"
        )
        for row in rows
    }
    if missing := set(get_args(Face)) - set(by_name):
        raise InputError(f'faces.tsv needs a row for the marker "{min(missing)}".')
    always, alone = (
        {sign: row["name"] for row in rows for sign in row[column].split()}
        for column in ("signs", "signs_alone")
    )
    return _Faces(by_name, always, alone)


def expressions(frames: int, timed: Iterable[tuple[Token, int, int]], *, alone: bool = False) -> Array:
    """Frames × `CHANNELS`, for tokens with their first and past-the-last frames.

    The `shake` channel comes back as the head's turn at each frame.
    """
    faces = _faces()
    channels = np.zeros((frames, len(CHANNELS)), np.float32)
    previous_end, previous_face = 0, np.zeros(len(CHANNELS), np.float32)
    for token, start, end in timed:
        own = [faces.always.get(token.gloss), faces.alone.get(token.gloss) if alone else None]
        face = np.zeros(len(CHANNELS), np.float32)
        # Later names win: grammar beats a sign's own look, and a question's brows beat a negation's.
        for name in filter(None, [*own, *sorted(token.face, key=lambda marker: marker != "negation")]):
            face = np.where(faces.by_name[name], faces.by_name[name], face)
        channels[previous_end:start] = np.where(face == previous_face, face, 0)
        lead = slice(max(start - LEAD_FRAMES, previous_end), start)
        channels[lead] = np.where(face, face, channels[lead])
        channels[start : end + LEAD_FRAMES + (4 if token.ends_sentence else 0)] = face
        previous_end, previous_face = end + LEAD_FRAMES, face * (not token.ends_sentence)
    channels = smooth(channels, 1.3)
    channels[:, CHANNELS.index("shake")] *= np.sin(np.arange(frames) * 2 * np.pi * SHAKES_PER_SECOND / FPS)
    return channels
