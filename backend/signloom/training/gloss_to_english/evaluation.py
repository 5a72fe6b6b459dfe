"""Scoring the served writer."""

from signloom.language.writer import EnglishWriter, Writer
from signloom.training.corpus import Corpus
from signloom.training.recipes import Exam, Scores
from signloom.training.scores import Answers
from signloom.training.text.sentences import medasl, own_pairs


def evaluate(exam: Exam) -> Scores:
    return score_writer(Writer(exam.model), exam.corpus, exam.split)


def score_writer(writer: EnglishWriter, corpus: Corpus, split: str) -> Scores:
    scores = {}
    for name, pairs in (("model-labelled pairs", own_pairs(split)), ("MedASL", medasl(corpus, split))):
        references = [pair.english for pair in pairs]
        written = Answers(references, [writer.english(pair.gloss, pair.face) for pair in pairs])
        scores[name] = {"chrF": written.score("chrF"), "BLEU": written.score("BLEU-4")}
        if any(pair.face for pair in pairs):
            faceless = [writer.english(pair.gloss) for pair in pairs]
            scores[name]["chrF with no face"] = Answers(references, faceless).score("chrF")
        bare = [" ".join(pair.gloss).lower() for pair in pairs]
        scores[name]["bare gloss's chrF"] = Answers(references, bare).score("chrF")
    return scores
