"""A passage of gloss, checked and cut into the sentences that a writer is given."""

from collections.abc import Callable, Iterator, Sequence

from signloom.core.errors import InputError, TooLargeError
from signloom.core.gloss import SPELLED_PREFIX, Face, canonical
from signloom.core.limits import MAX_GLOSSES, MAX_NAME_LENGTH
from signloom.glossary.catalogue import Catalogue
from signloom.glossary.inventory import inventory, listed_english
from signloom.glossary.names import NAME_SIGN, is_name_sign
from signloom.language.cues import NUMBER, POINT, PUNCTUATION, bare, plain_words, spelled_word
from signloom.language.tables import capitalised, word_list

LONGEST = 16  # glosses in one sentence; the writer has learned from few that are longer
DOUBLED_WITHIN = 3  # signs


def in_signers_words(gloss: Sequence[str], now: Catalogue) -> list[str]:
    """The gloss with each taught sign under the English that its signer gave it."""
    names = [canonical(term) for term in gloss]
    return [
        canonical(now.english(name)[0]) + NAME_SIGN * is_name_sign(name)
        if name in now and name not in inventory()
        else name
        for name in names
    ]


def checked_signs(gloss: Sequence[str]) -> list[str]:
    """The terms that name a sign, in canonical form and within the limits."""
    if len(gloss) > MAX_GLOSSES:
        raise TooLargeError(f"There are {len(gloss):,} glosses; the limit is {MAX_GLOSSES}.")
    terms = [canonical(term) for term in gloss]
    if any(len(term) > MAX_NAME_LENGTH for term in terms):
        raise TooLargeError(f"A gloss may have {MAX_NAME_LENGTH} characters. Give one sign in each.")
    signs = [term for term in terms if any(map(str.isalnum, bare(term).removeprefix(SPELLED_PREFIX)))]
    if not signs:
        raise InputError("There are no glosses to translate.")
    if terms[-1] == "?":
        signs[-1] += "?"
    return signs


def write_passage(
    gloss: Sequence[str], face: Sequence[Face], sentence: Callable[[Sequence[str], Sequence[Face]], str]
) -> str:
    """What every writer of ASL does: check the glosses, then define a lone sign or write each `sentence`."""
    signs = checked_signs(gloss)
    if len(signs) == 1:
        return _meaning(signs[0], face)
    *earlier, last = map(_undoubled, _sentences(signs))
    # The face is given once for the passage, so only its last sentence can be said to carry it.
    denied = any(_denies(term) for term in signs)
    faces = [marker for marker in face if not (earlier and denied and marker == "negation")]
    return " ".join([*(sentence(part, ()) for part in earlier), sentence(last, faces)])


def _meaning(term: str, face: Sequence[Face]) -> str:
    name = term.rstrip(PUNCTUATION)
    if letters := spelled_word(term):
        meaning = capitalised().get(letters, letters.title())
    elif name in inventory():
        meaning = listed_english(name)[0]
    elif NUMBER.fullmatch(name.lower()):
        meaning = name.lower()
    else:
        meaning = " ".join(capitalised().get(word, word) for word in plain_words(term)).replace(POINT, "they")
    asks = term.endswith("?") or "wh" in face or "yes-no" in face
    return "not " * ("negation" in face and not _denies(term)) + (meaning or name) + "?" * asks


def _denies(term: str) -> bool:
    return not spelled_word(term) and not word_list("negations").isdisjoint(plain_words(term))


def _undoubled(gloss: list[str]) -> list[str]:
    """ME CAN'T GO CAN'T says CAN'T twice for stress. Two in English would cancel."""
    *before, last = gloss
    if not (_denies(last) and bare(last) in before[-DOUBLED_WITHIN:]):
        return gloss
    return [*before[:-1], before[-1] + "?" * last.endswith("?")]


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
