"""A `Reader` that gives sentences without naming their signs."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from signloom.adapters.crops import sighted
from signloom.adapters.gloss_free.ensemble import Ensemble, presence_in
from signloom.adapters.gloss_free.looks import Looks
from signloom.adapters.gloss_free.wording import BLANK
from signloom.core.animation import Floats
from signloom.core.clip import Clip
from signloom.core.gloss import canonical
from signloom.core.reading import Candidate, Mode, Reading, ReadSign
from signloom.recognition.features import FRAME_RATE
from signloom.recognition.motion import motion_of
from signloom.recognition.reader import readings
from signloom.recognition.recogniser import CANDIDATES, SHORTEST_SIGN_S
from signloom.recognition.utterances import END_S, LONGEST_S, Utterance


class GlossFreeReader:
    """Safe to share between threads."""

    def __init__(self, ensemble: Ensemble) -> None:
        self.ensemble = ensemble

    def read(self, clip: Clip, mode: Mode) -> Iterator[Reading]:
        for reading in self.guess(clip, mode):
            yield reading if reading.status == "ok" else replace(reading, text="")

    def guess(self, clip: Clip, mode: Mode) -> Iterator[Reading]:
        """The same, but an unsure reading keeps its text, for scoring."""
        looks = None
        if images := self.ensemble.settings.images:
            looks = Looks(images, LONGEST_S + END_S)
            sightings = looks.watch(sighted(clip, FRAME_RATE))
            clip = replace(clip, landmarks=lambda *_: sightings)
        return readings(clip, mode, lambda utterance: self._read(utterance, mode, looks), face=False)

    def _read(self, utterance: Utterance, mode: Mode, looks: Looks | None) -> Reading:
        (motion, first), fps = motion_of(utterance.animation), utterance.animation.fps
        start, seconds, settings = utterance.start + first / fps, len(motion) / fps, self.ensemble.settings
        span = round(start, 3), round(start + seconds, 3)
        if seconds < SHORTEST_SIGN_S:
            nothing = np.zeros(len(settings.wording.stems), np.float32)
            return Reading("no_signing", (self._word(nothing, span),) if mode == "word" else ())
        if utterance.phase == "signing":  # half a sentence would be translated as a whole one
            return Reading("unsure", span=span)
        encoded = self.ensemble.encode(motion, fps, looks.during(start, seconds) if looks else None)
        if mode == "word":
            return Reading("unsure", (self._word(presence_in(encoded), span),))
        translation = self.ensemble.translate(encoded, settings.decoding)
        sure = settings.sure is not None and translation.confidence >= settings.sure
        return Reading("ok" if sure else "unsure", text=translation.text, span=span)

    def _word(self, presence: Floats, span: tuple[float, float]) -> ReadSign:
        """The likeliest content words. No threshold was fitted on single signs, so none is sure."""
        stems = self.ensemble.settings.wording.stems
        best = [stem for stem in np.argsort(-presence, kind="stable") if stem != BLANK][:CANDIDATES]
        found = tuple(Candidate(canonical(stems[stem]), round(float(presence[stem]), 4)) for stem in best)
        return ReadSign(found[0].gloss, *span, found[0].confidence, False, found)


def load(folder: Path) -> GlossFreeReader:
    return GlossFreeReader(Ensemble.load(folder))
