"""Beam search for the writer, within constraints.

A step writes one form of one cue, or a small word from a closed list. The sentence cannot end while a
required cue is unwritten, and no cue is written twice, so nothing is lost and no fact is added.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Floats
from signloom.language.cues import FORMS, Cue
from signloom.language.vocabulary import END, SPECIAL, START, UNKNOWN, Ids, Vocabulary

WIDTH = 4
BE = frozenset({"be", "am", "is", "are", "was", "were", "been", "being", "'s"})
Step = Callable[
    [Ids, Ids, Floats, Floats], Sequence[Floats]
]  # last words, last cues, unwritten, past -> scores, past


@dataclass(frozen=True)
class Draft:
    score: float
    words: tuple[str, ...]
    cue: int  # of the last word; 0 for an added one
    unwritten: NDArray[np.bool_]


def search(
    cues: Sequence[Cue], added: Sequence[str], vocabulary: Vocabulary, step: Step, past: Floats
) -> tuple[str, ...]:
    """The best sentence. The network's choices are the `added` words, then each form of each cue."""
    options = [*added, *(form for cue in cues for form in cue.forms)]
    rules = _Rules(cues, added, options)
    drafts, best = [Draft(0.0, (), 0, np.arange(len(cues)) > 0)], None
    for steps_left in range(2 * len(cues) + 8, 0, -1):
        last = np.array([[vocabulary.index(draft.words[-1]) if draft.words else START] for draft in drafts])
        unwritten = np.array([[draft.unwritten] for draft in drafts], np.float32)
        scores, past = step(last, np.array([[draft.cue] for draft in drafts]), unwritten, past)
        totals = np.where([rules.allowed(draft, steps_left) for draft in drafts], scores[:, 0], -np.inf)
        totals += np.array([[draft.score] for draft in drafts])
        extended, parents = [], []
        for parent, choice in zip(
            *np.unravel_index(np.argsort(-totals, None)[:WIDTH], totals.shape), strict=True
        ):
            draft, score = drafts[parent], float(totals[parent, choice])
            if score <= (best.score if best else -np.inf):
                break
            if choice == rules.end:
                best = Draft(score, draft.words, 0, draft.unwritten)
                continue
            cue = max(0, (choice - len(added)) // FORMS)
            extended.append(
                Draft(
                    score,
                    (*draft.words, options[choice]),
                    cue,
                    draft.unwritten & (np.arange(len(cues)) != cue),
                )
            )
            parents.append(parent)
        if not extended:
            break
        drafts, past = extended, past[:, parents]
    return (best or drafts[0]).words


class _Rules:
    def __init__(self, cues: Sequence[Cue], added: Sequence[str], options: Sequence[str]) -> None:
        self.end, self._added = added.index(SPECIAL[END]), added
        self._exists = np.array([bool(option) for option in options])
        self._exists[added.index(SPECIAL[UNKNOWN])] = False
        self._required = np.array([cue.required or cue.glued for cue in cues])
        self._glued = np.array([cue.glued for cue in cues] + [False])
        self._required |= self._glued[1:]
        self._active = np.array([cue.active for cue in cues])

    def allowed(self, draft: Draft, steps_left: int) -> NDArray[np.bool_]:
        owed = draft.unwritten & self._required
        writable, adding = draft.unwritten & ~self._glued[:-1], np.ones(len(self._added), bool)
        if not BE.isdisjoint(draft.words[:1] + draft.words[-2:]):
            writable &= ~self._active
        if draft.cue and self._glued[draft.cue + 1]:
            writable, adding[:] = np.arange(len(owed)) == draft.cue + 1, False
        elif steps_left <= owed.sum() + 1:
            writable, adding[:] = writable & owed, False
        elif draft.words and draft.words[-1] in self._added:
            adding[self._added.index(draft.words[-1])] = False
        adding[self.end] = bool(draft.words) and not owed.any()
        return np.concatenate([adding, np.repeat(writable, FORMS)]) & self._exists
