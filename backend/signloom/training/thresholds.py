"""From which confidence a model's answers are shown as sure."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field
from scipy.stats import binom
from tqdm import tqdm

SureErrors = Annotated[float, Field(gt=0, le=100)]  # percent of the answers shown as sure that may be wrong
RISK = 0.05  # the chance that val's luck lets a threshold through which has more errors than that
TRIALS = 10  # the surest tenth of val, the surest two tenths, and so on. They share the risk.


def threshold(right: Sequence[bool], confidences: Sequence[float], sure_errors: float) -> float | None:
    """The lowest confidence from which an exact binomial test shows that few enough answers are wrong.

    The error rate on val itself will not do: among many thresholds, one always looks good on a few clips.
    """
    wrong, confidence = ~np.array(right), np.array(confidences)
    for least in np.quantile(confidence, np.arange(TRIALS) / TRIALS, method="higher").tolist():
        shown = confidence >= least
        errors, answers = wrong[shown].sum(), shown.sum()
        if binom.cdf(errors, answers, sure_errors / 100) <= RISK / TRIALS:
            tqdm.write(f"It is sure from a confidence of {least:g}: of {answers} on val, {errors} are wrong.")
            return least
    tqdm.write(
        f"{sum(right)} of val's {len(right)} answers are right. That is no evidence for "
        f"options.sure_errors={sure_errors:g} at any confidence, so this model will never be sure."
    )
    return None
