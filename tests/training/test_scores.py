from random import Random

import jiwer
import pytest
import sacrebleu
from hypothesis import given, settings
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from signloom.training.scores import Answers, difference

WORDS = ["the", "rain", "stops", "today", "north", "wind", "cold"]
sentences = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.tuples(sentences.filter(bool), sentences), min_size=1, max_size=6))
def test_the_scores_are_the_libraries_own(pairs):
    references, hypotheses = map(list, zip(*pairs, strict=True))
    rouge = [RougeScorer(["rougeL"]).score(*pair)["rougeL"].fmeasure for pair in pairs]
    expected = {
        "WER": 100 * jiwer.wer(references, hypotheses),
        "BLEU-4": sacrebleu.corpus_bleu(hypotheses, [references]).score,
        "chrF": sacrebleu.corpus_chrf(hypotheses, [references]).score,
        "ROUGE-L": 100 * sum(rouge) / len(rouge),
    }
    scores = Answers(references, hypotheses).scores()
    assert {measure: scores[measure] for measure in expected} == pytest.approx(expected)
    assert "tok:13a" in scores["sacreBLEU"]


def test_arabic_words_count():
    assert Answers(["ذهب الولد"], ["ذهب البنت"]).score("ROUGE-L") == 50


def test_seen_and_new_sentences_are_scored_apart():
    scores = Answers(
        ["a b", "c d", "e f"], ["a b", "c x", "x x"], ["WER"], seen=[True, False, False]
    ).scores()
    assert scores == {"items": 3, "items, seen": 1, "WER": 50, "WER, seen": 0, "WER, new": 75}


def test_the_interval_tells_a_real_gain_from_luck():
    def model(skill, seed):
        random = Random(seed)
        return Answers(
            ["yes"] * 400, ["yes" if random.random() < skill else "no" for _ in range(400)], ["accuracy"]
        )

    real, luck = (difference(model(skill, 1), model(0.5, 2))["accuracy"] for skill in (0.7, 0.5))
    assert 10 < real.low < real.gain < real.high < 30
    assert luck.low < 0 < luck.high
    assert str(difference(model(0.5, 1), model(0.5, 1))["accuracy"]) == "+0.00 [+0.00, +0.00]"
