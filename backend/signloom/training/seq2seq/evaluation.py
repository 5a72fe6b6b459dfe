"""Scoring a served model on original pairs, never on made ones."""

from pathlib import Path

from tqdm import tqdm

from signloom.adapters.seq2seq.models import Link, load_link
from signloom.adapters.writers import load_writer
from signloom.core.errors import InputError
from signloom.training.gloss_to_english.evaluation import score_writer
from signloom.training.recipes import Exam, Results
from signloom.training.scores import Answers
from signloom.training.seq2seq.options import ASL, Options
from signloom.training.seq2seq.pairs import read_pairs


def evaluate(exam: Exam) -> Results:
    options = Options.model_validate(exam.recipe.options)
    if options.pairs == ASL:
        return score_writer(load_writer(str(exam.model)), exam.corpus, exam.split)
    return {Path(options.pairs).name.partition(".")[0]: answers(exam)}


def answers(exam: Exam) -> Answers:
    """The search is the exam's, so that `--set options.beams=1` takes effect."""
    options = Options.model_validate(exam.recipe.options)
    splits = read_pairs(options, exam.corpus)
    if not (pairs := [pair.facing(options.writes) for pair in splits[exam.split]]):
        raise InputError(f"{options.pairs} has no {exam.split} pairs.")
    link = Link(model=str(exam.model), beams=options.beams, length_penalty=options.length_penalty)
    model = load_link(link, "signloom evaluate")
    if model.usage.writes != options.writes:
        raise InputError(
            f"{exam.model} writes {model.usage.writes}, and this test asks for {options.writes}."
        )
    learned = {pair.facing(options.writes)[1] for pair in splits["train"]}
    return Answers(
        [target for _, target in pairs],
        [model.translate(source)[0] for source, _ in tqdm(pairs, unit="sentence", leave=False, disable=None)],
        seen=[target in learned for _, target in pairs],
    )
