"""Cutting a stream of landmarks into sentences, where the hands drop."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from signloom.core.animation import LEFT_SHOULDER, REST_LINE, RIGHT_SHOULDER, Animation
from signloom.core.clip import Sighting, animation_of
from signloom.core.reading import Phase
from signloom.recognition.features import FRAME_RATE
from signloom.recognition.motion import PALM

DRAFT_EVERY_S = 0.45
PAUSE_S = 0.13  # without hands, once the arms are down too
LOST_S = 0.4  # without hands, whatever the arms do
END_S = 0.8  # hands that come back sooner go on with the same sentence
BEFORE_S = 1.0  # kept from before the hands rise, to show the face at rest
LONGEST_S = 30.0  # bounds memory for someone who never rests
POSE_WRISTS = [15, 16]


@dataclass(frozen=True)
class Utterance:
    start: float  # seconds into the stream
    animation: Animation
    phase: Phase


def utterances(sightings: Iterable[Sighting], *, drafts: bool) -> Iterator[Utterance]:
    held: list[Sighting] = []
    before: deque[Sighting] = deque()
    raised_at = drafted_at = 0.0
    paused = False

    def so_far(phase: Phase) -> Utterance:
        return utterance_of([*before, *(each for each in held if each.time <= raised_at)], phase)

    for sighting in sightings:
        if held and (sighting.time - raised_at >= END_S or sighting.time - held[0].time >= LONGEST_S):
            yield so_far("done")
            before, held = deque(each for each in held if each.time > raised_at), []
        if _has_raised_hand(sighting):
            drafted_at = drafted_at if held else sighting.time
            held.append(sighting)
            raised_at, paused = sighting.time, False
            if drafts and sighting.time - drafted_at >= DRAFT_EVERY_S:
                drafted_at = sighting.time
                yield so_far("signing")
        elif held:
            held.append(sighting)
            if (
                drafts
                and not paused
                and sighting.time - raised_at >= (LOST_S if _has_raised_arm(sighting) else PAUSE_S)
            ):
                paused = True
                yield so_far("paused")
        else:
            before.append(sighting)
            while sighting.time - before[0].time >= BEFORE_S:
                before.popleft()
    if held:
        yield so_far("done")


def utterance_of(sightings: list[Sighting], phase: Phase = "done") -> Utterance:
    start = sightings[0].time
    frames = round((sightings[-1].time - start) * FRAME_RATE) + 1
    return Utterance(start, animation_of(sightings, FRAME_RATE, frames, start), phase)


def _has_raised_hand(sighting: Sighting) -> bool:
    hands = (sighting.parts.get(side) for side in ("left_hand", "right_hand"))
    return any(hand is not None and hand[PALM, 1] < _rest_line(sighting) for hand in hands)


def _has_raised_arm(sighting: Sighting) -> bool:
    pose = sighting.parts.get("pose")
    return pose is not None and bool((pose[POSE_WRISTS, 1] < min(_rest_line(sighting), 1)).any())


def _rest_line(sighting: Sighting) -> float:
    """In image heights; out of reach where no shoulders are seen."""
    if (pose := sighting.parts.get("pose")) is None:
        return math.inf
    (left_x, left_y), (right_x, right_y) = pose[[LEFT_SHOULDER, RIGHT_SHOULDER], :2].tolist()
    apart = math.hypot((left_x - right_x) * sighting.width / sighting.height, left_y - right_y)
    return math.inf if math.isnan(apart) else (left_y + right_y) / 2 + REST_LINE * apart
