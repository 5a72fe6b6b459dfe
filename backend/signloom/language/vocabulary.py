"""Words as the networks see them, in training and in service alike."""

import re
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from signloom.core.errors import SignloomError

Ids = NDArray[np.int64]

FILE = "vocabulary.txt"
PAD, UNKNOWN, START, END = range(4)
SPECIAL = ("<pad>", "<unknown>", "<start>", "<end>")
ENDING_BUCKETS = 1024  # the last three letters tell the class of a word never seen
NUMBER_SHAPES = {
    "<one>": "1",
    "<hour>": r"[2-9]|1[0-2]",
    "<year>": r"1[1-9]\d\d|20\d\d",
    "<tens>": r"\d\d?",
    "<hundreds>": r"\d{3,4}",
    "<digits>": r"\d+",
    "<ordinal>": r"\d+(st|nd|rd|th)",
    "<money>": r"\$.*",
    "<clock>": r"\d+:\d+",
    "<amount>": r"-?[\d,]*\.?\d+",
    "<slashed>": r"\d+/.*",
    "<phone>": r"[\d(+][^a-z]*",
}
_SHAPES = re.compile("|".join(f"(?P<{name[1:-1]}>{pattern})" for name, pattern in NUMBER_SHAPES.items()))
STYLES = 4  # what each network says of a word besides: capitalised, spelled, part of a compound


def entry(word: str) -> str:
    """A word in lower case, or for a number only its shape, so that no network can change a value."""
    word = word.lower()
    shape = None if word[:1].isalpha() else _SHAPES.fullmatch(word)
    return f"<{shape.lastgroup}>" if shape else word


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(dict.fromkeys((*SPECIAL, *NUMBER_SHAPES, *words)))
        self._ids = {word: index for index, word in enumerate(self.words)}

    @classmethod
    def load(cls, model: Path) -> Self:
        if not (model / FILE).exists():
            raise SignloomError(f"{model} holds no trained text model: it has no {FILE}.")
        return cls((model / FILE).read_text("utf-8").splitlines())

    def save(self, model: Path) -> None:
        (model / FILE).write_text("\n".join(self.words) + "\n", "utf-8")

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self._ids

    def index(self, word: str) -> int:
        return self._ids.get(entry(word), UNKNOWN)

    def encode(self, words: Sequence[str], styles: Sequence[int]) -> Ids:
        """Words × (word, ending, style)."""
        endings = (zlib.crc32(entry(word)[-3:].encode(errors="replace")) % ENDING_BUCKETS for word in words)
        return np.array(list(zip(map(self.index, words), endings, styles, strict=True)), np.int64)
