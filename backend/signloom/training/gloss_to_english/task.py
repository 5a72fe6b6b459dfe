"""Teaching the writer English."""

import re
from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.glossary.inventory import inventory
from signloom.language.cues import FORMS, MOODS, POINT, SPELLED, readings
from signloom.language.tables import capitalised
from signloom.language.vocabulary import UNKNOWN
from signloom.training.gloss_to_english.examples import Aligner, added_words
from signloom.training.gloss_to_english.pairs import PAIR_REPEATS, Source, labelled_pairs, training_sources
from signloom.training.recipes import Run
from signloom.training.text.batches import NO_LABEL, Buckets, padded
from signloom.training.text.layers import Encoder, Size
from signloom.training.text.pointer import Decoder, PointerNetwork
from signloom.training.text.sentences import commonest, training_sentences
from signloom.training.trainer import fit

WORD_DROPOUT = 0.04  # of words past the commonest, so that a newly taught sign finds its place
COMMONEST = 600
RENAMED = 0.1


class WriterTask:
    def __init__(self, run: Run) -> None:
        self.run, self.size = run, Size.model_validate(run.recipe.options)
        sentences = training_sentences(run.corpus, self.size.frames)
        # Names stay out of the vocabulary: to the writer, each is a word that it has never seen.
        common = [word.text for words in sentences for word in words if word.text.islower()]
        common += [
            word for source in labelled_pairs(run, "train") for word in source.words if word.islower()
        ] * PAIR_REPEATS
        # Words that it never writes in training are still known by their vectors.
        listed = " ".join(word for signs in inventory().values() for word in signs[0].english)
        spoken = " ".join(row["text"] for row in run.corpus.table("text/common-voice.tsv.gz", "text"))
        common += [word for word in dict.fromkeys(re.findall(r"\w+", f"{listed} {spoken}")) if word.islower()]
        always = (*MOODS, POINT, *added_words(), *capitalised(), *readings())
        self.vocabulary = commonest(common, self.size.vocabulary, *always)
        self.aligner = Aligner(self.vocabulary)
        self.buckets = Buckets(training_sources(run, sentences), lambda source: len(source.words))
        self.checks = labelled_pairs(run, "val")
        torch.manual_seed(run.recipe.schedule.seed)
        encoder, adding = Encoder(self.size, self.vocabulary), nn.Linear(self.size.width, len(added_words()))
        self.network = PointerNetwork(encoder, Decoder(self.size, encoder.words, adding, FORMS))

    def loss(self, random: np.random.Generator) -> Tensor:
        variation = Random(int(random.integers(2**31)))
        parts = self.buckets.draw(random, self.size.batch_words)
        return torch.stack([self._loss(part, variation) for part in parts]).sum() / self.size.batch_words

    def validate(self) -> dict[str, float]:
        return {
            "val loss": float(self._loss(self.checks, Random(0)))
            / sum(len(source.words) for source in self.checks)
        }

    def _loss(self, sources: Sequence[Source], random: Random) -> Tensor:
        examples = [
            self.aligner.example(*source.gloss(random), source.words, source.is_past) for source in sources
        ]
        features = padded([example.features for example in examples])
        words, cues, choices = padded([example.steps for example in examples], NO_LABEL).unbind(-1)
        words, cues = words.clamp(min=0), cues.clamp(min=0)
        if self.network.training:
            self._disguise(features, words, cues)
        return functional.nll_loss(
            self.network(words, cues, features).flatten(0, 1), choices.flatten(), reduction="sum"
        )

    def _disguise(self, features: Tensor, words: Tensor, cues: Tensor) -> None:
        """Some words become unknown, and some spelled names become rare words, as Robin is."""
        signs, draw = features[..., 0], torch.rand(features.shape[:2])
        dropped = (signs > COMMONEST) & (draw < WORD_DROPOUT)
        renamed = (signs == UNKNOWN) & (features[..., 2] == SPELLED) & (draw < RENAMED)
        signs[dropped] = UNKNOWN
        signs[renamed] = torch.randint(len(self.vocabulary) // 4, len(self.vocabulary), signs.shape)[renamed]
        changed = (dropped | renamed).gather(1, cues)
        words[changed] = signs.gather(1, cues)[changed]

    def export(self) -> None:
        self.vocabulary.save(self.run.out)
        self.network.export(self.run.out, added_words())


def train(run: Run) -> None:
    fit(WriterTask(run), run)
