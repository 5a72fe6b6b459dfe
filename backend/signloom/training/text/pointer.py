"""The network that `language/stage.py` serves: each step copies a cue, in some form, or adds a word."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.adapters.layers import MASKED, DecoderLayers
from signloom.adapters.shape import Shape
from signloom.language.stage import DECODER_FILE, ENCODER_FILE, SETTINGS_FILE
from signloom.training.export import export_network
from signloom.training.text.layers import padding_bias

POINTER_DEPTH = 64


class Decoder(nn.Module):
    def __init__(self, shape: Shape, words: nn.Module, adding: nn.Module, forms: int) -> None:
        """`words` embeds the word before, and `adding` scores the words that may be added."""
        super().__init__()
        self.words, self.adding, self.layers = words, adding, DecoderLayers(shape)
        self.last_cue, self.unwritten = (nn.Linear(shape.width, shape.width, bias=False) for _ in range(2))
        self.query, self.key = (nn.Linear(shape.width, 2 * POINTER_DEPTH) for _ in range(2))
        self.forms = nn.Linear(POINTER_DEPTH, forms)
        nn.init.zeros_(self.last_cue.weight)
        nn.init.zeros_(self.unwritten.weight)

    def forward(
        self,
        words: Tensor,
        cues: Tensor,
        unwritten: Tensor,
        past: Tensor,
        memory: Tensor,
        priors: Tensor | None = None,
        padding: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        """Log probabilities of each step's choices, and the new `past`.

        `words` and `cues` are what each step before wrote, and `unwritten` is batch × steps × cues.
        `priors` is batch × cues × forms, and is added to the forms' scores.
        """
        pointed = (cues[..., None] == torch.arange(memory.shape[1], device=cues.device)).float() @ memory
        states = self.words(words) + self.last_cue(pointed) + self.unwritten(unwritten @ memory / 4)
        states, past = self.layers(states, past, memory, padding)
        query, key = self.query(states), self.key(memory)
        pointing = query[..., :POINTER_DEPTH] @ key[..., :POINTER_DEPTH].transpose(1, 2) * POINTER_DEPTH**-0.5
        forms = self.forms(
            functional.relu(query[:, :, None, POINTER_DEPTH:] + key[:, None, :, POINTER_DEPTH:])
        )
        copying = forms + (pointing + (1 - unwritten) * MASKED)[..., None]
        if priors is not None:
            copying = copying + priors[:, None]
        return torch.cat([self.adding(states), copying.flatten(2)], -1).log_softmax(-1), past


class PointerNetwork(nn.Module):
    def __init__(self, encoder: nn.Module, decoder: Decoder, takes_priors: bool = False) -> None:
        super().__init__()
        self.encoder, self.decoder, self.takes_priors = encoder, decoder, takes_priors

    def forward(self, words: Tensor, cues: Tensor, features: Tensor, *priors: Tensor) -> Tensor:
        padding = padding_bias(features)
        # The first step's cue is the one that stands for the whole sentence.
        written = functional.one_hot(cues, features.shape[1]).cumsum(1) > 0
        unwritten = (~written & (padding[:, 0] == 0)).float()
        past, memory = self.decoder.layers.no_past(len(words)), self.encoder(features, *priors)
        return self.decoder(words, cues, unwritten, past, memory, *priors, padding=padding)[0]

    def export(self, out: Path, added: Sequence[str]) -> None:
        beams, cues, no_past = 2, 5, self.decoder.layers.no_past(1)
        (out / SETTINGS_FILE).write_text(json.dumps({"added": added, "past": no_past.shape}) + "\n")
        priors = (
            {"priors": torch.zeros(1, cues, self.decoder.forms.out_features)} if self.takes_priors else {}
        )
        source = {"features": torch.ones(1, cues, 3, dtype=torch.int64), **priors}
        export_network(self.encoder, source, {name: [1] for name in source}, out / ENCODER_FILE)
        inputs = {
            "words": torch.ones(beams, 1, dtype=torch.int64),
            "cues": torch.ones(beams, 1, dtype=torch.int64),
            "unwritten": torch.ones(beams, 1, cues),
            "past": no_past.repeat(1, beams, 3, 1),
            "memory": torch.zeros(1, cues, no_past.shape[-1]),
        }
        varying = {"words": [0], "cues": [0], "unwritten": [0, 2], "past": [1, 2], "memory": [1]}
        varying |= {name: [1] for name in priors}
        export_network(self.decoder, inputs | priors, varying, out / DECODER_FILE)
