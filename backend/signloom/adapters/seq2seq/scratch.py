"""A model that was trained from scratch. It runs on the shipped writer's stage, and needs no torch."""

import json
from pathlib import Path

import numpy as np

from signloom.adapters.seq2seq.lexicon import Lexicon
from signloom.adapters.seq2seq.usage import Usage
from signloom.adapters.seq2seq.words import WordList, joined, source_words
from signloom.language.stage import Stage
from signloom.language.vocabulary import END

LEXICON_FILE = "lexicon.json"


class ScratchModel:
    def __init__(self, folder: Path, usage: Usage) -> None:
        saved = json.loads((folder / LEXICON_FILE).read_text("utf-8"))
        self.usage, self._words, self._lexicon = usage, WordList(saved.pop("words")), Lexicon(**saved)
        self._stage = Stage(folder, self._words.index)

    def translate(self, source: str, count: int = 1) -> list[str]:
        words = source_words(self.usage.prepared(source))
        entries = [self._lexicon.entry(word) for word in words]
        choices = np.arange(len(self._stage.added) + len(words) * self._lexicon.forms)
        written = self._stage.write(
            [self._words.features(words), np.array([entry.priors() for entry in entries])],
            [entry.forms for entry in entries],
            # The special words come first, with the end as their last. A sentence has one word at least.
            lambda writing, _: choices >= (END if writing.words else END + 1),
            steps=3 * len(words) + 20,
            width=max(self.usage.beams, count),
            length_penalty=self.usage.length_penalty,
            keep=count,
        )
        return [joined(filter(None, sentence)) for sentence in written]
