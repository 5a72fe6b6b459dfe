"""The measures of text quality, each from 0 to 100."""

import re
from collections.abc import Sequence
from statistics import fmean

from rouge_score.rouge_scorer import RougeScorer
from sacrebleu import corpus_bleu, corpus_chrf

from signloom.core.gloss import SPELLED_PREFIX


def gloss_rouge(glosses: Sequence[Sequence[str]], references: Sequence[Sequence[str]]) -> float:
    """Mean ROUGE-L F1. The `fs-` and `(sense)` of our notation are dropped from both sides."""
    scorer = RougeScorer(["rougeL"])
    pairs = zip(map(_plain, references), map(_plain, glosses), strict=True)
    return 100 * fmean(scorer.score(*pair)["rougeL"].fmeasure for pair in pairs)


def english_scores(sentences: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    return {
        "chrF": corpus_chrf(sentences, [references]).score,
        "BLEU": corpus_bleu(sentences, [references]).score,
    }


def _plain(gloss: Sequence[str]) -> str:
    return " ".join(re.sub(r"\([a-z-]+\)$", "", term.removeprefix(SPELLED_PREFIX)) for term in gloss)
