"""The forms in which a source word may be written, and how often each was in training.

A form is the word after one of a few common edits (`taking` to TAKE), or else one of its readings: the
words that it was aligned with (`went` to GO). Edits also serve for words that were never seen.
"""

from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from signloom.core.animation import Floats

CASES = {"lower": str.lower, "upper": str.upper, "title": str.title}
SHORTEST_STEM = 2
# As good as this many sightings: an edit that gives a word of the target language, and any other edit.
KNOWN_EDIT, OTHER_EDIT = 0.3, 0.02
IMPOSSIBLE = -1e4


class Edit(NamedTuple):
    old_front: str
    old_back: str
    front: str
    back: str
    case: str

    @classmethod
    def between(cls, word: str, target: str) -> Self | None:
        """The edit that keeps their longest shared stretch, if that is at least half of `word`."""
        at, to, size = SequenceMatcher(None, word, target.lower()).find_longest_match()
        if size < min(len(word), max(SHORTEST_STEM, len(word) / 2)):
            return None
        edits = (cls(word[:at], word[at + size :], target[:to], target[to + size :], case) for case in CASES)
        return next((edit for edit in edits if edit.applied(word) == target), None)

    def applied(self, word: str) -> str:
        """Empty if the edit does not fit the word."""
        stem = word[len(self.old_front) : len(word) - len(self.old_back)]
        fits = stem and word == self.old_front + stem + self.old_back
        return self.front + CASES[self.case](stem) + self.back if fits else ""


@dataclass(frozen=True)
class Entry:
    forms: tuple[str, ...]  # empty where there is none
    places: dict[str, int]  # of each form
    counts: Floats  # how often the word was written in each
    guesses: Floats  # added to the counts
    seen: int

    def priors(self, learned: bool = False, written: int | None = None) -> Floats:
        """Log shares. A sentence that was `learned` from leaves itself out, and so looks like a new one."""
        counts = self.counts.copy()
        if learned and written is not None:
            counts[written] = max(0, counts[written] - 1)
        shares = (counts + self.guesses) / (max(0, self.seen - learned) + 1)
        return np.log(shares, out=np.full_like(shares, IMPOSSIBLE), where=shares > 0)


class Lexicon:
    def __init__(
        self,
        edits: list[list[str]] | list[Edit],
        readings: int,
        seen: dict[str, int],
        links: dict[str, dict[str, int]],
        targets: list[str],
    ) -> None:
        """`links` has each word's alignments, commonest first. `targets` are those seen more than once."""
        self.saved = {"edits": edits, "readings": readings, "seen": seen, "links": links, "targets": targets}
        self._edits, self._seen, self._links = [Edit(*edit) for edit in edits], seen, links
        self._readings, self._targets = readings, set(targets)
        self.forms = max(1, len(edits) + readings)
        self.entry = lru_cache(maxsize=50_000)(self._entry)

    def _entry(self, word: str) -> Entry:
        places: dict[str, int] = {}
        links = self._links.get(word, {})
        forms = [""] * self.forms
        counts, guesses = np.zeros((2, self.forms), np.float32)
        for place, edit in enumerate(self._edits):
            if (form := edit.applied(word)) and places.setdefault(form, place) == place:
                guesses[place] = KNOWN_EDIT if form in self._targets else OTHER_EDIT
        readings = [target for target in links if target not in places][: self._readings]
        places |= {target: place for place, target in enumerate(readings, len(self._edits))}
        for form, place in places.items():
            forms[place], counts[place] = form, links.get(form, 0)
        return Entry(tuple(forms), places, counts, guesses, self._seen.get(word, 0))
