"""What the recogniser's rows stand for: glosses without their sense, numbers as digits, and two more."""

import re

from signloom.core.gloss import SPELLED_PREFIX, Kind

SPELLED = "<spelled>"  # any fingerspelling; the speller says of what
IDLE = "<idle>"  # hands that move but do not sign
_COUNTING = "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN"
_DIGITS = {word: str(value) for value, word in enumerate(_COUNTING.split())} | {"EIGHTEEN": "18"}


def label_of(term: str) -> str:
    if term.startswith(SPELLED_PREFIX):
        return SPELLED
    return _DIGITS.get(term, term.partition("(")[0])


def kind_of(term: str) -> Kind:
    return "spelled" if term.startswith(SPELLED_PREFIX) else "number" if term.isdecimal() else "sign"


def is_spelling(label: str) -> bool:
    """A letter among other signs is a piece of a spelled word."""
    return label == SPELLED or re.fullmatch("[A-Z]", label) is not None
