"""Training the shipped writer's kind of network from scratch, on any pair of languages."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.adapters.layers import EncoderLayers, embedding
from signloom.adapters.seq2seq.scratch import LEXICON_FILE
from signloom.adapters.seq2seq.words import source_words, split_words
from signloom.language.vocabulary import END, ENDING_BUCKETS, UNKNOWN
from signloom.training.seq2seq.alignment import Aligned
from signloom.training.seq2seq.examples import Example, Labeller, learn_lexicon
from signloom.training.seq2seq.options import Network, Options
from signloom.training.text.batches import NO_LABEL, padded
from signloom.training.text.layers import padding_bias
from signloom.training.text.pointer import Decoder, PointerNetwork

CACHED_EXAMPLES = 50_000
ROUNDED_TO = 4  # cues. A CPU compiles its 16-bit products anew for each shape, so shapes should be few.
SCALE = 8  # tables start small, as an output layer should, and are scaled up where they are read


class Words(nn.Module):
    def __init__(self, rows: int, network: Network) -> None:
        super().__init__()
        self.table = embedding(rows, network)

    def forward(self, words: Tensor) -> Tensor:
        return SCALE * self.table(words)


class Adding(nn.Module):
    """Scores the first words of the table by the rows that also embed them."""

    def __init__(self, words: Words, added: int) -> None:
        super().__init__()
        self.words, self.bias = words, nn.Parameter(torch.zeros(added))

    def forward(self, states: Tensor) -> Tensor:
        return functional.linear(states, self.words.table.weight[: len(self.bias)], self.bias)


class Encoder(nn.Module):
    def __init__(self, words: Words, forms: int, network: Network) -> None:
        super().__init__()
        self.words, self.forms = words, nn.Linear(forms, network.width, bias=False)
        self.endings, self.beginnings = (embedding(ENDING_BUCKETS, network) for _ in range(2))
        self.layers = EncoderLayers(network)

    def forward(self, features: Tensor, priors: Tensor) -> Tensor:
        ends = self.endings(features[..., 1]) + self.beginnings(features[..., 2])
        states = self.words(features[..., 0]) + SCALE / 2 * ends + self.forms(priors.exp())
        return self.layers(states, padding_bias(features))


class ScratchLearner:
    def __init__(self, options: Options, pairs: Sequence[tuple[str, str]], originals: Aligned) -> None:
        """The lexicon counts only the `originals`. The rest of the pairs were made from those."""
        self._options, shape = options, options.network
        sources, targets = [source_words(pair[0]) for pair in pairs], [split_words(pair[1]) for pair in pairs]
        lexicon = learn_lexicon(originals, shape)
        self._labeller = labeller = Labeller(sources, targets, lexicon, shape)
        self._example = lru_cache(CACHED_EXAMPLES)(self._labelled)
        words = Words(len(labeller.words.words), shape)
        decoder = Decoder(shape, words, Adding(words, len(labeller.added)), lexicon.forms)
        self.network = PointerNetwork(Encoder(words, lexicon.forms, shape), decoder, takes_priors=True)

    def losses(self, pairs: Sequence[tuple[str, str]]) -> Tensor:
        training, options = self.network.training, self._options
        examples = [self._example(*pair, training) for pair in pairs]
        features = padded([example.features for example in examples])
        rounding = (0, 0, 0, -features.shape[1] % ROUNDED_TO)
        features = functional.pad(features, rounding)
        priors = functional.pad(padded([example.priors for example in examples]), rounding)
        words, cues, choices = padded([example.steps for example in examples], NO_LABEL).unbind(-1)
        words, cues = words.clamp(min=0), cues.clamp(min=0)
        if training:
            for ids in (features[..., 0], words):
                ids.masked_fill_(
                    (ids > END) & (torch.rand(ids.shape) < options.network.word_dropout), UNKNOWN
                )
        scores = self.network(words, cues, features, priors).float()
        losses = -scores.gather(2, choices.clamp(min=0)[..., None])[..., 0]
        if training and options.label_smoothing:
            # Only over the added words, because most forms of most cues do not exist.
            losses = losses.lerp(-scores[..., : len(self._labeller.added)].mean(-1), options.label_smoothing)
        return losses[choices != NO_LABEL]

    def export(self, out: Path) -> None:
        saved = {"words": self._labeller.words.words, **self._labeller.lexicon.saved}
        (out / LEXICON_FILE).write_text(json.dumps(saved, ensure_ascii=False), "utf-8")
        self.network.export(out, self._labeller.added)

    def _labelled(self, source: str, target: str, learned: bool) -> Example:
        return self._labeller.example(source_words(source), split_words(target), learned)
