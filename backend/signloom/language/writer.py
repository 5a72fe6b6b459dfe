"""ASL gloss to English."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from signloom.core.errors import InputError, TooLargeError
from signloom.core.gloss import SPELLED_PREFIX, Face, canonical
from signloom.core.limits import MAX_GLOSSES, MAX_NAME_LENGTH
from signloom.core.paths import MODELS
from signloom.core.runtime import Network
from signloom.glossary.glossary import Glossary
from signloom.language.beam import search
from signloom.language.cues import STATEMENT, bare, features, read_cues
from signloom.language.tables import word_list
from signloom.language.typesetting import typeset
from signloom.language.vocabulary import Vocabulary

ENCODER_FILE, DECODER_FILE, SETTINGS_FILE = "encoder.xml", "decoder.xml", "writer.json"
LONGEST = 16  # glosses in one sentence; the writer has learned from few that are longer


class EnglishWriter(Protocol):
    def english(self, gloss: Sequence[str], face: Sequence[Face] = ()) -> str:
        """The English for glosses in canonical form, signed with these faces."""


class Writer:
    def __init__(self, model: Path = MODELS / "gloss-to-english") -> None:
        self._vocabulary = Vocabulary.load(model)
        settings = json.loads((model / SETTINGS_FILE).read_text("utf-8"))
        self._added, self._no_past = settings["added"], np.zeros(settings["past"], np.float32)
        self._encoder, self._decoder = Network(model / ENCODER_FILE), Network(model / DECODER_FILE)

    def english(self, gloss: Sequence[str], face: Sequence[Face] = ()) -> str:
        return write_passage(gloss, face, self._sentence)

    def _sentence(self, gloss: Sequence[str], face: Sequence[Face]) -> str:
        cues = read_cues(gloss, face, self._vocabulary)
        (memory,) = self._encoder(features(cues, self._vocabulary)[None])
        words = list(
            search(
                cues, self._added, self._vocabulary, lambda *step: self._decoder(*step, memory), self._no_past
            )
        )
        stop = words.pop() if words[-1] in (".", "?") else "."
        return typeset([*words, stop if cues[0].word == STATEMENT else "?"])


def write_passage(
    gloss: Sequence[str], face: Sequence[Face], sentence: Callable[[Sequence[str], Sequence[Face]], str]
) -> str:
    """What every writer does: check the glosses, then define a lone sign or write each `sentence`."""
    if len(gloss) > MAX_GLOSSES:
        raise TooLargeError(f"There are {len(gloss):,} glosses; the limit is {MAX_GLOSSES}.")
    terms = [canonical(term) for term in gloss]
    if any(len(term) > MAX_NAME_LENGTH for term in terms):
        raise TooLargeError(f"A gloss may have {MAX_NAME_LENGTH} characters. Give one sign in each.")
    signs = [term for term in terms if any(letter.isalnum() for letter in term.removeprefix(SPELLED_PREFIX))]
    if not signs:
        raise InputError("There are no glosses to translate.")
    if terms[-1] == "?":
        signs[-1] += "?"
    if len(signs) == 1:
        return _meaning(signs[0], face)
    *earlier, last = _sentences(signs)
    # The face is given once for the passage, so only its last sentence can be said to carry it.
    denied = any(_denies(term) for term in signs)
    faces = [marker for marker in face if not (earlier and denied and marker == "negation")]
    return " ".join([*(sentence(part, ()) for part in earlier), sentence(last, faces)])


def _meaning(term: str, face: Sequence[Face]) -> str:
    if term.startswith(SPELLED_PREFIX):
        meaning = bare(term).removeprefix(SPELLED_PREFIX).title()
    elif any(letter.isalpha() for letter in term):
        meaning = Glossary.english(term.rstrip("?!.,;:+"))[0]
    else:
        meaning = bare(term)
    asks = term.endswith("?") or "wh" in face or "yes-no" in face
    return "not " * ("negation" in face and not _denies(term)) + meaning + "?" * asks


def _denies(term: str) -> bool:
    parts = bare(term).lower().replace("n't", "-not").replace("cannot", "not").split("-")
    return not word_list("negations").isdisjoint(parts)


def _sentences(gloss: list[str]) -> Iterator[list[str]]:
    start = 0
    for stop, term in enumerate(gloss, 1):
        while stop - start > LONGEST:
            cut = max(
                range(start + LONGEST // 4, start + LONGEST),
                key=lambda place: (_break_strength(gloss, place), place),
            )
            yield gloss[start:cut]
            start = cut
        if term.endswith((".", "?", "!")) or stop == len(gloss):
            yield gloss[start:stop]
            start = stop


def _break_strength(gloss: list[str], place: int) -> int:
    before, after = gloss[place - 1], gloss[place].lower()
    if _denies(before) or before[-1].isdigit():
        return -1
    return (
        4 * before.endswith(",")
        + 2 * (after in word_list("days") or after == "but")
        + (after in word_list("pronouns"))
    )
