"""A motion as stretches of one sign each, with each label's chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Floats
from signloom.recognition.context import Context
from signloom.recognition.features import FRAME_RATE, FRAMES_PER_STEP
from signloom.recognition.model import Calibration, Model, unit
from signloom.recognition.segmentation import segments
from signloom.recognition.vocabulary import Vocabulary

RIVALS = 24  # for each sign, that the language model chooses among
IN_CONTEXT = 0.5  # weight of a sign's embedding inside its sentence, against the one it has when cut out
IDLE = 0.5  # the chance from which a stretch is not signing
NO_SIGN = 0.05  # the chance under which a stretch is like no sign at all

Allowed = NDArray[np.bool_]  # the labels that may be read


@dataclass(frozen=True)
class Stretch:
    frames: slice
    chances: Floats
    whole: float = 1  # the chance that it is one sign


class Decoder:
    def __init__(self, model: Model, calibration: Calibration, vocabulary: Vocabulary) -> None:
        self._model, self._calibration, self.vocabulary = model, calibration, vocabulary
        self._context = Context(model.tables["pairs"], len(model.labels), len(vocabulary.labels))

    def word(self, motion: Floats, fps: float, allowed: Allowed) -> Stretch:
        (scores,) = self._scores(self._model.embed(motion, fps)[None], allowed)
        return Stretch(slice(0, len(motion)), self._calibration.chances(scores))

    def sentence(self, motion: Floats, allowed: Allowed) -> list[Stretch]:
        """`motion` is whole steps at FRAME_RATE. There are no stretches if none of it is signing."""
        steps = self._model.steps(motion, len(motion) // FRAMES_PER_STEP)
        spans = segments(steps, self.vocabulary.likeness_of_runs(unit(steps.embeddings), allowed))
        frames = [slice(each.begin * FRAMES_PER_STEP, each.end * FRAMES_PER_STEP) for each in spans]
        inside = unit(np.array([steps.embeddings[each.begin : each.end].sum(axis=0) for each in spans]))
        alone = np.array([self._model.embed(motion[each], FRAME_RATE) for each in frames])
        scores = self._scores(unit(IN_CONTEXT * inside + (1 - IN_CONTEXT) * alone), allowed)
        # Idling is dropped at the ends only. Between signs it may be a missed sign, so it stays as a gap.
        signing = np.flatnonzero(~self.is_idle(self._calibration.chances(scores)))
        if not len(signing):
            return []
        kept = slice(signing[0], signing[-1] + 1)
        odds = self._calibration.odds(scores[kept])
        chances = self._context.chances(odds, list(np.argpartition(-odds, RIVALS)[:, :RIVALS]))
        return self._with_letters_joined(
            list(map(Stretch, frames[kept], chances, [each.whole for each in spans[kept]]))
        )

    def is_idle(self, chances: Floats) -> NDArray[np.bool_]:
        return chances[..., self.vocabulary.idle] >= IDLE

    def _scores(self, embeddings: Floats, allowed: Allowed) -> Floats:
        return np.where(allowed, self.vocabulary.scores(embeddings), -1)

    def _with_letters_joined(self, stretches: Sequence[Stretch]) -> list[Stretch]:
        """Each run of letters and of spelling becomes one stretch, as likely as its least likely part.

        A stretch beside it that is like no sign at all is taken for its first or last letter.
        """
        letters, chances = self.vocabulary.spelling, np.array([each.chances for each in stretches])
        spelled, signed = chances[:, letters].sum(axis=1), chances[:, ~letters].max(axis=1)
        around = np.pad(spelled > signed, 1)
        spelling = around[1:-1] | (around[:-2] | around[2:]) & (signed < NO_SIGN)
        joined = []
        for is_spelling, group in groupby(range(len(stretches)), lambda place: spelling[place]):
            places = list(group)
            run = [stretches[place] for place in places]
            if is_spelling:
                word = chances[places].min(axis=0) * ~letters
                word[self.vocabulary.spelled] = max(spelled[places].min(), NO_SIGN)
                run = [Stretch(slice(run[0].frames.start, run[-1].frames.stop), word)]
            joined += run
        return joined
