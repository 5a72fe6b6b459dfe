"""Sentences of any language that puts spaces between its words, as a network sees them."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from signloom.language.tables import word_list
from signloom.language.vocabulary import ENDING_BUCKETS, SPECIAL, START, UNKNOWN, Ids

GLUE = "‿"  # starts a mark that follows its word with no space
MARKS = ".,;:!?،؛؟"
STOPS = tuple(".!?؟")


def split_words(sentence: str) -> list[str]:
    """`joined` undoes it."""
    return re.sub(rf"(?<=[^\s{MARKS}])(?=[{MARKS}]+(?:\s|$))", f" {GLUE}", sentence).split()


def joined(words: Iterable[str]) -> str:
    return " ".join(words).replace(f" {GLUE}", "").removeprefix(GLUE)


def source_words(sentence: str) -> list[str]:
    """The mark of a sentence's start, then its words, however they were capitalised and spaced."""
    plain = unicodedata.normalize("NFKC", sentence).replace("’", "'").lower()
    return [SPECIAL[START], *(word.removeprefix(GLUE) for word in split_words(plain))]


def sentences(passage: str, longest: int) -> Iterator[str]:
    """A passage cut at its stops and line ends, and wherever it runs past `longest` words."""
    for line in passage.splitlines():
        words: list[str] = []
        for word in line.split():
            words.append(word)
            if word.endswith(STOPS) or len(words) == longest:
                yield " ".join(words)
                words = []
        if words:
            yield " ".join(words)


def denies(text: str) -> bool:
    """Whether English, or a gloss in English labels, holds a negation."""
    words = re.findall(r"[\w']+", text.lower().replace("’", "'"))
    return any(word in word_list("negations") or word.endswith(("n't", "cannot")) for word in words)


class WordList:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(dict.fromkeys((*SPECIAL, *words)))
        # A word that merely looks like the padding must not be taken for it.
        self._ids = {word: index for index, word in enumerate(self.words) if index}

    def index(self, word: str) -> int:
        return self._ids.get(word, UNKNOWN)

    def features(self, words: Sequence[str]) -> Ids:
        """Words × (word, ending, beginning). Its two ends tell the class of a word never seen."""
        return np.array([(self.index(word), *_ends(word)) for word in words], np.int64)


@lru_cache(maxsize=50_000)
def _ends(word: str) -> tuple[int, ...]:
    return tuple(zlib.crc32(end.encode(errors="replace")) % ENDING_BUCKETS for end in (word[-3:], word[:2]))
