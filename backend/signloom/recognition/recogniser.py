"""From one utterance's landmarks to timed glosses, with how sure each is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import numpy as np

from signloom.core.animation import Animation, Floats
from signloom.core.gloss import SPELLED_PREFIX
from signloom.core.paths import MODELS
from signloom.core.reading import Candidate, Mode, Reading, ReadSign
from signloom.glossary.glossary import Glossary
from signloom.recognition.context import Context
from signloom.recognition.features import STEP_RATE
from signloom.recognition.labels import kind_of
from signloom.recognition.markers import with_markers
from signloom.recognition.model import Calibration, Model, Steps, unit
from signloom.recognition.motion import close_up_body, motion_of
from signloom.recognition.numbers import with_whole_numbers
from signloom.recognition.segmentation import segments
from signloom.recognition.spelling import Speller
from signloom.recognition.taught import Rows, Taught
from signloom.recognition.vocabulary import Vocabulary

CANDIDATES = 10
RIVALS = 24  # for each sign, that the language model chooses among
SPELLINGS = 5  # of the candidates, at most
SHORTEST_SIGN_S = 0.25
IN_CONTEXT = 0.5  # weight of a sign's embedding inside its sentence, against the one it has when cut out
IDLE = 0.5  # the chance from which a stretch is not signing


@dataclass(frozen=True)
class Trace:
    """The network's working. Each array has a row for each step."""

    times: Floats
    embeddings: Floats
    emits: Floats
    glosses: list[str]  # the labels that are likeliest at some step
    chances: Floats  # that CTC emits each of them


@dataclass(frozen=True)
class _Stretch:
    frames: slice  # of the motion
    chances: Floats  # of each label


class Recogniser:
    """Safe to share between threads."""

    def __init__(self, glossary: Glossary, folder: Path = MODELS / "recogniser") -> None:
        self.model, self.calibration, self.speller = Model(folder), Calibration.load(folder), Speller()
        self.taught = Taught(glossary, self.model.hash, self.model.embed_take)
        self._known: list[tuple[Rows, Vocabulary, Context]] = []

    def known(self) -> tuple[Vocabulary, Context]:
        """With the signs that are in the glossary now."""
        taught = self.taught.current()
        if not (found := next((each for each in self._known if each[0] is taught), None)):
            vocabulary = Vocabulary(self.model, *taught)
            context = Context(self.model.tables["pairs"], len(self.model.labels), len(vocabulary.labels))
            found = taught, vocabulary, context
            self._known = [found, *self._known[:1]]  # key holders and visitors are taught different signs
        return found[1:]

    def read(self, animation: Animation, mode: Mode, start: float = 0) -> Reading:
        """`start` is added to every time."""
        (motion, first), fps, (vocabulary, context) = motion_of(animation), animation.fps, self.known()

        def sign(stretch: _Stretch) -> ReadSign:
            times = (start + (first + frame) / fps for frame in (stretch.frames.start, stretch.frames.stop))
            return self._sign(vocabulary, stretch.chances, motion[stretch.frames], fps, *times)

        if len(motion) < SHORTEST_SIGN_S * fps:
            nothing = _Stretch(slice(0, len(motion)), np.zeros(len(vocabulary.labels), np.float32))
            return Reading("no_signing", (sign(nothing),) if mode == "word" else ())
        allowed = vocabulary.placeless | (close_up_body(animation) is None)
        if mode == "word":
            scores = vocabulary.scores(self.model.embed(motion, fps)[None])[0]
            whole = _Stretch(slice(0, len(motion)), self.calibration.chances(np.where(allowed, scores, -1)))
            signs = [sign(whole)]
            if whole.chances[vocabulary.idle] >= IDLE:
                return Reading("no_signing", tuple(signs))
        else:
            if not (stretches := self._sentence(vocabulary, context, allowed, motion, fps)):
                return Reading("no_signing")
            signs = with_markers(with_whole_numbers([sign(each) for each in stretches]), animation, start)
        return Reading("ok" if all(each.sure for each in signs) else "unsure", tuple(signs))

    def trace(self, animation: Animation, glosses: int = 8) -> Trace | None:
        """None if no hand is raised."""
        (motion, first), (vocabulary, _) = motion_of(animation), self.known()
        if not len(motion):
            return None
        steps = self._steps(motion, animation.fps)
        middles = (np.arange(len(steps.emits), dtype=np.float32) + 0.5) / len(steps.emits)
        chances = steps.emits[:, None] * self.calibration.chances(vocabulary.scores(unit(steps.embeddings)))
        shown = sorted(np.argsort(-chances.max(axis=0))[:glosses], key=lambda each: chances[:, each].argmax())
        times, labels = (first + middles * len(motion)) / animation.fps, vocabulary.labels
        return Trace(
            times, steps.embeddings, steps.emits, [labels[each] for each in shown], chances[:, shown]
        )

    def _steps(self, motion: Floats, fps: float) -> Steps:
        return self.model.steps(motion, max(round(len(motion) / fps * STEP_RATE), 2))

    def _sentence(
        self, vocabulary: Vocabulary, context: Context, allowed: np.ndarray, motion: Floats, fps: float
    ) -> list[_Stretch]:
        steps = self._steps(motion, fps)
        spans = segments(steps, lambda embeddings: vocabulary.likeness(embeddings)[:, allowed])
        pace = len(motion) / len(steps.emits)
        frames = [
            slice(round(begin * pace), max(round(end * pace), round(begin * pace) + 1))
            for begin, end in spans
        ]
        inside = unit(np.array([steps.embeddings[begin:end].sum(axis=0) for begin, end in spans]))
        alone = np.array([self.model.embed(motion[each], fps) for each in frames])
        scores = np.where(
            allowed, vocabulary.scores(unit(IN_CONTEXT * inside + (1 - IN_CONTEXT) * alone)), -1
        )
        # Idling is dropped at the ends only. Between signs it may be a missed sign, so it stays as a gap.
        signing = np.flatnonzero(self.calibration.chances(scores)[:, vocabulary.idle] < IDLE)
        if not len(signing):
            return []
        kept = slice(signing[0], signing[-1] + 1)
        odds = self.calibration.odds(scores[kept])
        chances = context.chances(odds, list(np.argpartition(-odds, RIVALS)[:, :RIVALS]))
        return _with_letters_joined(vocabulary, list(map(_Stretch, frames[kept], chances)))

    def _sign(
        self, vocabulary: Vocabulary, chances: Floats, motion: Floats, fps: float, start: float, end: float
    ) -> ReadSign:
        order = np.argsort(-chances, kind="stable")[: CANDIDATES + 2].tolist()
        best = [place for place in order if place not in (vocabulary.idle, vocabulary.spelled)]
        found = [(vocabulary.labels[place], float(chances[place])) for place in best]
        confidence = float(chances[vocabulary.groups == vocabulary.groups[best[0]]].sum())
        if (spelled := float(chances[vocabulary.spelled])) > confidence:
            words = self.speller.read(motion, fps)[:SPELLINGS]
            found = [(SPELLED_PREFIX + word, spelled * chance) for word, chance in words] + found
            confidence = found[0][1] if words else 0
            found[1:] = sorted(found[1:], key=lambda pair: -pair[1])
        candidates = tuple(Candidate(gloss, round(chance, 4)) for gloss, chance in found[:CANDIDATES])
        gloss, sure = candidates[0].gloss, confidence >= self.calibration.sure
        return ReadSign(
            gloss, round(start, 3), round(end, 3), round(confidence, 4), sure, candidates, kind_of(gloss)
        )


def _with_letters_joined(vocabulary: Vocabulary, stretches: Sequence[_Stretch]) -> list[_Stretch]:
    """Each run of letters and of spelling becomes one stretch of spelling."""

    def is_spelling(stretch: _Stretch) -> bool:
        return bool(stretch.chances[vocabulary.spelling].sum() > stretch.chances[~vocabulary.spelling].max())

    joined = []
    for spelling, group in groupby(stretches, is_spelling):
        run = list(group)
        if spelling:
            chances = np.average(
                [each.chances for each in run], 0, [each.frames.stop - each.frames.start for each in run]
            )
            spelled, chances[vocabulary.spelling] = chances[vocabulary.spelling].sum(), 0
            chances[vocabulary.spelled] = spelled
            run = [replace(run[0], frames=slice(run[0].frames.start, run[-1].frames.stop), chances=chances)]
        joined += run
    return joined
