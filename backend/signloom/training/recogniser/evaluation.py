"""Scoring the recogniser as it is served."""

from signloom.glossary.glossary import Glossary
from signloom.recognition.recogniser import Recogniser
from signloom.training.recipes import Exam, Scores
from signloom.training.recogniser import sentence_scores, sign_scores
from signloom.training.recogniser.options import Options


def evaluate(exam: Exam) -> Scores:
    """A run that withheld signs or signers is scored on those alone."""
    recogniser, corpus, split = Recogniser(Glossary(), exam.model), exam.corpus, exam.split
    options = Options.model_validate(exam.recipe.options)
    if options.withheld_signs or options.withheld_signers:
        return sign_scores.withheld(recogniser.model, corpus, split, options)
    scores = sign_scores.dictionaries(recogniser, corpus, split)
    scores |= sentence_scores.landmarks(recogniser, corpus, split)
    return scores | (sentence_scores.videos(recogniser, corpus) if split == "test" else {})
