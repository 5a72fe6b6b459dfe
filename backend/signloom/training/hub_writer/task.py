"""The same pairs as the shipped writer's, as plain text."""

from collections.abc import Sequence
from random import Random

import numpy as np
from pydantic import BaseModel, ConfigDict, PositiveInt
from torch import Tensor

from signloom.adapters.hub_writer import load_pretrained, prompt
from signloom.language.typesetting import typeset
from signloom.training.gloss_to_english.examples import NO_LABEL, shows_past
from signloom.training.gloss_to_english.pairs import Source, labelled_pairs, training_sources
from signloom.training.recipes import Run
from signloom.training.text.sentences import training_sentences
from signloom.training.trainer import fit


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    base: str  # a hub name or a folder
    batch_sentences: PositiveInt
    frames: PositiveInt


class HubTask:
    def __init__(self, run: Run) -> None:
        self.run, self.options = run, Options.model_validate(run.recipe.options)
        self.tokenizer, self.network = load_pretrained(self.options.base)
        self.sources = training_sources(run, training_sentences(run.corpus, self.options.frames))
        self.checks = labelled_pairs(run, "val")

    def loss(self, random: np.random.Generator) -> Tensor:
        chosen = random.integers(len(self.sources), size=self.options.batch_sentences)
        return self._loss([self.sources[index] for index in chosen], Random(int(random.integers(2**31))))

    def validate(self) -> dict[str, float]:
        size = self.options.batch_sentences
        losses = [
            float(self._loss(self.checks[start : start + size], Random(0)))
            for start in range(0, len(self.checks), size)
        ]
        return {"val loss": float(np.mean(losses))}

    def _loss(self, sources: Sequence[Source], random: Random) -> Tensor:
        prompts = [_prompt(source, random) for source in sources]
        english = [typeset(source.words) for source in sources]
        batch = self.tokenizer(
            prompts, text_target=english, padding=True, return_tensors="pt", return_token_type_ids=False
        )
        batch["labels"][batch["labels"] == self.tokenizer.pad_token_id] = NO_LABEL
        return self.network(**batch).loss

    def export(self) -> None:
        self.network.save_pretrained(self.run.out)
        self.tokenizer.save_pretrained(self.run.out)


def _prompt(source: Source, random: Random) -> str:
    """PAST is signed wherever the English is in the past, so that the model learns to make up no tense."""
    gloss, face = source.gloss(random)
    return prompt(["PAST", *gloss] if source.is_past and not shows_past(gloss) else gloss, face)


def train(run: Run) -> None:
    fit(HubTask(run), run)
