"""What a signer should know about a take before saving it."""

from dataclasses import dataclass

import numpy as np

from signloom.core.animation import Animation
from signloom.core.clip import clip_of
from signloom.core.reading import Candidate
from signloom.glossary.records import Hand
from signloom.recognition.motion import is_seen, left_handedness, motion_of
from signloom.translator import Translator

MARGIN_S = 0.2  # kept on each side of the sign
LOST_S = 0.3  # a hand that is unseen for longer in mid-sign was lost
ALIKE = 0.4  # the recogniser's confidence from which a take looks like a known sign
NO_HANDS = "No hands are seen in this take."


@dataclass(frozen=True)
class Inspection:
    start: int  # the sign's first frame, and the one after its last
    stop: int
    hand: Hand
    warnings: list[str]
    alike: list[Candidate]


def inspect(take: Animation, translator: Translator) -> Inspection:
    motion, first = motion_of(take)
    if not len(motion):
        return Inspection(0, take.frames, "right", hand_warnings(take), [])
    margin = round(MARGIN_S * take.fps)
    start, stop = max(first - margin, 0), min(first + len(motion) + margin, take.frames)
    (reading,) = translator.read(clip_of(take), "word")
    sign = reading.signs[0]
    alike = [
        each for each in sign.candidates[:3] if sign.confidence >= ALIKE and each.confidence >= ALIKE / 4
    ]
    return Inspection(start, stop, dominant_hand(take), hand_warnings(take), alike)


def dominant_hand(take: Animation) -> Hand:
    """Where both hands do much the same, the right one."""
    motion, _ = motion_of(take)
    return "left" if len(motion) and left_handedness(motion) > 0.9 else "right"


def shows_hands(take: Animation) -> bool:
    return any(not np.isnan(part.xyz).all() for name, part in take.parts.items() if name.endswith("hand"))


def hand_warnings(take: Animation) -> list[str]:
    if not shows_hands(take):
        return [NO_HANDS]
    motion, first = motion_of(take)
    if not len(motion):
        return ["No hand is raised in this take."]
    warnings = []
    for side, raised in zip(("right", "left"), is_seen(motion).T, strict=True):
        if raised.mean() < 0.25:  # it takes no part in the sign
            continue
        begin, end = first + np.flatnonzero(raised)[[0, -1]]
        points = take.measure("right_hand" if side == "right" else "left_hand")[begin : end + 1]
        if (lost := np.isnan(points).all(axis=(1, 2)).sum() / take.fps) > LOST_S:
            warnings.append(f"The {side} hand was lost for {lost:.1f} s. Keep it in view and well lit.")
    return warnings
