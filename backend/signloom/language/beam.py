"""Beam search over any decoder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from signloom.core.animation import Floats

WIDTH = 4
HOPE = 6  # a draft is kept while it could win by growing this many steps at no cost


@dataclass(frozen=True)
class Draft:
    choices: tuple[int, ...] = ()  # without the end
    score: float = 0.0  # the log probability
    parent: int = 0  # the place, among the drafts of the step before, of the one that it extends


def search(
    advance: Callable[[Sequence[Draft]], Floats],
    end: int,
    steps: int,
    width: int = WIDTH,
    length_penalty: float = 0.0,
    keep: int = 1,
) -> list[Draft]:
    """Up to `keep` drafts that ended, best first by score ÷ length ** `length_penalty`.

    `advance` gives drafts × choices log probabilities. If none ends in `steps`, the best is cut short.
    """

    def merit(draft: Draft, more: int = 1) -> float:
        return draft.score / (len(draft.choices) + more) ** length_penalty

    drafts: list[Draft] = [Draft()]
    ended: list[Draft] = []
    for _ in range(steps):
        totals = advance(drafts) + np.array([[draft.score] for draft in drafts])
        top = np.argpartition(-totals, min(width, totals.size) - 1, None)[:width]
        growing = []
        for place in top[np.argsort(-totals.flat[top])].tolist():
            (parent, choice), score = divmod(place, totals.shape[1]), float(totals.flat[place])
            if score == -np.inf:
                break
            if choice == end:
                ended.append(Draft(drafts[parent].choices, score, parent))
            else:
                growing.append(Draft((*drafts[parent].choices, choice), score, parent))
        ended = sorted(ended, key=merit, reverse=True)[:keep]
        bar = merit(ended[-1]) if len(ended) == keep else -np.inf
        if not (growing := [draft for draft in growing if merit(draft, HOPE) > bar]):
            break
        drafts = growing
    return ended or drafts[:1]
