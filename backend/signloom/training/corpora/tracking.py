"""What a worker does with the recordings of one video."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from signloom.core.animation import HAND_POINTS, Part, PartName
from signloom.core.errors import InputError
from signloom.recognition.features import FRAME_RATE
from signloom.recognition.utterances import utterance_of
from signloom.signing.head import FACE_POINTS
from signloom.tracking.tracker import Tracker
from signloom.training.corpora.recording import Recording

KEPT: dict[PartName, tuple[int, ...]] = {
    "left_hand": HAND_POINTS,
    "right_hand": HAND_POINTS,
    "pose": tuple(range(17)),
    "face": FACE_POINTS,
}

_tracker = cache(Tracker)


def examine(recordings: Sequence[Recording], *, landmarks: bool) -> list[bytes | InputError]:
    """Each recording's packed animation, or what is wrong with it. Without `landmarks` it is only opened."""
    outcomes: list[bytes | InputError] = []
    for recording in recordings:
        try:
            outcomes.append(_tracked(recording) if landmarks else _opened(recording))
        except InputError as error:
            outcomes.append(error)
    return outcomes


def _tracked(recording: Recording) -> bytes:
    """As the readers see it when they are served."""
    sightings = list(_tracker().clip(None, recording.frames).landmarks(FRAME_RATE, True))
    if not sightings:
        raise InputError("It is too short to hold a picture.")
    animation = utterance_of(sightings).animation
    parts = {name: Part(points, animation.points(name, points)) for name, points in KEPT.items()}
    return replace(animation, parts=parts).pack()


def _opened(recording: Recording) -> bytes:
    recording.seconds()
    return b""
