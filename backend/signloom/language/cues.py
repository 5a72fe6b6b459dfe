"""A gloss, in any common notation, as the words that the writer builds its sentence from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby, pairwise

from signloom.core.gloss import SPELLED_PREFIX, Face
from signloom.glossary.inventory import inventory
from signloom.glossary.names import is_name_sign
from signloom.language.inflection import ENDINGS, bases, inflect
from signloom.language.number_words import is_number_word, read_number
from signloom.language.tables import capitalised, choices, rows, word_list
from signloom.language.vocabulary import SPECIAL, UNKNOWN, Ids, Vocabulary
from signloom.language.words import LONE_WORDS

READINGS = 3  # the most other words that one sign may be read as
FORMS = 1 + len(ENDINGS) + READINGS + 1  # as it is, with an ending, as another word, as a name
MOODS = STATEMENT, QUESTION, WH, YES_NO = ("<statement>", "<question>", "<wh>", "<yes-no>")
POINT = "<point>"
PLAIN, SPELLED, UNMARKED_PAST = range(3)
SAME_PERSON = (("i", "me", "my"), ("you", "your"))
PUNCTUATION = "?!.,;:+"  # after a term; + marks a repeated sign
PHONE_DIGITS = 7
NUMBER = re.compile(r"[-$(+.]*\d(?:[\d\s.,:/()-]*\d)?(?:st|nd|rd|th|%)?")
CLOCK = re.compile(r"(?:[1-9]|1[0-2])(?::\d\d)?")


@dataclass(frozen=True, slots=True)
class Cue:
    word: str  # as the network sees it
    forms: tuple[str, ...]  # the ways it may be written, by `FORMS`; empty where there is none
    style: int = PLAIN
    required: bool = True
    glued: bool = False  # must be written straight after the cue before it
    active: bool = False  # a verb that would mean something else after "be"


def read_cues(gloss: Sequence[str], face: Sequence[Face], vocabulary: Vocabulary) -> list[Cue]:
    """The mood of the sentence, then its words."""
    cues = [cue for term in _with_digit_strings(gloss) for cue in _term_cues(term, vocabulary)]
    words = [cue.word for cue in cues]
    if "negation" in face and word_list("negations").isdisjoint(words):  # a head shake alone denies
        cues.append(_cue("not", vocabulary))
    if "condition" in face and word_list("condition-words").isdisjoint(words):
        cues.insert(0, _cue("if", vocabulary))
    if "year" not in words and "years" not in words and any(map(_is_age, pairwise(words))):
        cues.append(replace(_cue("year", vocabulary), required=False))
    asked = QUESTION if gloss[-1].endswith("?") else STATEMENT
    mood = WH if "wh" in face else YES_NO if "yes-no" in face else asked
    return [Cue(mood, ("",) * FORMS, required=False), *_in_context(cues)]


def features(cues: Sequence[Cue], vocabulary: Vocabulary) -> Ids:
    encoded = vocabulary.encode([cue.word for cue in cues], [cue.style for cue in cues])
    encoded[[cue.style == SPELLED and cue.word in word_list("names") for cue in cues], 0] = UNKNOWN
    return encoded


def bare(term: str) -> str:
    """A term without punctuation, sense or marks of repetition."""
    return re.sub(r"(?<=.)\([a-z-]+\)$", "", term.rstrip(PUNCTUATION).strip('"[]'))


def spelled_word(term: str) -> str:
    """The word of fs-ZOE, #JOB, Z-O-E or the name sign ZOE(name), in lower case. Empty for any other term."""
    text = bare(term).lower()
    letters = text.removeprefix(SPELLED_PREFIX).lstrip("#")
    if re.fullmatch(r"[a-z](-[a-z])+", letters):
        return letters.replace("-", "")
    return letters if letters != text or is_name_sign(term.rstrip(PUNCTUATION)) else ""


def plain_words(term: str) -> list[str]:
    """The English words in a sign's label. Of labels for one sign, as in HURT/PAIN, the first counts."""
    text = bare(term).lower()
    if text in _notation():
        return _notation()[text]
    words = []
    for part in filter(None, text.split("-")):
        label = part if part in _notation() else re.sub(r"(?<=[a-z])(/[a-z']+)+$", "", part)
        words += _notation().get(label) or label.replace("n't", " not").split()
    return words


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


def _with_digit_strings(gloss: Sequence[str]) -> Iterator[str]:
    """9 1 1 stays in one piece, and a phone number is written without spaces."""
    for are_digits, group in groupby(gloss, lambda term: len(term) == 1 and term.isdigit()):
        terms = list(group)
        gap = "" if len(terms) >= PHONE_DIGITS else " "
        yield from [gap.join(terms)] if are_digits and len(terms) > 2 else terms


@lru_cache(maxsize=50_000)
def _term_cues(term: str, vocabulary: Vocabulary) -> tuple[Cue, ...]:
    text = bare(term).lower()
    comma = (_cue(",", vocabulary),) * term.endswith((",", ";"))
    if letters := spelled_word(term):
        return _cue(letters, vocabulary, SPELLED), *comma
    if NUMBER.fullmatch(text):
        return _cue(text, vocabulary), *comma
    hyphenated = text in vocabulary and text.upper() not in inventory()  # X-RAY, but not ICE-CREAM
    words = [text] if hyphenated and text not in _notation() else plain_words(term)
    active = term.rstrip(PUNCTUATION).lower() in word_list("never-after-be")
    cues = [replace(_cue(word, vocabulary), active=active) for word in words]
    # An unknown word takes no ending inside a sign's name: ZORB-BALL is no "zorbed ball".
    cues[:-1] = [
        cue if cue.word in vocabulary else replace(cue, forms=_forms(cue.forms[0], last=cue.forms[-1]))
        for cue in cues[:-1]
    ]
    # ICE-CREAM stays whole, while English may pull NOT-YET or HELP-ME apart.
    loose = word_list("writer-adds", "negations", "question-words", "pronouns", "writer-may-drop")
    if loose.isdisjoint(words[:1] + words[-1:]):
        cues[1:] = [replace(cue, glued=True) for cue in cues[1:]]
    return *cues, *comma


def _cue(word: str, vocabulary: Vocabulary, style: int = PLAIN) -> Cue:
    if style == PLAIN and is_number_word(word) and word not in LONE_WORDS:
        return Cue(read_number([word])[0], _forms(word))
    if NUMBER.fullmatch(word):
        return Cue(word, _forms(word))
    written = capitalised().get(word, word)
    inflects = word.isalpha() and word not in word_list("negations")
    endings = [inflect(written, ending) if inflects else "" for ending in ENDINGS]
    if word not in vocabulary or word in SPECIAL or style == SPELLED:  # perhaps a name: every letter stays
        countable = style == PLAIN or (word in vocabulary and word not in word_list("names"))
        endings = [form if countable and form.startswith(written) else "" for form in endings]
        named = capitalised().get(word, word.title())
        return Cue(word, _forms(written, *endings[: 1 if style == SPELLED else None], last=named), style)
    others = (capitalised().get(other, other) for other in readings().get(word, ()))
    forms = _forms("they" if word == POINT else written, *endings, *others)
    return Cue(word, forms, required=word not in word_list("writer-may-drop"))


def _forms(*first: str, last: str = "") -> tuple[str, ...]:
    return *first, *[""] * (FORMS - 1 - len(first)), last


def _is_age(words: tuple[str, str]) -> bool:
    return any(word in ("old", "age") for word in words) and any(word.isdigit() for word in words)


def _in_context(cues: list[Cue]) -> Iterator[Cue]:
    """A number keeps its unit. A repeated pronoun, or a sign said twice for stress, is written once."""
    for place, cue in enumerate(cues):
        earlier = [other.word for other in cues[:place]]
        if earlier[-1:] == ["1"] and cue.style == PLAIN:  # never "1 cats"
            cue = replace(cue, forms=(cue.forms[0], "", *cue.forms[2:]))
        if (
            earlier
            and NUMBER.fullmatch(earlier[-1])
            and not word_list("units").isdisjoint((cue.word, *bases(cue.word, "s")))
        ):
            yield replace(cue, glued=True)
        elif _announces_clock(cues[place:]) or (cue.style == PLAIN and _is_echo(cue.word, earlier)):
            yield replace(cue, required=False)
        else:
            yield cue


def _announces_clock(cues: Sequence[Cue]) -> bool:
    """The TIME of TIME 3 needs no English word."""
    return cues[0].word == "time" and any(CLOCK.fullmatch(cue.word) for cue in cues[1:2])


def _is_echo(word: str, earlier: Sequence[str]) -> bool:
    if word.isalpha() and word in earlier[-1:]:
        return True
    person = next((words for words in SAME_PERSON if word in words), (word,))
    copied = word in word_list("pronouns", "question-words") or word in ("can", "must")
    return copied and any(other in person for other in earlier)
