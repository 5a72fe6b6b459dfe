"""The shipped `Reader`: landmarks, cut into sentences, to signs."""

from collections.abc import Iterator
from dataclasses import replace

from signloom.core.clip import Clip
from signloom.core.errors import TooLargeError
from signloom.core.limits import MAX_TAKE_SECONDS
from signloom.core.reading import Mode, Reading
from signloom.recognition.features import FRAME_RATE
from signloom.recognition.recogniser import Recogniser
from signloom.recognition.utterances import utterance_of, utterances


class LandmarkReader:
    def __init__(self, recogniser: Recogniser) -> None:
        self.recogniser = recogniser

    def read(self, clip: Clip, mode: Mode) -> Iterator[Reading]:
        if mode == "word":
            if clip.seconds is None or clip.seconds > MAX_TAKE_SECONDS:
                raise TooLargeError(
                    f"A clip of one sign may last {MAX_TAKE_SECONDS} s. Read this one as sentences."
                )
            yield self.recogniser.read(utterance_of(list(clip.landmarks(FRAME_RATE, False))).animation, mode)
            return
        for utterance in utterances(clip.landmarks(FRAME_RATE, True), drafts=clip.seconds is None):
            reading = self.recogniser.read(utterance.animation, mode, utterance.start)
            if reading.status != "no_signing" or clip.seconds is None:
                yield replace(reading, phase=utterance.phase)
