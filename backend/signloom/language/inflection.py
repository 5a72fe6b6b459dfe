"""English word endings. One set of rules both adds them and, by trial, takes them off."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, get_args

from signloom.language.tables import rows

Ending = Literal["s", "past", "participle", "ing", "er", "est", "ly"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
SPELLING: dict[Ending, str] = {"past": "ed", "participle": "ed"}
SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]")  # doubles its last letter: stop, stopped


@cache
def _irregular() -> dict[tuple[str, Ending], str]:
    table = rows("irregular", "word", *ENDINGS)
    return {(row["word"], ending): row[ending] for row in table for ending in ENDINGS if row[ending]}


@cache
def _irregular_bases() -> dict[tuple[str, Ending], str]:
    return {(form, ending): word for (word, ending), form in _irregular().items()}


def inflect(word: str, ending: Ending) -> str:
    if (word, ending) in _irregular():
        return _irregular()[word, ending]
    suffix = SPELLING.get(ending, ending)
    if suffix != "ing" and re.search("[^aeiou]y$", word):
        return word[:-1] + ("ies" if suffix == "s" else "i" + suffix)
    if suffix == "s":
        return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if suffix == "ly":
        return word[:-1] + "y" if re.search("[^aeiou]le$", word) else re.sub("ic$", "ical", word) + "ly"
    if suffix == "ing" and word.endswith(("ie", "ee", "oe")):
        return re.sub("ie$", "y", word) + suffix
    if word.endswith("e"):
        return word[:-1] + suffix
    return word + word[-1:] * bool(SHORT_SYLLABLE.fullmatch(word)) + suffix


def bases(word: str, *endings: Ending) -> Iterator[str]:
    """Every string that one of `endings` turns into `word`. The caller knows which of them are words."""
    for ending in endings:
        if (word, ending) in _irregular_bases():
            yield _irregular_bases()[word, ending]
        if word.endswith(suffix := SPELLING.get(ending, ending)) and len(stem := word[: -len(suffix)]) > 1:
            guesses = (stem + "e", stem, stem[:-1], stem[:-1] + "y", stem[:-2] + "y", stem[:-1] + "ie")
            yield from (base for base in (*guesses, stem + "le", stem[:-2]) if inflect(base, ending) == word)
