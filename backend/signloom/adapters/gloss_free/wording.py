"""The words that a gloss-free model writes, and which of them carry content."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from signloom.language.inflection import bases
from signloom.language.tables import word_list
from signloom.language.vocabulary import SPECIAL, UNKNOWN

WORD = re.compile(r"\w+(?:(?:['-]|(?<=\d)[.,:](?=\d))\w+)*|[.,?!]")
CLITIC = re.compile(r"'(?:s|m|re|ve|ll|d)$")
BLANK = 0  # CTC's, and the stem of a word that carries no content


def words_of(text: str) -> list[str]:
    return WORD.findall(text.lower().replace("’", "'"))


@dataclass(frozen=True)
class Wording:
    words: tuple[str, ...]
    stems: tuple[str, ...]  # the content words without their endings, after the blank
    stem_of: tuple[int, ...]  # for each word

    @classmethod
    def of(cls, texts: Iterable[str], most: int) -> Self:
        counts = Counter(word for text in texts for word in words_of(text))
        words = sorted(counts, key=lambda word: (-counts[word], word))[:most]
        known = set(words)
        found = [""] * len(SPECIAL) + [_stem(word, known) for word in words]
        stems = {stem: place for place, stem in enumerate(dict.fromkeys(found))}
        return cls((*SPECIAL, *words), tuple(stems), tuple(stems[stem] for stem in found))

    def encode(self, text: str) -> list[int]:
        return [self._places.get(word, UNKNOWN) for word in words_of(text)]

    def content(self, words: Sequence[int]) -> list[int]:
        return [self.stem_of[word] for word in words if self.stem_of[word] != BLANK]

    def text(self, words: Sequence[int]) -> str:
        text = re.sub(r" (?=[.,?!])", "", " ".join(self.words[word] for word in words))
        return re.sub(r"(?:^|(?<=[.?!] ))\w|\bi\b", lambda match: match[0].upper(), text)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self.words)}


def _stem(word: str, known: set[str]) -> str:
    word = CLITIC.sub("", word)
    if word in word_list("omissible") or not word[0].isalnum():
        return ""
    return next((base for base in bases(word, "s", "ing", "past") if len(base) > 2 and base in known), word)
