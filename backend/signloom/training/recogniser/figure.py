"""Signing made by `signing/`, as the tracker would see a person make it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from signloom.core.animation import Floats
from signloom.core.tables import read_table
from signloom.glossary.inventory import Entry, inventory
from signloom.recognition.labels import IDLE, SPELLED, label_of
from signloom.recognition.motion import NOSE_POINT, left_handedness, motion_of
from signloom.signing.body import animate
from signloom.signing.face import CHANNELS
from signloom.signing.geometry import smooth, stretch
from signloom.signing.joining import join
from signloom.signing.motion import Motion
from signloom.signing.notation import Description, construct
from signloom.signing.numbers import number
from signloom.signing.retarget import retarget_take
from signloom.signing.skeleton import FPS
from signloom.signing.spelling import spell
from signloom.signing.starter import starter
from signloom.training.corpus import Take
from signloom.training.recogniser.real_hands import RealHands
from signloom.training.recogniser.reel import Example

NUMBERS = [str(value) for value in (*range(100), *range(100, 1000, 100))]
SPELLING_RATES = (1.0, 6.0)  # letters a second
SIGN_SPEEDS = (0.6, 1.4)
REAL_SHARE = 0.5  # of the signs in a sentence that are a real take on the figure, and not a starter sign
FIRM = 0.25  # how freely the wrist turns in a sign, where spelling has 1
LONGEST_HOLD = 12  # frames


class Figure:
    def __init__(self, hands: RealHands, words: list[str], takes: Sequence[Take] = ()) -> None:
        """It spells `words`, and borrows signs from `takes`."""
        self._hands, self._words = hands, words
        self.entries: dict[str, list[Entry]] = defaultdict(list)
        for entry in (entry for variants in inventory().values() for entry in variants if entry.origin):
            self.entries[label_of(entry.gloss)].append(entry)
        self._takes: dict[str, list[Take]] = defaultdict(list)
        for take in takes:
            self._takes[label_of(take.gloss)].append(take)
        self._borrowed = cache(lambda label, index: _on_the_figure(self._takes[label][index]))
        self._gestures = [row for row in _table("gestures") for _ in range(4 if row["name"] == "talk" else 1)]
        self._numbers = {label: number(label) or [] for label in NUMBERS}
        for row in _table("number-variants"):  # forms that people use and the figure does not
            for label in row["name"].split():
                described = Description.of(row | {"strong": row["strong"].format(*label)})
                self._numbers[label] = [*self._numbers[label], construct(described)]

    def knows(self, label: str) -> bool:
        return label in self.entries or label in NUMBERS or label in (SPELLED, IDLE)

    def can_sign(self, label: str) -> bool:
        return self.knows(label) or label in self._takes

    def forget_fitted(self) -> None:
        built = {
            label: [each for each in held if each.origin != "fitted"] for label, held in self.entries.items()
        }
        self.entries = {label: entries for label, entries in built.items() if entries}

    def single(self, label: str, random: np.random.Generator) -> Example:
        return self.perform([label], [self._made(label, random)], random)

    def sentence(self, labels: Sequence[str], random: np.random.Generator) -> Example:
        motions = []
        for label in labels:
            borrows = random.random() < REAL_SHARE or not self.knows(label)
            takes = len(self._takes.get(label, ())) if borrows else 0
            real = self._borrowed(label, int(random.integers(takes))) if takes else None
            if not real and not self.knows(label):  # the take shows no hands
                return self.sentence([IDLE if each == label else each for each in labels], random)
            motion = real or self._made(label, random)
            frames = min(motion.frames, FPS) if real else motion.frames
            motions.append(
                Motion(stretch(motion.poses, max(round(frames / random.uniform(*SIGN_SPEEDS)), 4)))
            )
        return self.perform(labels, motions, random)

    def perform(
        self, labels: Sequence[str], motions: list[Motion], random: np.random.Generator, realism: float = 1
    ) -> Example:
        """`realism` is how far the hands are moved from the figure's own towards a person's."""
        performance = join([motions])
        poses = performance.poses
        motion, first = motion_of(animate(poses, np.zeros((len(poses), len(CHANNELS)), np.float32), ()))
        looseness = np.full(len(poses), FIRM)
        for label, (start, stop) in zip(labels, performance.spans, strict=True):
            looseness[start:stop] = (
                1 if label == SPELLED else 0.7 if label in NUMBERS or label == IDLE else FIRM
            )
        noise = self._hands.noise(poses, smooth(looseness, 2), random)
        motion[..., :NOSE_POINT] += realism * noise[first : first + len(motion)]
        strokes: Floats = ((np.array(performance.spans, np.float32) - first) / max(len(motion), 1)).clip(0, 1)
        return Example(motion, FPS, tuple(labels), strokes=strokes, left=0.0)

    def _made(self, label: str, random: np.random.Generator) -> Motion:
        if label == SPELLED:
            rate = spelling_rate(random)
            return spell(self._words[random.integers(len(self._words))][: max(round(2.5 * rate), 2)], rate)
        if label == IDLE:
            return self._gesture(random)
        forms = [starter(entry) for entry in self.entries.get(label, ())] + self._numbers.get(label, [])
        motion = forms[random.integers(len(forms))]
        before, after = (random.random(2) ** 3 * LONGEST_HOLD).astype(int)
        return Motion(motion.poses[np.arange(-before, motion.frames + after).clip(0, motion.frames - 1)])

    def _gesture(self, random: np.random.Generator) -> Motion:
        """A row of gestures.tsv, with one of each (a|b) in it."""
        row = self._gestures[random.integers(len(self._gestures))]
        cells = {
            name: re.sub(r"\((.*?)\)", lambda choices: random.choice(choices[1].split("|")), cell)
            for name, cell in row.items()
        }
        motion = construct(Description.of(cells)).moved(*random.normal(0, 2, 3))
        return Motion(stretch(motion.poses, round(motion.frames * random.uniform(1, 2))))


def spelling_rate(random: np.random.Generator) -> float:
    return float(np.exp(random.uniform(*np.log(SPELLING_RATES))))


def _table(name: str) -> list[dict[str, str]]:
    return read_table(Path(__file__).with_name(f"{name}.tsv"), "name", "strong", "weak", "movement")


def _on_the_figure(take: Take) -> Motion | None:
    motion = motion_of(take.animation)[0]
    return retarget_take(take.animation, left_handed=left_handedness(motion) > 0.5) if len(motion) else None
