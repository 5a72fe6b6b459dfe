"""Finding names by any part of their gloss or English, in a time that hardly grows with their number."""

from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher

import numpy as np
from numpy.typing import NDArray

from signloom.glossary.names import english_key

GRAM_BYTES = 5
ROW_BITS = 64 - 8 * GRAM_BYTES
EDGE = b"\n"  # stands before and after each term
NEAR_CANDIDATES = 24
NEAR_ENOUGH = 0.6

Rows = NDArray[np.intp]


class Index:
    """A sorted array. For each place in each name's text it has the bytes there, then the name's row."""

    def __init__(self, names: Iterable[str], english: Callable[[str], Sequence[str]]) -> None:
        self.names = sorted(names)
        self._texts = [
            EDGE + EDGE.join(dict.fromkeys(map(_term, (name, *english(name))))) + EDGE for name in self.names
        ]
        self._lengths = np.array([len(text) for text in self._texts], np.intp)
        text = np.frombuffer(b"".join(self._texts) + bytes(GRAM_BYTES), np.uint8).astype(np.uint64)
        self._grams = np.repeat(np.arange(len(self.names), dtype=np.uint64), self._lengths)
        for offset in range(GRAM_BYTES):
            self._grams |= text[offset : offset + len(self._grams)] << np.uint64(56 - 8 * offset)
        self._grams.sort()

    def search(self, query: str) -> Rows:
        """The rows that hold `query`: as their gloss, as a whole term, at a term's start, then anywhere."""
        if not (term := _term(query)):
            return np.arange(0 if query.strip() else len(self.names))
        whole = self.exactly(query)
        leading, anywhere = self._holding(EDGE + term), self._holding(term)
        listed = np.zeros(len(self.names), bool)
        listed[whole] = True
        leading = leading[~listed[leading]]
        listed[leading] = True
        return np.concatenate([np.array(whole, np.intp), leading, anywhere[~listed[anywhere]]])

    def exactly(self, query: str) -> list[int]:
        """The rows that have `query` as their gloss, then those that have it as an English word or phrase."""
        term = EDGE + _term(query) + EDGE
        return sorted(self._holding(term).tolist(), key=lambda row: not self._texts[row].startswith(term))

    def near(self, name: str, count: int = 5) -> list[str]:
        """The names that look most like one that may be misspelled."""
        term = EDGE + _term(name) + EDGE
        rows, shared = np.unique(
            np.concatenate([self._rows(term[start : start + 3]) for start in range(max(len(term) - 2, 1))]),
            return_counts=True,
        )
        likeness = shared / (self._lengths[rows] + len(term))
        matcher, scored = SequenceMatcher(b=name), []
        for row in rows[np.argsort(-likeness, kind="stable")[:NEAR_CANDIDATES]].tolist():
            matcher.set_seq1(self.names[row].partition("(")[0])
            scored.append((-matcher.ratio(), self.names[row]))
        return [found for score, found in sorted(scored)[:count] if -score >= NEAR_ENOUGH]

    def _holding(self, text: bytes) -> Rows:
        starts = range(max(len(text) - GRAM_BYTES, 0) + 1)
        rarest = min((self._span(text[start : start + GRAM_BYTES]) for start in starts), key=len)
        found = np.zeros(len(self.names), bool)
        found[_rows_of(rarest)] = True
        rows = np.flatnonzero(found)
        if len(text) <= GRAM_BYTES:
            return rows
        return np.array([row for row in rows.tolist() if text in self._texts[row]], np.intp)

    def _rows(self, gram: bytes) -> Rows:
        return _rows_of(self._span(gram))

    def _span(self, gram: bytes) -> NDArray[np.uint64]:
        bounds = np.frombuffer(gram.ljust(8, b"\x00") + gram.ljust(8, b"\xff"), ">u8").astype(np.uint64)
        first, last = self._grams.searchsorted(bounds)
        return self._grams[first:last]


def _rows_of(grams: NDArray[np.uint64]) -> Rows:
    return (grams & np.uint64(2**ROW_BITS - 1)).astype(np.intp)


def _term(text: str) -> bytes:
    return english_key(text).replace("'", "").encode(errors="replace")
