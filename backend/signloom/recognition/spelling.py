"""Reading fingerspelling: a small CTC network over one hand, and a word list that only suggests."""

import heapq
import math
import string
from bisect import bisect_left
from collections import defaultdict
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np

from signloom.core.animation import Floats
from signloom.core.network import Network
from signloom.core.paths import MODELS
from signloom.recognition.features import FRAME_RATE, features
from signloom.recognition.motion import left_handedness, mirrored, resampled

NETWORK_FILE, WORDS_FILE = "network.onnx", "words.npz"
LETTERS = string.ascii_uppercase  # the network's classes, after CTC's blank
UNLISTED = 0.1  # chance that a spelled word is not in the list
ENDING = 0.2  # chance that an unlisted word ends after any letter
TRUST = 0.7  # in the network's log-probabilities; neighbouring frames err together
PACES = (2, 3, 4.5, 6.5)  # frames for a letter
UNAIDED = 0.2  # weight of the reading without the word list
BEAM = 16
FAINT = 3e-3  # a letter less likely than this in a frame is not tried there


class WordPrior:
    """The chance of a word, or of the start of one. Any string of letters has some."""

    def __init__(self, words: list[str], chances: Floats) -> None:
        self._words, self._below = words, np.r_[0, chances.cumsum(dtype=float)].tolist()
        self.start = lru_cache(2**14)(self._start)

    def _start(self, letters: str) -> float:
        return self._listed(letters, "[") + UNLISTED * ((1 - ENDING) / len(LETTERS)) ** len(letters)

    def whole(self, letters: str) -> float:
        return self._listed(letters, "A") + ENDING * UNLISTED * ((1 - ENDING) / len(LETTERS)) ** len(letters)

    def _listed(self, letters: str, past: str) -> float:
        first, stop = (bisect_left(self._words, each) for each in (letters, letters + past))
        return (1 - UNLISTED) * (self._below[stop] - self._below[first])


NO_WORDS = WordPrior([], np.zeros(0, np.float32))


class Speller:
    def __init__(self, folder: Path = MODELS / "speller") -> None:
        self._network = Network(folder / NETWORK_FILE)
        with np.load(folder / WORDS_FILE) as saved:
            self.prior = WordPrior(saved["words"].astype(str).tolist(), saved["chances"])

    def read(self, motion: Floats, fps: float) -> list[tuple[str, float]]:
        """The likeliest words, best first, with their chances.

        Slow spelling shows shapes between the letters, so it is read at several brisker paces. A word is
        likely as far as they agree on it, and fully so only if it is read without the word list too.
        """
        frames = max(round(len(motion) / fps * FRAME_RATE), 2)
        count = max(len(plainly(self.letters(motion, frames))), 1)
        found: dict[str, float] = defaultdict(float)
        for pace in PACES:
            letters = self.letters(motion, min(frames, round(count * pace) + 4))
            for prior, share in ((self.prior, 1 - UNAIDED), (NO_WORDS, UNAIDED)):
                for word, chance in likeliest(letters, prior):
                    found[word] += share * chance / len(PACES)
        return sorted(found.items(), key=lambda pair: -pair[1])

    def letters(self, motion: Floats, frames: int) -> Floats:
        """`frames` × (blank and LETTERS) of probabilities, for the dominant hand."""
        motion = resampled(mirrored(motion) if left_handedness(motion) > 0.5 else motion, frames)
        ((logits,),) = self._network(hand_features(motion[None]))
        odds = np.exp(TRUST * (logits - logits.max(axis=1, keepdims=True)))
        return odds / odds.sum(axis=1, keepdims=True)


def plainly(frames: Floats) -> str:
    """Greedy CTC decoding."""
    return "".join(LETTERS[best - 1] for best, _ in groupby(frames.argmax(axis=1)) if best)


def hand_features(motions: Floats) -> Floats:
    """The right hand's, whatever the left one does."""
    alone = motions.copy()
    alone[:, :, 1] = np.nan
    return features(alone)[:, :, 0]


def likeliest(frames: Floats, prior: WordPrior) -> list[tuple[str, float]]:
    """CTC prefix beam search. A prefix has a chance of ending in a blank, and one of ending in a letter."""
    beam = {"": (1.0, 0.0)}
    for blank, *chances in frames.tolist():
        heard = [(letter, chance) for letter, chance in zip(LETTERS, chances, strict=True) if chance > FAINT]
        grown: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for prefix, (rested, held) in beam.items():
            grown[prefix][0] += (rested + held) * blank
            for letter, chance in heard:
                if prefix.endswith(letter):
                    grown[prefix][1] += held * chance
                grown[prefix + letter][1] += (rested + held * (not prefix.endswith(letter))) * chance
        kept = heapq.nlargest(BEAM, grown, key=lambda prefix: sum(grown[prefix]) * prior.start(prefix))
        total = sum(grown[kept[0]]) or 1
        beam = {prefix: (grown[prefix][0] / total, grown[prefix][1] / total) for prefix in kept}
    scores = {word: sum(ends) * prior.whole(word) for word, ends in beam.items() if word}
    total = math.fsum(scores.values()) or 1
    return sorted(((word, score / total) for word, score in scores.items()), key=lambda pair: -pair[1])
