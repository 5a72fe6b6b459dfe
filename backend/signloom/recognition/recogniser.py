"""From one utterance's landmarks to timed glosses, with how sure each is."""

from itertools import pairwise
from pathlib import Path

import numpy as np

from signloom.core.animation import Animation, Floats
from signloom.core.paths import MODELS
from signloom.core.reading import Candidate, Mode, Reading, ReadSign
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import same_sign_groups
from signloom.recognition.features import STEP_RATE
from signloom.recognition.model import Calibration, Model
from signloom.recognition.motion import motion_of

CANDIDATES = 10
SHORTEST_SIGN_S = 0.25
EMITS = 0.5
CUT_AT = 0.45  # share of the way from one emission to the next


class Recogniser:
    def __init__(self, glossary: Glossary, folder: Path = MODELS / "recogniser") -> None:
        self.model, self.calibration = Model(folder), Calibration.load(folder)
        self._groups = np.array(same_sign_groups(self.model.glosses))

    def read(self, animation: Animation, mode: Mode, start: float = 0) -> Reading:
        """`start` is added to every time."""
        motion, first = motion_of(animation)
        fps, start = animation.fps, start + first / animation.fps
        if len(motion) < SHORTEST_SIGN_S * fps:
            nothing = np.zeros_like(self.model.rows[0])
            unread = (self._sign(nothing, start, start + animation.seconds),) if mode == "word" else ()
            return Reading("no_signing", unread)
        spans = [(0, len(motion))] if mode == "word" else self._spans(motion, fps)
        signs = tuple(
            self._sign(self.model.embed(motion[begin:end], fps), start + begin / fps, start + end / fps)
            for begin, end in spans
        )
        return Reading("ok" if all(sign.sure for sign in signs) else "unsure", signs)

    def _spans(self, motion: Floats, fps: float) -> list[tuple[int, int]]:
        """Greedy CTC decoding, as the frames of each sign. The spans cover the motion, so nothing goes unread."""
        count = max(round(len(motion) / fps * STEP_RATE), 2)
        _, emits = self.model.steps(motion, count)
        emitting = np.flatnonzero(emits > EMITS)
        runs = np.split(emitting, np.flatnonzero(np.diff(emitting) > 1) + 1)
        cuts = [
            (1 - CUT_AT) * before.mean() + CUT_AT * after.mean() + 0.5 for before, after in pairwise(runs)
        ]
        return list(pairwise([0, *(round(cut * len(motion) / count) for cut in cuts), len(motion)]))

    def _sign(self, embedding: Floats, start: float, end: float) -> ReadSign:
        chances = self.calibration.chances(self.model.rows @ embedding)
        best = np.argsort(-chances)[:CANDIDATES]
        candidates = tuple(Candidate(self.model.glosses[row], round(float(chances[row]), 4)) for row in best)
        confidence = float(chances[self._groups == self._groups[best[0]]].sum())
        sure = confidence >= self.calibration.sure
        return ReadSign(
            candidates[0].gloss, round(start, 3), round(end, 3), round(confidence, 4), sure, candidates
        )
