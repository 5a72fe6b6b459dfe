"""Validating and exporting a network that reads pictures."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from signloom.adapters.video.footage import Footage
from signloom.adapters.video.network import VideoNetwork
from signloom.adapters.video.serving import VideoReader
from signloom.core.errors import InputError
from signloom.core.reading import Mode, Reading
from signloom.training.corpora.recording import Recording
from signloom.training.recipes import Run
from signloom.training.scores import Answers
from signloom.training.thresholds import threshold
from signloom.training.video.library import Library
from signloom.training.video.options import VideoOptions

Sentence = Sequence[Recording]  # one recording, or several of single signs that are shown in a row


class VideoTask:
    """A recipe's own task adds `network` and `loss`."""

    network: VideoNetwork[Any]
    mode: Mode = "word"

    def __init__(self, run: Run, options: VideoOptions) -> None:
        self.run, self._sure_errors = run, options.sure_errors
        torch.manual_seed(run.recipe.schedule.seed)
        self.library = Library(run.corpus, options)
        if self.mode == "word" and not self.library.has_single_signs:
            raise InputError(
                f"options.data: this model learns single signs, and {self.library.name} has sentences."
            )
        self.recordings = self.library.split("train")
        self.checks: list[Sentence] = [[each] for each in self.library.split("val")]
        if run.leads:
            tqdm.write(
                f"{self.library.name}: {len(self.recordings)} videos of {len(self.library.glosses)} signs"
            )

    def draw(self, count: int, random: np.random.Generator) -> list[Recording]:
        return [self.recordings[place] for place in random.integers(len(self.recordings), size=count)]

    def validate(self) -> dict[str, float]:
        answers, readings = self._checked()
        if self.mode == "sentence":
            return {"val WER": answers.score("WER")}
        guesses = [[each.gloss for each in reading.signs[0].candidates] for reading in readings]
        return {f"val {name}": score for name, score in top_scores(answers.references, guesses).items()}

    def export(self) -> None:
        answers, readings = self._checked()
        weakest = [min((sign.confidence for sign in each.signs), default=0) for each in readings]
        self.network.sure = threshold(answers.right, weakest, self._sure_errors)
        self.network.save(self.run.out)

    def _checked(self) -> tuple[Answers, list[Reading]]:
        """A trial is checked on as few clips as it has steps."""
        sentences = self.checks[: self.run.max_steps] if self.run.is_trial else self.checks
        reader = VideoReader(self.network)
        footages = (joined(self.library.footages(each), self.network.design.fps) for each in sentences)
        readings = [reader.reading(footage, self.mode) for footage in footages]
        return Answers([*map(gloss_of, sentences)], [" ".join(each.gloss) for each in readings]), readings


def gloss_of(sentence: Sentence) -> str:
    return " ".join(each.gloss for each in sentence)


def joined(footages: Sequence[Footage], fps: float) -> Footage:
    pictures = np.concatenate([each.pictures for each in footages])
    return Footage(np.arange(len(pictures)) / fps, pictures, any(each.has_signing for each in footages))


def top_scores(golds: Sequence[str], guesses: Sequence[Sequence[str]]) -> dict[str, float]:
    pairs = list(zip(golds, guesses, strict=True))
    return {f"top-{count}": 100 * fmean(gold in best[:count] for gold, best in pairs) for count in (1, 5, 10)}
