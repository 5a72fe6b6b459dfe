"""Contrastive pretraining: each clip's encoding is drawn to its own sentence's, and away from the others'."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.adapters.gloss_free.network import GlossFreeNetwork
from signloom.adapters.layers import MASKED, EncoderLayers
from signloom.language.vocabulary import PAD
from signloom.training.gloss_free.batches import Batch, Real
from signloom.training.gloss_free.options import Options
from signloom.training.recipes import Run
from signloom.training.recogniser.network import cosines
from signloom.training.text.batches import padded
from signloom.training.trainer import fit

FOLDER = "pretraining"
SCALE = 1 / 0.07  # logits per unit of cosine
CHECKS = 4  # batches of val


class Matcher(nn.Module):
    def __init__(self, translator: GlossFreeNetwork, options: Options) -> None:
        super().__init__()
        self.translator, self.text = translator, EncoderLayers(options.size)
        self.movement = nn.Linear(options.size.width, options.size.width)

    def forward(self, features: Tensor, looks: Tensor | None, words: Tensor) -> Tensor:
        """Clips × sentences logits."""
        movements = self.movement(self.translator.encode(features, looks).memory.mean(dim=1))
        states = self.text(self.translator.words(words), (words == PAD)[:, None, None] * MASKED)
        return SCALE * cosines(movements, (states * (words != PAD)[..., None]).sum(dim=1)).float()


class Pretraining:
    def __init__(self, translator: GlossFreeNetwork, options: Options, train: Real, val: Real) -> None:
        self.network, self._options, self._train, self._val = (
            Matcher(translator, options),
            options,
            train,
            val,
        )

    def loss(self, random: np.random.Generator) -> Tensor:
        batch = self._train.draw(self._options.sentences, random)
        logits, same = self._matches(batch, self._options.augmentation, random)
        shares = same / same.sum(dim=1, keepdim=True)
        return (functional.cross_entropy(logits, shares) + functional.cross_entropy(logits.T, shares)) / 2

    def validate(self) -> dict[str, float]:
        """How often a clip's own sentence is the nearest in its batch."""
        random = np.random.default_rng(0)
        checks = (
            self._matches(self._val.draw(self._options.sentences, random), 0, random) for _ in range(CHECKS)
        )
        hits = torch.cat([same.gather(1, logits.argmax(dim=1, keepdim=True)) for logits, same in checks])
        return {"matched": 100 * hits.float().mean().item()}

    def export(self) -> None:
        """Nothing is served: the translator goes on with these weights."""

    def _matches(
        self, batch: Batch, augmentation: float, random: np.random.Generator
    ) -> tuple[Tensor, Tensor]:
        words = padded([np.array(each) for each in batch.words], PAD)
        return self.network(*batch.inputs(augmentation, random), words), (words[:, None] == words).all(dim=-1)


def pretrain(task: Pretraining, run: Run, steps: int) -> None:
    schedule = run.recipe.schedule.model_copy(update={"steps": steps, "watch": None, "patience": None})
    (run.out / FOLDER).mkdir(exist_ok=True)
    fit(task, replace(run, recipe=run.recipe.model_copy(update={"schedule": schedule}), out=run.out / FOLDER))
