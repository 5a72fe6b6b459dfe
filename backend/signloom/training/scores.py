"""The measures of a model's answers, each from 0 to 100, and how far two models differ in them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from types import SimpleNamespace
from typing import Any, Literal

import jiwer
import numpy as np
from numpy.typing import NDArray
from sacrebleu import BLEU, CHRF

from signloom.core.reading import Reading

Measure = Literal["WER", "BLEU-4", "chrF", "ROUGE-L", "accuracy"]
Figures = dict[str, float | str]
TEXT_MEASURES: tuple[Measure, ...] = ("WER", "BLEU-4", "chrF", "ROUGE-L")
RESAMPLES = 2000
# rouge-score's own tokenizer drops every letter outside ASCII, and so all of Arabic.
WORDS = SimpleNamespace(tokenize=lambda text: re.findall(r"[^\W_]+", text.lower()))


@dataclass(frozen=True)
class Answers:
    """What a model said for each item of a test set. A gloss is its terms, with spaces between."""

    references: Sequence[str]
    hypotheses: Sequence[str]
    measures: Sequence[Measure] = TEXT_MEASURES
    seen: Sequence[bool] | None = None  # whether each reference is also one of the training set's
    figures: Mapping[str, float | str] = field(default_factory=dict)  # any others, such as the time taken
    bleu: Mapping[str, Any] = field(default_factory=dict)  # sacreBLEU's options: `tokenize`, `lowercase`

    @property
    def right(self) -> list[bool]:
        """Whether each answer is its reference, word for word."""
        return [wanted == said for wanted, said in zip(self.references, self.hypotheses, strict=True)]

    def score(self, measure: Measure) -> float:
        counts, score_of = self.counted(measure)
        return score_of(counts.sum(axis=0))

    def scores(self) -> Figures:
        scores: Figures = {"items": len(self.references)}
        parts = {"": np.ones(len(self.references), bool)}
        if self.seen is not None:
            parts |= {", seen": np.array(self.seen, bool), ", new": ~np.array(self.seen, bool)}
            scores["items, seen"] = int(sum(self.seen))
        for measure in self.measures:
            counts, score_of = self.counted(measure)
            scores |= {
                measure + name: score_of(counts[of].sum(axis=0)) for name, of in parts.items() if of.any()
            }
        if "BLEU-4" in self.measures:
            (metric := BLEU(force=True, **self.bleu)).corpus_score([""], [[""]])
            scores["sacreBLEU"] = str(metric.get_signature())
        return scores | dict(self.figures)

    def counted(self, measure: Measure) -> tuple[NDArray[Any], Callable[[NDArray[Any]], float]]:
        """Counts for each item, and the score of any sum of them."""
        pairs = list(zip(self.references, self.hypotheses, strict=True))
        match measure:
            case "BLEU-4" | "chrF":
                metric = BLEU(force=True, **self.bleu) if measure == "BLEU-4" else CHRF()
                # The two methods that sacreBLEU's own significance tests are built on.
                counts = metric._extract_corpus_statistics(self.hypotheses, [self.references])
                return np.array(counts), lambda sums: metric._compute_score_from_stats(sums.tolist()).score
            case "WER":
                edits = [jiwer.process_words(*pair) for pair in pairs]
                counts = [
                    (e.substitutions + e.deletions + e.insertions, e.substitutions + e.deletions + e.hits)
                    for e in edits
                ]
            case "ROUGE-L":
                from rouge_score.rouge_scorer import RougeScorer  # it brings all of NLTK

                scorer = RougeScorer(["rougeL"], tokenizer=WORDS)
                counts = [(scorer.score(*pair)["rougeL"].fmeasure, 1) for pair in pairs]
            case "accuracy":
                counts = [(right, 1) for right in self.right]
        return np.array(counts, float), lambda sums: float(100 * sums[0] / max(sums[1], 1))


def sureness(right: Sequence[bool], passages: Sequence[Sequence[Reading]]) -> dict[str, float]:
    """How many clips were shown as sure in all their sentences, and how many of those were right."""
    pairs = zip(right, passages, strict=True)
    sure = [is_right for is_right, passage in pairs if {each.status for each in passage} == {"ok"}]
    return {"shown as sure": len(sure), "right when sure": sum(sure)}


@dataclass(frozen=True)
class Difference:
    """One model's score less another's, with its 95% interval."""

    gain: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.gain:+.2f} [{self.low:+.2f}, {self.high:+.2f}]"


def difference(first: Answers, second: Answers) -> dict[Measure, Difference]:
    """A paired bootstrap over the items. It shows the luck of the test set, and not of the training run."""
    if list(first.references) != list(second.references):
        raise ValueError("Only answers to the same items can be compared.")
    items, differences = len(first.references), {}
    for measure in first.measures:
        (ours, score_of), (theirs, _) = first.counted(measure), second.counted(measure)
        draw = partial(np.random.default_rng(0).multinomial, items, np.full(items, 1 / items))
        weights = [np.ones(items, int), *(draw() for _ in range(RESAMPLES))]
        gain, *gains = (score_of(each @ ours) - score_of(each @ theirs) for each in weights)
        differences[measure] = Difference(gain, *np.percentile(gains, [2.5, 97.5]).tolist())
    return differences
