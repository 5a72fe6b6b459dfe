"""Scoring the recogniser as it is served."""

from pathlib import Path

from signloom.glossary.glossary import Glossary
from signloom.recognition.recogniser import Recogniser
from signloom.training.corpus import Corpus
from signloom.training.recipes import RECIPE_FILE, Scores, read_recipe
from signloom.training.recogniser import sentence_scores, sign_scores
from signloom.training.recogniser.options import Options


def evaluate(folder: Path, corpus: Corpus, split: str) -> Scores:
    """A run that withheld signs or signers is scored on those alone."""
    recogniser = Recogniser(Glossary(), folder)
    options = Options.model_validate(read_recipe(folder / RECIPE_FILE).options)
    if options.withheld_signs or options.withheld_signers:
        return sign_scores.withheld(recogniser.model, corpus, split, options)
    scores = sign_scores.dictionaries(recogniser, corpus, split)
    scores |= sentence_scores.landmarks(recogniser, corpus, split)
    return scores | (sentence_scores.videos(recogniser, corpus) if split == "test" else {})
