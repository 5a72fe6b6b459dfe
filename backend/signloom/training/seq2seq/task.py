"""Teaching a model to turn text into gloss, or gloss into text."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn

from signloom.adapters.seq2seq.words import source_words, split_words
from signloom.core.gloss import canonical
from signloom.training.recipes import Run
from signloom.training.sampling import evenly
from signloom.training.seq2seq.alignment import Aligned
from signloom.training.seq2seq.asl import asl_pairs
from signloom.training.seq2seq.augmentation import chosen_pairs
from signloom.training.seq2seq.hub import HubLearner
from signloom.training.seq2seq.options import ASL, Options
from signloom.training.seq2seq.pairs import Pair, read_pairs
from signloom.training.seq2seq.scratch import ScratchLearner
from signloom.training.text.batches import Buckets
from signloom.training.trainer import fit

CHECKED, CHECKED_AT_ONCE = 640, 32  # val pairs
SMALL_BATCH = 300  # words; below this, padding costs less than a pass for each length


class Seq2SeqTask:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._options = options = Options.model_validate(run.recipe.options)
        torch.manual_seed(run.recipe.schedule.seed)
        # Weights that cannot be had are found out before any time goes to augmentation.
        pretrained = HubLearner(options) if options.weights else None
        splits = asl_pairs(run, options.frames) if options.pairs == ASL else read_pairs(options, run.corpus)
        self._usage = options.usage(
            max(len(pair.facing(options.writes)[0].split()) for pair in splits["train"])
        )
        if self._usage.reads == "gloss":
            terms = sorted({term for pair in splits["train"] for term in pair.gloss.split()})
            self._usage.spellings = {
                canonical(term): term for term in terms if canonical(term).lower() != term.lower()
            }
        checks = self._facing(splits["val"])
        self._checks = sorted(evenly(checks, CHECKED), key=_length)
        if pretrained:
            pretrained.check_script([target for _, target in self._checks])
        originals, made = self._facing(splits["train"]), self._facing(chosen_pairs(run, options, splits))
        odds = options.augment.originals / (1 - options.augment.originals)
        self._buckets = Buckets(originals * max(1, round(odds * len(made) / len(originals))) + made, _length)
        torch.manual_seed(run.recipe.schedule.seed)
        aligned = cache(partial(_aligned, originals))
        self._learner = pretrained or ScratchLearner(options, originals + made, aligned())
        if options.pairs != ASL:
            self._usage.usual = aligned().usual()

    @property
    def network(self) -> nn.Module:
        return self._learner.network

    def loss(self, random: np.random.Generator) -> Tensor:
        parts = self._buckets.draw(random, self._options.batch_words)
        if self._options.batch_words < SMALL_BATCH:
            parts = [list(chain(*parts))]
        return torch.cat([self._learner.losses(part) for part in parts]).mean()

    def validate(self) -> dict[str, float]:
        starts = range(0, len(self._checks), CHECKED_AT_ONCE)
        losses = torch.cat([self._learner.losses(self._checks[at : at + CHECKED_AT_ONCE]) for at in starts])
        return {"val loss": float(losses.mean())}

    def export(self) -> None:
        self._learner.export(self._run.out)
        self._usage.save(self._run.out)

    def _facing(self, pairs: Sequence[Pair]) -> list[tuple[str, str]]:
        faced = (pair.facing(self._options.writes) for pair in pairs)
        return [(self._usage.prepared(source), target) for source, target in faced]


def _aligned(pairs: Sequence[tuple[str, str]]) -> Aligned:
    return Aligned([source_words(pair[0])[1:] for pair in pairs], [split_words(pair[1]) for pair in pairs])


def _length(pair: tuple[str, str]) -> int:
    return pair[1].count(" ") + 2


def train(run: Run) -> None:
    fit(Seq2SeqTask(run), run)
