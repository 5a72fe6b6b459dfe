"""From which confidence a model's answers are shown as sure."""

from collections.abc import Sequence

import numpy as np

from signloom.training.scores import Answers, Measure

FEWEST_SURE = 5  # a threshold that rests on fewer of val's clips is luck


def threshold(scored: Answers, confidences: Sequence[float], measure: Measure, wanted: float) -> float | None:
    """The lowest confidence at which the answers that reach it score `wanted` or better together."""
    counts, score_of = scored.counted(measure)
    for confidence in sorted(set(confidences)):
        shown = np.array(confidences) >= confidence
        score = score_of(counts[shown].sum(axis=0))
        if shown.sum() >= FEWEST_SURE and (score <= wanted if measure == "WER" else score >= wanted):
            return confidence
    return None
