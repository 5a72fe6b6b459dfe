"""Glosses: the written names of signs."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, Protocol

Kind = Literal["sign", "spelled", "number"]
Face = Literal["wh", "yes-no", "negation", "topic", "condition"]
NumberForm = Literal["cardinal", "digits", "ordinal", "money", "time", "year"]

SPELLED_PREFIX = "fs-"


@dataclass(frozen=True)
class Token:
    """One term of a gloss, with all that is needed to sign it."""

    gloss: str  # THANK-YOU, RIGHT(direction), fs-ZOE; numbers as 42, 0.5, -3, 2ND, $5.50, 3:30
    kind: Kind = "sign"
    source: str = ""  # the English it came from
    face: tuple[Face, ...] = ()
    form: NumberForm | None = None  # of a number
    # Who acts on whom in a directional verb, and whom a point or a possessive means (`target` alone):
    # "me", "you", or any other string, which keeps one place in space through a passage.
    agent: str | None = None
    target: str | None = None
    ends_sentence: bool = False
    synonym: bool = False  # the English has no sign of its own, and one that means the same stands in


@dataclass(frozen=True)
class Glossing:
    """A passage of English as ASL gloss."""

    tokens: tuple[Token, ...]
    omitted: tuple[str, ...] = ()  # the English that no token carries

    @property
    def gloss(self) -> list[str]:
        return [token.gloss for token in self.tokens]


class TextGlosser(Protocol):
    def gloss(self, text: str) -> Glossing: ...


def canonical(name: str) -> str:
    """A term as people type it, in gloss notation: `thank you` is THANK-YOU, `FS-zoë` is fs-ZOE."""
    name = unicodedata.normalize("NFKC", name).replace("’", "'").strip()
    if name.lower().startswith(SPELLED_PREFIX):
        return SPELLED_PREFIX + _joined(fold_accents(name[len(SPELLED_PREFIX) :])).upper()
    if sensed := re.fullmatch(r"(.+)\(([^()]+)\)", name):
        return f"{_joined(sensed[1]).upper()}({_joined(sensed[2]).lower()})"
    return _joined(name).upper()


def fold_accents(text: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter)
    )


def _joined(words: str) -> str:
    return "-".join(words.replace("_", " ").split())
