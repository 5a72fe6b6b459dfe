"""The shipped `Reader`: landmarks, cut into sentences, to signs."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from signloom.core.clip import Clip
from signloom.core.errors import TooLargeError
from signloom.core.limits import MAX_TAKE_SECONDS
from signloom.core.reading import Mode, Reading
from signloom.recognition.features import FRAME_RATE
from signloom.recognition.recogniser import Recogniser
from signloom.recognition.utterances import Utterance, utterance_of, utterances


class LandmarkReader:
    def __init__(self, recogniser: Recogniser) -> None:
        self.recogniser = recogniser

    def read(self, clip: Clip, mode: Mode) -> Iterator[Reading]:
        return readings(clip, mode, lambda each: self.recogniser.read(each.animation, mode, each.start))


def readings(
    clip: Clip, mode: Mode, read: Callable[[Utterance], Reading], *, face: bool = True
) -> Iterator[Reading]:
    """What `read` makes of each sentence, or in word mode of the whole clip."""
    if mode == "word":
        check_one_sign(clip)
        yield read(utterance_of(list(clip.landmarks(FRAME_RATE, False))))
        return
    for utterance in utterances(clip.landmarks(FRAME_RATE, face), drafts=clip.seconds is None):
        reading = read(utterance)
        if reading.status != "no_signing" or clip.seconds is None:
            yield replace(reading, phase=utterance.phase)


def check_one_sign(clip: Clip) -> None:
    if clip.seconds is None or clip.seconds > MAX_TAKE_SECONDS:
        raise TooLargeError(f"A clip of one sign may last {MAX_TAKE_SECONDS} s. Read this one as sentences.")
