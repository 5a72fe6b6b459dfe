"""A gloss, in any common notation, as the words that the writer builds its sentence from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby

from signloom.core.gloss import SPELLED_PREFIX, Face
from signloom.glossary.inventory import inventory
from signloom.language.inflection import ENDINGS, bases, inflect
from signloom.language.number_words import is_number_word, read_number
from signloom.language.tables import capitalised, choices, rows, word_list
from signloom.language.vocabulary import SPECIAL, UNKNOWN, Ids, Vocabulary

READINGS = 4  # the most other words that one sign may be read as
FORMS = 1 + len(ENDINGS) + READINGS
MOODS = STATEMENT, QUESTION, WH, YES_NO = ("<statement>", "<question>", "<wh>", "<yes-no>")
POINT = "<point>"
PLAIN, SPELLED, UNMARKED_PAST = range(3)
PHONE_DIGITS = 7
NUMBER = re.compile(r"[-$(+.]*\d(?:[\d\s.,:/()-]*\d)?(?:st|nd|rd|th|%)?")


@dataclass(frozen=True, slots=True)
class Cue:
    word: str  # as the network sees it
    forms: tuple[str, ...]  # the ways it may be written, by `FORMS`; empty where there is none
    style: int = PLAIN
    required: bool = True
    glued: bool = False  # must be written straight after the cue before it


def read_cues(gloss: Sequence[str], face: Sequence[Face], vocabulary: Vocabulary) -> list[Cue]:
    """The mood of the sentence, then its words."""
    cues = [cue for term in _with_phone_numbers(gloss) for cue in _term_cues(term, vocabulary)]
    words = [cue.word for cue in cues]
    if "negation" in face and word_list("negations").isdisjoint(words):  # a head shake alone denies
        cues.append(_cue("not", vocabulary))
    if "condition" in face and word_list("condition-words").isdisjoint(words):
        cues.insert(0, _cue("if", vocabulary))
    asked = QUESTION if gloss[-1].endswith("?") else STATEMENT
    mood = WH if "wh" in face else YES_NO if "yes-no" in face else asked
    return [Cue(mood, ("",) * FORMS, required=False), *_in_context(cues)]


def features(cues: Sequence[Cue], vocabulary: Vocabulary) -> Ids:
    encoded = vocabulary.encode([cue.word for cue in cues], [cue.style for cue in cues])
    encoded[[cue.style == SPELLED and cue.word in word_list("names") for cue in cues], 0] = UNKNOWN
    return encoded


def bare(term: str) -> str:
    """A term without punctuation, sense or marks of repetition."""
    return re.sub(r"(?<=.)\([a-z-]+\)$", "", term.rstrip("?!.,;:+").strip('"'))


@cache
def readings() -> dict[str, tuple[str, ...]]:
    return {
        row["word"].lower(): choices(row["also"].lower())[:READINGS]
        for row in rows("readings", "word", "also")
    }


@cache
def _notation() -> dict[str, list[str]]:
    table = rows("notation", "gloss", "words")
    return {gloss.lower(): row["words"].split() for row in table for gloss in choices(row["gloss"])}


def _with_phone_numbers(gloss: Sequence[str]) -> Iterator[str]:
    for are_digits, group in groupby(gloss, lambda term: len(term) == 1 and term.isdigit()):
        terms = list(group)
        yield from ["".join(terms)] if are_digits and len(terms) >= PHONE_DIGITS else terms


@lru_cache(maxsize=50_000)
def _term_cues(term: str, vocabulary: Vocabulary) -> tuple[Cue, ...]:
    text = bare(term).lower()
    comma = (_cue(",", vocabulary),) * term.endswith((",", ";"))
    if text.startswith((SPELLED_PREFIX, "#")) or re.fullmatch(r"[a-z](-[a-z])+", text):
        letters = text.removeprefix(SPELLED_PREFIX).lstrip("#")
        letters = letters.replace("-", "") if re.fullmatch(r"\w(-\w)+", letters) else letters
        return (_cue(letters, vocabulary, SPELLED), *comma) if letters else comma
    if NUMBER.fullmatch(text):
        return _cue(text, vocabulary), *comma
    hyphenated = text in vocabulary and text.upper() not in inventory()  # X-RAY, but not ICE-CREAM
    parts = [text] if hyphenated or text in _notation() else filter(None, text.split("-"))
    words = [word for part in parts for word in _notation().get(part) or part.replace("n't", " not").split()]
    cues = [_cue(word, vocabulary) for word in words]
    # ICE-CREAM stays whole, while English may pull NOT-YET or HELP-ME apart.
    if all(
        word not in word_list("writer-adds", "negations", "question-words", "pronouns")
        for word in words[:1] + words[-1:]
    ):
        cues[1:] = [replace(cue, glued=True) for cue in cues[1:]]
    return *cues, *comma


def _cue(word: str, vocabulary: Vocabulary, style: int = PLAIN) -> Cue:
    blank = [""] * FORMS
    if NUMBER.fullmatch(word) or (is_number_word(word) and word not in ("one", "first", "second")):
        return Cue(read_number([word])[0] if is_number_word(word) else word, (word, *blank[1:]))
    is_name = word not in vocabulary or (style == SPELLED and word in word_list("names")) or word in SPECIAL
    written = capitalised().get(word, word)
    endings = [
        inflect(written, ending) if word.isalpha() and word not in word_list("negations") else ""
        for ending in ENDINGS
    ]
    if is_name:  # or a word never seen: every letter of it stays
        endings = [form if form.startswith(written) and style != SPELLED else "" for form in endings]
    others = (
        (word.title(),)
        if is_name
        else tuple(capitalised().get(other, other) for other in readings().get(word, ()))
    )
    forms = ("" if word == POINT else written, *endings, *others, *blank)[:FORMS]
    return Cue(word, forms, style, required=is_name or word not in word_list("writer-may-drop"))


def _in_context(cues: list[Cue]) -> Iterator[Cue]:
    """A number keeps its unit. A repeated pronoun, or a sign said twice for stress, is written once."""
    for place, cue in enumerate(cues):
        earlier = [other.word for other in cues[:place]]
        if (
            earlier
            and NUMBER.fullmatch(earlier[-1])
            and not word_list("units").isdisjoint((cue.word, *bases(cue.word, "s")))
        ):
            yield replace(cue, glued=True)
        elif cue.word in earlier and cue.style == PLAIN and cue.word.isalpha() and _is_echo(cues, place):
            yield replace(cue, required=False)
        else:
            yield cue


def _is_echo(cues: list[Cue], place: int) -> bool:
    word = cues[place].word
    if word in word_list("negations"):
        return cues[place - 1].word == word
    return (
        word in word_list("pronouns", "question-words")
        or cues[place - 1].word == word
        or word in ("can", "must")
    )
