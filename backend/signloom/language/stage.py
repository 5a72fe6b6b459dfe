"""The sequence-to-sequence stage, as it is served.

Its source is a row of cues, of which the first stands for the whole sentence. Each step adds a word from a
list, or writes one form of a cue that is still unwritten.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Floats
from signloom.core.network import Network
from signloom.language.beam import Draft, search
from signloom.language.vocabulary import END, SPECIAL, START

ENCODER_FILE, DECODER_FILE, SETTINGS_FILE = "encoder.onnx", "decoder.onnx", "writer.json"


@dataclass(frozen=True)
class Writing:
    """A sentence so far."""

    words: tuple[str, ...]
    cue: int  # of the last word; 0 for an added one
    unwritten: NDArray[np.bool_]


class Stage:
    def __init__(self, model: Path, index: Callable[[str], int]) -> None:
        """`index` gives a word's place in the network's vocabulary."""
        settings = json.loads((model / SETTINGS_FILE).read_text("utf-8"))
        self.added: list[str] = settings["added"]
        self._index, self._no_past = index, np.zeros(settings["past"], np.float32)
        self._encoder, self._decoder = Network(model / ENCODER_FILE), Network(model / DECODER_FILE)

    def write(
        self,
        source: Sequence[NDArray[Any]],
        forms: Sequence[Sequence[str]],
        allowed: Callable[[Writing, int], NDArray[np.bool_]],
        steps: int,
        costs: Mapping[str, float] | None = None,
        **beam: Any,
    ) -> list[tuple[str, ...]]:
        """The best sentences. The choices are the added words, then the `forms` of each cue.

        `source` is the cues' features and, for a network that takes them, their forms' priors. `allowed` says
        which choices may follow a writing, given the steps that are left. `costs` are taken from the log
        probabilities of some added words.
        """
        features, *priors = (array[None] for array in source)
        (memory,) = self._encoder(features, *priors)
        options, cues = [*self.added, *(form for each in forms for form in each)], np.arange(len(forms))
        writings, past = [Writing((), 0, cues > 0)], self._no_past

        def extended(draft: Draft) -> Writing:
            before, choice = writings[draft.parent], draft.choices[-1]
            cue = max(0, (choice - len(self.added)) // len(forms[0]))
            return Writing((*before.words, options[choice]), cue, before.unwritten & (cues != cue))

        def advance(drafts: Sequence[Draft]) -> Floats:
            nonlocal writings, past
            if taken := len(drafts[0].choices):
                writings, past = list(map(extended, drafts)), past[:, [draft.parent for draft in drafts]]
            scores, past = self._decoder(
                np.array([[self._index(each.words[-1]) if taken else START] for each in writings]),
                np.array([[each.cue] for each in writings]),
                np.array([[each.unwritten] for each in writings], np.float32),
                past,
                memory,
                *priors,
            )
            for word, cost in (costs or {}).items():
                scores[..., self.added.index(word)] -= cost
            return np.where([allowed(each, steps - taken) for each in writings], scores[:, 0], -np.inf)

        drafts = search(advance, self.added.index(SPECIAL[END]), steps, **beam)
        return [tuple(options[choice] for choice in draft.choices) for draft in drafts]
