"""Text as people type it, cut into sentences of plain words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from anyascii import anyascii

from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_TEXT_LENGTH
from signloom.language.number_words import is_number_word, read_number
from signloom.language.tables import capitalised, rows

MAX_WORDS = 40  # the longest sentence that the glosser learns from
CONTEXT = 12  # characters on each side that can change what a symbol means
STOPS, PAUSES = frozenset(".!?"), frozenset(",;:")
# Words that are a number only in some uses ("which one", "wait a second"), so they stay words when alone.
LONE_WORDS = ("one", "first", "second", "third")

# Two round numbers, as in "500-1000 mg", are a range.
COUNTRY_CODE = r"\+?\d{1,2}[-. ](?=\(?\d{3}\D{1,2}\d{3}\D)"
PHONE = rf"(?!\d\d0-\d\d\d0\b)(?:{COUNTRY_CODE})?" + r"(?:\(\d{3}\)\ ?|\d{3}[-. ])?\d{3}-\d{4}(?!\d)"
DIGIT_GROUPS = r"\d{3}[. ]\d{3}[. ]\d{4}(?!\d)|\d{3,}(?:-\d{2,}){2,}"
DATE = r"(?:\d{4}-\d\d-\d\d|\d{1,2}[-/.]\d{1,2}[-/.]\d{4}|\d{1,2}/\d{1,2}/\d\d)(?!\d)"
AMOUNT = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"
NUMBER = rf"""{PHONE} | {DIGIT_GROUPS} | {DATE} | \d{{1,2}}:[0-5]\d(?!\d) | \d+/\d+ | \d+(?:st|nd|rd|th)\b
    | \$(?:{AMOUNT})(?![\d.,]*\ [mb]illion) | (?:(?<![\w%)])-)?(?:{AMOUNT})"""
TOKEN = re.compile(
    rf"""(?P<address>[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+ | (?:https?://|www\.)\S*\w)
    | (?P<number>{NUMBER})
    | (?P<month>(?:jan|feb|mar|apr|ju[nl]|aug|sept?|oct|nov|dec)\.?(?=\ \d))
    | (?P<word>(?:mrs?|ms|dr|prof|st|jr|vs|etc)\. | (?:[^\W\d_]\.){{2,}} | w/o\b | w/ | and/or
        | [^\W\d_][^\W_]*(?:['-][^\W_]+)*)
    | (?P<line>\n\s*\n | \n(?=[^\S\n]*(?-i:[^a-z\s])))
    | (?P<mark>[.!?]+ | -- | \S)""",
    re.VERBOSE | re.IGNORECASE,
)
CLITIC = re.compile(r"(.+?)(n't|'s|'m|'re|'ve|'ll|'d)", re.IGNORECASE)
TYPOGRAPHY = {
    **dict.fromkeys(map(ord, "\u2018\u2019\u02bc\u00b4`"), "'"),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2212"), "-"),
    **{ord("\u2014"): "--", ord("\u2044"): "/", ord("\u3002"): "."},
}


@dataclass(frozen=True, slots=True)
class Word:
    text: str  # in ASCII, with short forms written out and numbers in digits
    typed: str  # the whole word that it is part of: "don't" for "do" and "n't"
    start: int  # where `typed` stands in the passage

    @property
    def key(self) -> str:
        return self.text.lower()

    @property
    def is_number(self) -> bool:
        return self.text.lstrip("$+-(.")[:1].isdigit() and "@" not in self.text

    @property
    def is_mark(self) -> bool:
        return self.text in STOPS or self.text in PAUSES


def read_passage(text: str) -> tuple[list[list[Word]], list[Word]]:
    """`split_sentences` for a user's text, which must be English with something to sign."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TooLargeError(f"The text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}.")
    if not text.strip():
        raise InputError("The text is empty. Type some English to sign.")
    sentences, unreadable = split_sentences(text)
    foreign = sum(_is_foreign(letter) for word in unreadable for letter in word.typed)
    if foreign > sum(letter.isalpha() for words in sentences for word in words for letter in word.text):
        raise InputError(
            "This text is in another script. Signloom translates English, written in Latin letters."
        )
    if not sentences:
        raise InputError("The text has no words or numbers to sign.")
    return sentences, unreadable


def split_sentences(text: str) -> tuple[list[list[Word]], list[Word]]:
    """The sentences of a passage, and what cannot be put into words: emoji and other scripts."""
    sentences: list[list[Word]] = [[]]
    unreadable = []
    for word in _words(_tidy(text)):
        if not word.text:
            unreadable.append(word)
        elif word.text != "\n" and (sentences[-1] or not word.is_mark):
            sentences[-1].append(word)
        if word.text in STOPS or word.text == "\n":
            sentences.append([])
    return [part for words in sentences if words for part in _shortened(_with_digits(words))], unreadable


def _is_foreign(letter: str) -> bool:
    return letter.isalpha() and not unicodedata.name(letter, "").startswith(("LATIN", "MODIFIER"))


def _tidy(text: str) -> str:
    text = re.sub(r"\x1b\[[\d;]*m", "", text)  # a terminal's colours, whose digits are no numbers
    if text.isascii():
        return text.replace("`", "'")
    # Spaced first, or 1½ would become 11/2. Invisible characters must not cut a word in two.
    kinds = {"No": " {} ", "Cf": "", "Cs": ""}
    text = "".join(kinds.get(unicodedata.category(letter), "{}").format(letter) for letter in text)
    text = unicodedata.normalize("NFKC", text.translate(TYPOGRAPHY)).translate(TYPOGRAPHY)
    return "".join(
        str(unicodedata.decimal(letter, letter))
        for letter in text
        if not unicodedata.category(letter).startswith("M")
    )


def _words(text: str) -> Iterator[Word]:
    for match in TOKEN.finditer(text):
        typed, start = match[0], match.start()
        before, after = text[max(0, start - CONTEXT) : start], text[match.end() : match.end() + CONTEXT]
        if match.lastgroup == "line":
            parts = ["\n"]
        elif match.lastgroup == "month":
            parts = _short_forms()[typed[:3].lower() + "."]
        elif (meant := _in_context(before, typed, after)) is not None:
            parts = meant
        elif typed.lower() in _short_forms():
            parts = _short_forms()[typed.lower()]
        else:
            parts = _mark(typed) if match.lastgroup == "mark" else _plain(typed)
        yield from (Word(part, typed, start) for part in parts)


def _in_context(before: str, typed: str, after: str) -> list[str] | None:
    """The words for something whose meaning depends on its neighbours, or None for anything else."""
    counted = before[-1:].isdigit()
    match typed:
        case "-" if counted and after[:1].isdigit():
            return ["to"]
        case "/" if after[:1].isalpha():
            return ["per" if re.search(r"\d\s?[^\s/]*$", before) else "or"]
        case "x" if counted:
            return ["times"]
        case "'" if counted and after[:1].isdigit():
            return ["feet"]
        case "#" if not after.lstrip()[:1].isdigit():
            return []
        case "US" if not (before + after).isupper() and (before + after).strip(" .!?"):
            return ["USA"]
        case "U":
            return [typed]
        case "a.m." | "p.m." if opener := re.match(r" ([A-Z]\w*)", after):
            return [
                typed.replace(".", ""),
                *["."] * (opener[1] == "I" or opener[1].lower() not in capitalised()),
            ]
    return None


def _mark(typed: str) -> list[str]:
    if typed[0] in STOPS:
        return ["?" if "?" in typed else typed[0]]
    if typed in PAUSES or typed in ("--", "(", ")"):
        return [typed if typed in PAUSES else ","]
    return [""] if unicodedata.category(typed[0]) in ("So", "Sc", "Sm") else []


def _plain(typed: str) -> list[str]:
    if not typed.isascii():
        if any(map(_is_foreign, typed)):
            return [""]
        typed = re.sub(r"[^\w'@.-]", "", anyascii(typed))
        if not typed[:1].isalpha():
            return [""]
    if clitic := CLITIC.fullmatch(typed):
        return [*(_short_forms().get(clitic[1].lower()) or _plain(clitic[1])), clitic[2].lower()]
    parts = typed.split("-")
    counts = any(is_number_word(part.lower()) or part.lower() in ("no", "not", "never") for part in parts)
    return parts if counts and typed[0].isalpha() and "@" not in typed else [typed]


@cache
def _short_forms() -> dict[str, list[str]]:
    return {row["typed"].lower(): row["words"].split() for row in rows("short-forms", "typed", "words")}


def _with_digits(words: list[Word]) -> list[Word]:
    keys = [word.key for word in words]
    merged, place = [], 0
    while place < len(words):
        digits, used = read_number(keys[place : place + 16]) if is_number_word(keys[place]) else ("", 0)
        scales = place > 0 and words[place - 1].is_number and keys[place].endswith("illion")  # 2.5 million
        if used > 1 or (used and keys[place] not in LONE_WORDS and not scales):
            typed = " ".join({word.start: word.typed for word in words[place : place + used]}.values())
            merged.append(Word(digits, typed, words[place].start))
        else:
            merged.append(words[place])
        place += used or 1
    return merged


def _shortened(words: list[Word]) -> Iterator[list[Word]]:
    """An overlong sentence in parts, cut where a clause is likeliest to end."""
    while len(words) > MAX_WORDS:
        cut = max(range(MAX_WORDS // 4, MAX_WORDS), key=lambda place: (_break_strength(words, place), place))
        yield words[:cut]
        words = words[cut:]
    yield words


def _break_strength(words: list[Word], place: int) -> int:
    before, after = words[place - 1], words[place]
    if after.is_mark or before.is_number or before.start == after.start:
        return -1
    return 4 * (before.text == ";") + 2 * before.is_mark + (after.key in ("and", "but", "so", "because"))
