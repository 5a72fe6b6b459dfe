"""ASL gloss to English."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from signloom.core.gloss import Face
from signloom.core.paths import MODELS
from signloom.core.runtime import Network
from signloom.language.beam import search
from signloom.language.cues import STATEMENT, features, read_cues
from signloom.language.passage import write_passage
from signloom.language.typesetting import typeset
from signloom.language.vocabulary import Vocabulary

ENCODER_FILE, DECODER_FILE, SETTINGS_FILE = "encoder.xml", "decoder.xml", "writer.json"


class EnglishWriter(Protocol):
    def english(self, gloss: Sequence[str], face: Sequence[Face] = ()) -> str:
        """The English for glosses in canonical form, signed with these faces."""


class Writer:
    def __init__(self, model: Path = MODELS / "gloss-to-english") -> None:
        self._vocabulary = Vocabulary.load(model)
        settings = json.loads((model / SETTINGS_FILE).read_text("utf-8"))
        self._added, self._no_past = settings["added"], np.zeros(settings["past"], np.float32)
        self._encoder, self._decoder = Network(model / ENCODER_FILE), Network(model / DECODER_FILE)

    def english(self, gloss: Sequence[str], face: Sequence[Face] = ()) -> str:
        return write_passage(gloss, face, self._sentence)

    def _sentence(self, gloss: Sequence[str], face: Sequence[Face]) -> str:
        cues = read_cues(gloss, face, self._vocabulary)
        (memory,) = self._encoder(features(cues, self._vocabulary)[None])
        words = list(
            search(
                cues, self._added, self._vocabulary, lambda *step: self._decoder(*step, memory), self._no_past
            )
        )
        stop = words.pop() if words[-1] in (".", "?") else "."
        return typeset([*words, stop if cues[0].word == STATEMENT else "?"])
