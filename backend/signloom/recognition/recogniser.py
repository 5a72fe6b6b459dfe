"""From one utterance's landmarks to timed glosses, with how sure each is."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from signloom.core.animation import Animation, Floats
from signloom.core.gloss import SPELLED_PREFIX
from signloom.core.paths import MODELS
from signloom.core.reading import Candidate, Mode, Reading, ReadSign
from signloom.glossary.glossary import Glossary
from signloom.recognition.features import FRAMES_PER_STEP, STEP_RATE
from signloom.recognition.labels import kind_of
from signloom.recognition.markers import with_markers
from signloom.recognition.model import Calibration, Model, unit
from signloom.recognition.motion import close_up_body, motion_of, resampled
from signloom.recognition.numbers import with_whole_numbers
from signloom.recognition.spelling import Speller
from signloom.recognition.stretches import Decoder, Stretch
from signloom.recognition.taught import Rows, Taught
from signloom.recognition.vocabulary import Vocabulary

CANDIDATES = 10
SPELLINGS = 5  # of the candidates, at most
CAUTION = 2  # the speller has never seen a person spell, so its chances are raised to this power
SHORTEST_SIGN_S = 0.25


@dataclass(frozen=True)
class Trace:
    """The network's working. Each array has a row for each step."""

    times: Floats
    embeddings: Floats
    emits: Floats
    glosses: list[str]  # the labels that are likeliest at some step
    chances: Floats  # that CTC emits each of them


class Recogniser:
    """Safe to share between threads."""

    def __init__(self, glossary: Glossary, folder: Path = MODELS / "recogniser") -> None:
        self.model, self.calibration, self.speller = Model(folder), Calibration.load(folder), Speller()
        self.taught = Taught(glossary, self.model.hash, self.model.embed_take)
        self._decoders: list[tuple[Rows, Decoder]] = []

    def read(self, animation: Animation, mode: Mode, start: float = 0) -> Reading:
        """`start` is added to every time."""
        (motion, first), fps, decoder = motion_of(animation), animation.fps, self._decoder()
        vocabulary, raised, seconds = decoder.vocabulary, start + first / fps, len(motion) / fps
        allowed = vocabulary.placeless | (close_up_body(animation) is None)
        if seconds < SHORTEST_SIGN_S:
            nothing = Stretch(slice(0, len(motion)), np.zeros(len(vocabulary.labels), np.float32))
            unread = (self._sign(vocabulary, nothing, motion, fps, raised),) if mode == "word" else ()
            return Reading("no_signing", unread)
        if mode == "word":
            stretch = decoder.word(motion, fps, allowed)
            signs = [self._sign(vocabulary, stretch, motion, fps, raised)]
            if decoder.is_idle(stretch.chances):
                return Reading("no_signing", tuple(signs))
        else:
            motion = resampled(motion, _step_count(seconds) * FRAMES_PER_STEP)
            if not (stretches := decoder.sentence(motion, allowed)):
                return Reading("no_signing")
            signs = [
                self._sign(vocabulary, each, motion, len(motion) / seconds, raised) for each in stretches
            ]
            signs = with_markers(self._with_weakest_doubted(with_whole_numbers(signs)), animation, start)
        return Reading("ok" if all(each.sure for each in signs) else "unsure", tuple(signs))

    def trace(self, animation: Animation, glosses: int = 8) -> Trace | None:
        """None if no hand is raised."""
        (motion, first), vocabulary = motion_of(animation), self._decoder().vocabulary
        if not len(motion):
            return None
        steps = self.model.steps(motion, count := _step_count(len(motion) / animation.fps))
        times = (first + (np.arange(count, dtype=np.float32) + 0.5) / count * len(motion)) / animation.fps
        chances = steps.emits[:, None] * self.calibration.chances(vocabulary.scores(unit(steps.embeddings)))
        shown = sorted(np.argsort(-chances.max(axis=0))[:glosses], key=lambda each: chances[:, each].argmax())
        labels = [vocabulary.labels[each] for each in shown]
        return Trace(times, steps.embeddings, steps.emits, labels, chances[:, shown])

    def _decoder(self) -> Decoder:
        """With the signs that are in the glossary now."""
        taught = self.taught.current()
        if not (decoder := next((each for rows, each in self._decoders if rows is taught), None)):
            decoder = Decoder(self.model, self.calibration, Vocabulary(self.model, *taught))
            self._decoders = [(taught, decoder), *self._decoders[:1]]  # key holders and visitors differ
        return decoder

    def _with_weakest_doubted(self, signs: list[ReadSign]) -> list[ReadSign]:
        """A sentence is sure only if all of it is as likely to be right as a sure sign is."""
        weakest = min(signs, key=lambda sign: sign.confidence)
        if math.prod(sign.confidence for sign in signs) >= self.calibration.sure:
            return signs
        return [replace(sign, sure=False) if sign is weakest else sign for sign in signs]

    def _sign(
        self, vocabulary: Vocabulary, stretch: Stretch, motion: Floats, fps: float, start: float
    ) -> ReadSign:
        chances = stretch.chances * stretch.whole
        order = np.argsort(-stretch.chances, kind="stable")[: CANDIDATES + 2].tolist()
        best = [place for place in order if place not in (vocabulary.idle, vocabulary.spelled)]
        found = [(vocabulary.labels[place], float(chances[place])) for place in best]
        confidence = float(chances[vocabulary.groups == vocabulary.groups[best[0]]].sum())
        if (spelled := float(chances[vocabulary.spelled])) > confidence:
            words = self.speller.read(motion[stretch.frames], fps)[:SPELLINGS]
            found = [(SPELLED_PREFIX + word, spelled * chance**CAUTION) for word, chance in words] + found
            found[1:] = sorted(found[1:], key=lambda pair: -pair[1])
            confidence = found[0][1]
        candidates = tuple(Candidate(gloss, round(chance, 4)) for gloss, chance in found[:CANDIDATES])
        begin, end = (round(start + frame / fps, 3) for frame in (stretch.frames.start, stretch.frames.stop))
        gloss, sure = candidates[0].gloss, confidence >= self.calibration.sure
        return ReadSign(gloss, begin, end, round(confidence, 4), sure, candidates, kind_of(gloss))


def _step_count(seconds: float) -> int:
    return max(round(seconds * STEP_RATE), 2)
