"""A `Reader` that gives a sentence where it is sure, and elsewhere only the words of its guess."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from signloom.adapters.crops import sighted
from signloom.adapters.gloss_free.ensemble import Ensemble, presence_in, spotted_in
from signloom.adapters.gloss_free.looks import Looks
from signloom.adapters.gloss_free.network import Encoded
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
        if settings.sure is not None and translation.confidence >= settings.sure:
            return Reading("ok", text=translation.text, span=span)
        return Reading("unsure", self._offered(translation.text, encoded, span), translation.text, span=span)

    def _offered(self, text: str, encoded: list[Encoded], span: tuple[float, float]) -> tuple[ReadSign, ...]:
        """The content words of a guess as unsure signs, each about the step at which it is best spotted."""
        wording, presence, spotted = self.ensemble.settings.wording, presence_in(encoded), spotted_in(encoded)
        written = wording.content(wording.encode(text))
        steps, places = linear_sum_assignment(spotted[:, written], maximize=True)
        cuts = np.r_[0, (steps[:-1] + steps[1:] + 1) / 2, len(spotted)] / len(spotted)
        times = pairwise(np.interp(cuts, (0, 1), span).round(3).tolist())
        rivals = [
            sorted(near, key=lambda stem: -presence[stem]) for near in np.argsort(-spotted)[:, :CANDIDATES]
        ]
        return tuple(
            self._sign([written[place], *rivals[step]], presence, its_span)
            for step, place, its_span in zip(steps, places, times, strict=False)
        )

    def _word(self, presence: Floats, span: tuple[float, float]) -> ReadSign:
        return self._sign(np.argsort(-presence, kind="stable").tolist(), presence, span)

    def _sign(self, ranked: Iterable[int], presence: Floats, span: tuple[float, float]) -> ReadSign:
        """The first of the `ranked` stems. No threshold was fitted on single signs, so none is sure."""
        stems = self.ensemble.settings.wording.stems
        best = [stem for stem in dict.fromkeys(ranked) if stem != BLANK][:CANDIDATES]
        found = tuple(Candidate(canonical(stems[stem]), round(float(presence[stem]), 4)) for stem in best)
        return ReadSign(found[0].gloss, *span, found[0].confidence, False, found)


def load(folder: Path) -> GlossFreeReader:
    return GlossFreeReader(Ensemble.load(folder))
