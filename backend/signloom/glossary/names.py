"""Names, English and labels as people type them."""

import re
import unicodedata

from signloom.core.errors import InputError
from signloom.core.gloss import SPELLED_PREFIX, canonical, fold_accents
from signloom.core.limits import MAX_NAME_LENGTH, MAX_PHRASE_WORDS

NAME_SIGN = "(name)"
VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".webm", ".mkv", ".avi", ".gif")
SUFFIXES = (*VIDEO_SUFFIXES, ".pose", ".msgpack")

_ENDING = re.compile(
    rf"(?<=\S)( - copy| ?\(\d+\)|[!?]|{'|'.join(map(re.escape, SUFFIXES))})+$", re.IGNORECASE
)
_APOSTROPHES = str.maketrans("‘’`\N{MODIFIER LETTER APOSTROPHE}\N{ACUTE ACCENT}", "'''''")
_BETWEEN_WORDS = re.compile(r'[\s_\-–—(),!?;"“”]+')


def typed_name(typed: str) -> str:
    """In gloss notation, without what a file's name adds: `Thank_You (2).MP4` is THANK-YOU."""
    if len(typed) > 4 * MAX_NAME_LENGTH:
        raise _too_long("A sign's name")
    bare = _ENDING.sub("", typed.translate(_APOSTROPHES).strip(), 1)
    return re.sub("-{2,}", "-", unicodedata.normalize("NFC", canonical(bare.lower())))


def sign_name(typed: str) -> str:
    """The name under which a sign may be saved."""
    name = typed_name(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise _too_long("A sign's name")
    if name.startswith(SPELLED_PREFIX):
        raise InputError(
            f"A name that starts with {SPELLED_PREFIX} means fingerspelling. Save the sign without it."
        )
    if not re.fullmatch(r"\w[\w'&/.-]*(\(\w[\w'-]*\))?", name) or typed_name(name) != name:
        raise InputError(
            "A sign's name starts with a letter or digit, may hold spaces and - ' & / . and may end "
            "with a meaning in brackets, as in BAT(animal)."
        )
    return name


def is_name_sign(name: str) -> bool:
    return name.endswith(NAME_SIGN)


def plain_english(name: str) -> str:
    """The English that a name spells out."""
    words = name.partition("(")[0].replace("-", " ")
    return words.title() if is_name_sign(name) else words.lower()


def english_key(english: str) -> str:
    """What two ways of typing the same words have in common."""
    if not english.isascii() or "`" in english:
        english = fold_accents(english.translate(_APOSTROPHES))
    return _BETWEEN_WORDS.sub(" ", english.casefold()).strip(" .")


def phrase(typed: str) -> str:
    """An English word or phrase that may be stored."""
    text = label(typed, "An English word or phrase")
    if not any(letter.isalnum() for letter in text):
        raise InputError("An English word or phrase needs a letter or a digit.")
    if len(english_key(text).split()) > MAX_PHRASE_WORDS:
        raise InputError(f"An English phrase may have {MAX_PHRASE_WORDS} words.")
    return text


def label(typed: str, what: str) -> str:
    """One short line of text. `what` names it in an error."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(text) > MAX_NAME_LENGTH:
        raise _too_long(what)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise InputError(f"{what} may hold no control characters.")
    return text


def _too_long(what: str) -> InputError:
    return InputError(f"{what} may have {MAX_NAME_LENGTH} characters.")
