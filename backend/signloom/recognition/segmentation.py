"""Cutting a sentence into signs."""

from collections.abc import Callable

import numpy as np

from signloom.core.animation import Floats
from signloom.recognition.model import Steps, unit

SHORTEST, LONGEST = 2, 30  # steps in a sign
# What a segment earns, in nats:
LIKENESS = 3.0  # for each of its steps, times its cosine to the nearest sign
ONE_EMISSION = 0.3  # times the log-chance that CTC emits exactly once in it
CUTTING = 1.0  # times the log-odds that a sign starts where it does
EACH_SIGN = 1.0
FAINT = 0.002  # no chance counts as less than this


def segments(steps: Steps, likeness: Callable[[Floats], Floats]) -> list[tuple[int, int]]:
    """The best way to cover every step with signs, so that nothing goes unread: a semi-Markov Viterbi search.

    `likeness` scores unit embeddings against each label.
    """
    count = len(steps.embeddings)
    sums = np.pad(steps.embeddings.cumsum(axis=0), ((1, 0), (0, 0)))
    cutting = np.r_[0, CUTTING * (np.log(steps.starts + FAINT) - np.log(1 - steps.starts + FAINT))[1:]]
    earned = np.full((count + 1, LONGEST + 1), -np.inf)  # by a segment's end and length
    # The chances of a segment's CTC paths that have not emitted yet, are emitting, and have emitted.
    waiting, emitting, emitted = np.ones(count), np.zeros(count), np.zeros(count)
    for length in range(1, min(LONGEST, count) + 1):
        emits, starts = steps.emits[length - 1 :], slice(count - length + 1)
        waiting, emitting, emitted = (
            waiting[starts] * (1 - emits),
            (waiting + emitting)[starts] * emits,
            (emitting + emitted)[starts] * (1 - emits),
        )
        if length >= min(SHORTEST, count):
            alike = likeness(unit(sums[length:] - sums[:-length])).max(axis=1)
            once = np.log(emitting + emitted + FAINT)
            earned[length:, length] = LIKENESS * length * alike + ONE_EMISSION * once + cutting[starts]
    best, lengths = np.zeros(count + 1), np.zeros(count + 1, int)
    for end in range(1, count + 1):
        totals = best[end::-1][: LONGEST + 1] + earned[end, : end + 1] + EACH_SIGN
        best[end], lengths[end] = totals.max(), totals.argmax()
    found, end = [], count
    while end:
        found.append((end - int(lengths[end]), end))
        end = found[-1][0]
    return found[::-1]
