"""Scoring a fine-tuned hub model as the shipped writer is scored."""

from signloom.adapters.hub_writer import HubWriter
from signloom.training.gloss_to_english.evaluation import score_writer
from signloom.training.recipes import Exam, Scores


def evaluate(exam: Exam) -> Scores:
    return score_writer(HubWriter(str(exam.model)), exam.corpus, exam.split)
