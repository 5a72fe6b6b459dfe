"""Scoring a fine-tuned hub model as the shipped writer is scored."""

from pathlib import Path

from signloom.adapters.hub_writer import HubWriter
from signloom.training.corpus import Corpus
from signloom.training.gloss_to_english.evaluation import score_writer
from signloom.training.recipes import Scores


def evaluate(model: Path, corpus: Corpus, split: str) -> Scores:
    return score_writer(HubWriter(str(model)), corpus, split)
