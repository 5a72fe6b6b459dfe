"""The `Reader` of a network that reads pictures. The tracker only finds the sentences."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import torch

from signloom.adapters.crops import Pictures, sighted
from signloom.adapters.video.footage import Footage, Framing
from signloom.adapters.video.network import Guess, VideoNetwork
from signloom.core.clip import Clip, Sighting
from signloom.core.reading import Candidate, Mode, Reading, ReadSign
from signloom.recognition.features import FRAME_RATE
from signloom.recognition.labels import kind_of
from signloom.recognition.reader import readings
from signloom.recognition.recogniser import CANDIDATES
from signloom.recognition.utterances import BEFORE_S, END_S, LONGEST_S, Utterance

HELD_S = BEFORE_S + LONGEST_S + END_S + 1
LONGEST_SIGN_S = 4.0  # whatever takes longer is several signs, and so not the one that was read
DRAFT_SHARE = 0.25  # of a live signer's time may go on drafts, so that a slow network keeps up


class VideoReader:
    def __init__(self, network: VideoNetwork[Any]) -> None:
        self.network = network

    def read(self, clip: Clip, mode: Mode) -> Iterator[Reading]:
        return read_footage(clip, mode, self.network.design, lambda footage: self.reading(footage, mode))

    @torch.no_grad()
    def reading(self, footage: Footage, mode: Mode) -> Reading:
        if not footage.has_signing and mode == "sentence":
            return Reading("no_signing")
        signs = tuple(self._sign(guess, footage, mode) for guess in self.network.guesses(footage, mode))
        if not footage.has_signing:
            return Reading("no_signing", tuple(replace(sign, sure=False) for sign in signs))
        span = round(float(footage.times[0]), 3), round(float(footage.times[-1]), 3)
        return Reading("ok" if signs and all(sign.sure for sign in signs) else "unsure", signs, span=span)

    def _sign(self, guess: Guess, footage: Footage, mode: Mode) -> ReadSign:
        best = np.argsort(-guess.chances, kind="stable")[:CANDIDATES]
        candidates = [
            Candidate(self.network.glosses[each], round(float(guess.chances[each]), 4)) for each in best
        ]
        gloss, confidence, times = candidates[0].gloss, candidates[0].confidence, footage.times[guess.frames]
        start, end = round(float(times[0]), 3), round(float(times[-1]) + 1 / self.network.design.fps, 3)
        sure = self.network.sure is not None and confidence >= self.network.sure
        sure &= mode == "word" or end - start <= LONGEST_SIGN_S
        return ReadSign(gloss, start, end, confidence, sure, tuple(candidates), kind_of(gloss))


def read_footage(
    clip: Clip, mode: Mode, framing: Framing, read: Callable[[Footage], Reading]
) -> Iterator[Reading]:
    """What `read` makes of each sentence. Only the pictures of one sentence are held, and only as cut."""
    held: deque[tuple[float, Pictures]] = deque()
    last, next_draft = Reading("unsure"), 0.0

    def sightings() -> Iterator[Sighting]:
        last_tick = -1
        for image, sighting in sighted(clip, max(framing.fps, FRAME_RATE)):  # slower, the tracker loses hands
            if (tick := int(sighting.time * framing.fps + 0.25)) > last_tick:
                last_tick = tick
                held.append((sighting.time, framing.cut(image, sighting)))
            while sighting.time - held[0][0] > HELD_S:
                held.popleft()
            yield sighting

    def read_held(utterance: Utterance) -> Reading:
        nonlocal last, next_draft
        if utterance.phase == "signing" and time.monotonic() < next_draft:
            return last
        started, end = time.monotonic(), utterance.start + utterance.animation.seconds
        within = [each for each in held if utterance.start - 1 / framing.fps < each[0] < end] or [held[-1]]
        times, cuts = zip(*within, strict=True)
        reading = read(framing.footage(times, cuts, utterance))
        last = Reading("unsure") if utterance.phase == "done" else reading
        next_draft = started + (time.monotonic() - started) / DRAFT_SHARE
        return reading

    return readings(replace(clip, landmarks=lambda *_: sightings()), mode, read_held)
