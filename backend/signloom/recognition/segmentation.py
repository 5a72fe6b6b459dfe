"""Cutting a sentence into signs: a semi-Markov search."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Floats
from signloom.recognition.model import Steps

SHORTEST, LONGEST = 2, 30  # steps in a sign
# What a segment earns, in nats:
LIKENESS = 2.0  # times the sum of its steps' cosines to the sign that suits them best
ONE_EMISSION = 0.3  # times the log-chance that CTC emits exactly once in it
CUTTING = 1.0  # times the log-odds that a sign starts where it does
EACH_SIGN = 1.0
FAINT = 0.002  # no chance counts as less than this
OVERLAP = 0.6  # of two segments' union, from which they are the same sign

Table = NDArray[np.float64]  # by a segment's end and its length


@dataclass(frozen=True)
class Segment:
    begin: int
    end: int
    whole: float  # the chance that it is one sign, and not part of one or more than one


def segments(steps: Steps, likeness: Callable[[int], Floats]) -> list[Segment]:
    """The best way to cover every step with signs, so that nothing goes unread.

    For each run of some number of steps, `likeness` gives their mean cosine to the sign that suits them best.
    """
    earned = _earnings(steps, likeness)
    best, chances = _totals(earned, np.max), _chances(earned)
    ends, lengths = np.indices(earned.shape)
    found, end = [], len(earned) - 1
    while end:
        begin = end - int((best[end::-1][: LONGEST + 1] + earned[end, : end + 1]).argmax())
        shared = np.minimum(ends, end) - np.maximum(ends - lengths, begin)
        alike = shared > OVERLAP * (lengths + end - begin - shared)
        found.append(Segment(begin, end, min(float(chances[alike].sum()), 1)))
        end = begin
    return found[::-1]


def _earnings(steps: Steps, likeness: Callable[[int], Floats]) -> Table:
    count = len(steps.embeddings)
    cutting = EACH_SIGN + CUTTING * np.r_[0, np.log((steps.starts + FAINT) / (1 - steps.starts + FAINT))[1:]]
    earned = np.full((count + 1, LONGEST + 1), -np.inf)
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
            once = np.log(emitting + emitted + FAINT)
            earned[length:, length] = (
                LIKENESS * length * likeness(length) + ONE_EMISSION * once + cutting[starts]
            )
    return earned


def _totals(earned: Table, combine: Callable[[Table], float]) -> NDArray[np.float64]:
    """For each step, what the ways of covering the steps before it earn."""
    totals = np.zeros(len(earned))
    for end in range(1, len(earned)):
        totals[end] = combine(totals[end::-1][: LONGEST + 1] + earned[end, : end + 1])
    return totals


def _chances(earned: Table) -> Table:
    """Of each segment, over all the ways of cutting."""
    ends, lengths = np.indices(earned.shape)
    begins, count = ends - lengths, len(earned) - 1
    backwards = np.where(begins >= 0, earned[np.minimum(count - begins, count), lengths], -np.inf)
    before, after = (_totals(each, np.logaddexp.reduce) for each in (earned, backwards))
    return np.exp(before[begins.clip(0)] + earned + after[count - ends] - before[-1])
