"""The shipped writer's pairs, as plain text."""

from random import Random

from signloom.adapters.seq2seq.usage import asl_source
from signloom.language.typesetting import typeset
from signloom.training.gloss_to_english.examples import shows_past
from signloom.training.gloss_to_english.pairs import Source, labelled_pairs, training_sources
from signloom.training.recipes import Run
from signloom.training.seq2seq.pairs import Pair
from signloom.training.text.sentences import training_sentences


def asl_pairs(run: Run, frames: int) -> dict[str, list[Pair]]:
    train, random = training_sources(run, training_sentences(run.corpus, frames)), Random(0)
    splits = {"train": train, "val": labelled_pairs(run, "val")}
    return {split: [_pair(source, random) for source in sources] for split, sources in splits.items()}


def _pair(source: Source, random: Random) -> Pair:
    """PAST is signed wherever the English is in the past, so that the model learns to make up no tense."""
    gloss, face = source.gloss(random)
    gloss = ["PAST", *gloss] if source.is_past and not shows_past(gloss) else gloss
    return Pair(typeset(source.words), asl_source(gloss, face))
