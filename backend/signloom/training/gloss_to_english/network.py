"""An encoder-decoder transformer whose every step copies a cue, in some form, or adds a small word."""

from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.language.cues import FORMS
from signloom.language.vocabulary import Vocabulary
from signloom.training.text.layers import (
    MASKED,
    Attention,
    Distances,
    Encoder,
    FeedForward,
    Size,
    Words,
    padding_bias,
)

POINTER_DEPTH = 64


class Decoder(nn.Module):
    def __init__(self, size: Size, words: Words, added: int) -> None:
        super().__init__()
        self.words, self.distances = words, Distances(size.heads)
        self.last_cue, self.unwritten = (nn.Linear(size.width, size.width, bias=False) for _ in range(2))
        self.own, self.cross = (
            nn.ModuleList(Attention(size) for _ in range(size.decoder_layers)) for _ in range(2)
        )
        self.feed_forward = nn.ModuleList(FeedForward(size) for _ in range(size.decoder_layers))
        self.norm = nn.LayerNorm(size.width)
        self.adding = nn.Linear(size.width, added)
        self.query, self.key = (nn.Linear(size.width, 2 * POINTER_DEPTH) for _ in range(2))
        self.forms = nn.Linear(POINTER_DEPTH, FORMS)
        nn.init.zeros_(self.last_cue.weight)
        nn.init.zeros_(self.unwritten.weight)

    def forward(
        self,
        words: Tensor,
        cues: Tensor,
        unwritten: Tensor,
        past: Tensor,
        memory: Tensor,
        padding: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        """Log probabilities of each step's choices, and the new `past`: layers × batch × steps × width.

        `words` and `cues` are what each step before wrote; `unwritten` is batch × steps × cues.
        """
        pointed = (cues[..., None] == torch.arange(memory.shape[1])).float() @ memory
        states = self.words(words) + self.last_cue(pointed) + self.unwritten(unwritten @ memory / 4)
        places = torch.arange(past.shape[2] + words.shape[1])
        bias = (self.distances(places.shape[0]) + (places > places[:, None]) * MASKED)[:, past.shape[2] :]
        seen = []
        for layer, (own, cross, feed_forward) in enumerate(
            zip(self.own, self.cross, self.feed_forward, strict=True)
        ):
            seen.append(torch.cat([past[layer], cast(Attention, own).norm(states)], 1))
            states = feed_forward(
                cross(own(states, bias, seen[-1]), torch.zeros(()) if padding is None else padding, memory)
            )
        return self._choices(self.norm(states), memory, unwritten), torch.stack(seen)

    def _choices(self, states: Tensor, memory: Tensor, unwritten: Tensor) -> Tensor:
        query, key = self.query(states), self.key(memory)
        pointing = query[..., :POINTER_DEPTH] @ key[..., :POINTER_DEPTH].transpose(1, 2) * POINTER_DEPTH**-0.5
        forms = self.forms(
            functional.relu(query[:, :, None, POINTER_DEPTH:] + key[:, None, :, POINTER_DEPTH:])
        )
        copying = forms + (pointing + (1 - unwritten) * MASKED)[..., None]
        return torch.cat([self.adding(states), copying.flatten(2)], -1).log_softmax(-1)


class WriterNetwork(nn.Module):
    def __init__(self, size: Size, vocabulary: Vocabulary, added: int) -> None:
        super().__init__()
        self.encoder = Encoder(size, vocabulary)
        self.decoder = Decoder(size, self.encoder.words, added)
        self.no_past = size.decoder_layers, 1, 1, size.width  # one blank step, so that no axis is ever empty

    def forward(self, features: Tensor, words: Tensor, cues: Tensor) -> Tensor:
        padding = padding_bias(features)
        # The first step's cue is the mood.
        written = functional.one_hot(cues, features.shape[1]).cumsum(1) > 0
        unwritten = (~written & (padding[:, 0] == 0)).float()
        past = torch.zeros(self.no_past).expand(-1, len(words), -1, -1)
        return self.decoder(words, cues, unwritten, past, self.encoder(features), padding)[0]
