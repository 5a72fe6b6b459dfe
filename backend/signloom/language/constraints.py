"""What the English writer may write next.

A step writes one form of one cue, or a small word from a closed list. The sentence cannot end while a
required cue is unwritten, and no cue is written twice, so nothing is lost and no fact is added.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from signloom.language.cues import FORMS, Cue
from signloom.language.stage import Writing
from signloom.language.vocabulary import END, SPECIAL, UNKNOWN

BE = frozenset({"be", "am", "is", "are", "was", "were", "been", "being", "'s"})


class Constraints:
    def __init__(self, cues: Sequence[Cue], added: Sequence[str]) -> None:
        options = [*added, *(form for cue in cues for form in cue.forms)]
        self.end, self._added = added.index(SPECIAL[END]), added
        self._exists = np.array([bool(option) for option in options])
        self._exists[added.index(SPECIAL[UNKNOWN])] = False
        self._required = np.array([cue.required or cue.glued for cue in cues])
        self._glued = np.array([cue.glued for cue in cues] + [False])
        self._required |= self._glued[1:]
        self._active = np.array([cue.active for cue in cues])

    def allowed(self, draft: Writing, steps_left: int) -> NDArray[np.bool_]:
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
