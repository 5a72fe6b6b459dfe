"""What the grammar teaches and the transformer decides about a sentence, before any sign is chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from signloom.core.gloss import Face
from signloom.language.tables import word_list
from signloom.language.words import Word

WordClass = Literal[
    "noun",
    "verb",
    "adjective",
    "adverb",
    "name",
    "pronoun",
    "possessive",
    "determiner",
    "preposition",
    "particle",  # give *up*
    "conjunction",
    "auxiliary",  # *have* eaten, *going* to eat, *used* to eat
    "modal",  # *can*, *have* to, would *like*
    "existential",  # there *is*
    "degree",  # *too* hot, *pretty* good
    "timing",  # *just* left, twice *a* day
    "tag",  # it is, is*n't* it?
    "number",
    "digits",
    "year",
    "clock",
    "other",
]
WORD_CLASSES: tuple[WordClass, ...] = get_args(WordClass)
NUMBER_CLASSES: tuple[WordClass, ...] = ("number", "digits", "year", "clock")
FACES: tuple[Face, ...] = get_args(Face)
ADDRESSEE = -1  # stands for the unspoken "you" of a command


@dataclass(frozen=True)
class Plan:
    """Words are given by their place in the English sentence."""

    order: tuple[int, ...]  # the words that are signed, in ASL order
    classes: tuple[WordClass, ...]  # of every word
    faces: tuple[tuple[Face, ...], ...]
    agents: dict[int, int]  # directional verb -> who acts
    targets: dict[int, int]  # directional verb -> who is acted on


def is_tag(words: Sequence[Word], place: int) -> bool:
    """Whether a word is the "n't" of ", isn't it?", which asks for agreement and denies nothing."""
    if words[place].key != "n't" or place < 3 or words[place - 2].key != ",":
        return False
    after = [word.key for word in words[place + 1 :] if not word.is_mark]
    return len(after) == 1 and after[0] in word_list("pronouns") | {"there"}


def may_omit(words: Sequence[Word], place: int) -> bool:
    """Whether a word can go unsigned. The "am" of "6 am" cannot; "or" can, where WHICH offers the choice."""
    key = words[place].key
    if place and words[place - 1].is_number:
        joins = key in ("to", "and", "or") and any(word.is_number for word in words[place + 1 : place + 2])
        if joins or key == "am":
            return False
    return key in word_list("omissible") or (key == "or" and words[0].key == "which")
