"""`/api/live`: a camera's pictures in, readings out as they form. `docs/api.md` gives the messages."""

import base64
import json
import math
import struct
from collections import deque
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, request
from flask_sock import Server, Sock

from signloom.core.clip import Clip, Frame, Sighting
from signloom.core.errors import InputError, SignloomError, UnavailableError
from signloom.core.reading import Reading
from signloom.media.pictures import JpegDecoder
from signloom.recognition.utterances import END_S, LONGEST_S, utterance_of
from signloom.tracking.framing import advice, is_dark
from signloom.tracking.tracker import Detail, Tracker
from signloom.web.context import context

STAMP = struct.Struct("<d")  # seconds, before each JPEG
STALE_S = 0.25  # a picture this far behind the newest is dropped
IDLE_S = 20
MARGIN_S = 0.3  # of landmarks on each side of a sentence
END = "end"

blueprint = Blueprint("live", __name__)


@Sock().route("/api/live", bp=blueprint)
def live(socket: Server) -> None:
    shared = context()
    camera = Camera(socket, shared.translator.tracker)
    admitted = shared.live_places.acquire(blocking=False)
    try:
        if not admitted:
            raise UnavailableError("The server is reading as many signers as it can. Try again in a moment.")
        for reading in shared.translator.read(Clip(None, camera.landmarks, camera.frames)):
            wanted = "landmarks" in request.args and reading.phase == "done" and reading.signs
            landmarks = {"landmarks": camera.replay(reading)} if wanted else {}
            camera.send("reading", phase=reading.phase, **reading.as_json(), **landmarks)
    except SignloomError as error:
        camera.send("error", message=str(error))
    finally:
        if admitted:
            shared.live_places.release()


class Camera:
    def __init__(self, socket: Server, tracker: Tracker) -> None:
        self._socket, self._tracker = socket, tracker
        self._waiting: deque[tuple[float, bytes]] = deque()
        self._recent: deque[Sighting] = deque()
        self._newest, self._ended, self._dark = -math.inf, False, False

    def send(self, kind: str, **fields: Any) -> None:
        self._socket.send(json.dumps({"type": kind, **fields}))

    def frames(self, fps: float) -> Iterator[Frame]:
        decoder, last = JpegDecoder(), -math.inf
        while self._receive():
            time, jpeg = self._waiting.popleft()
            if time - last >= 0.6 / fps:  # spares a faster camera's extra pictures, and allows for jitter
                last, image = time, decoder.decode(jpeg)
                self._dark = is_dark(image)
                yield Frame(time, image)

    def landmarks(self, fps: float, face: bool) -> Iterator[Sighting]:
        for sighting in self._tracker.track(self.frames(fps), Detail(face)):
            hands = [
                xyz[:, :2].astype(float).round(3).tolist()
                for name, xyz in sighting.parts.items()
                if name.endswith("hand")
            ]
            self.send("frame", time=sighting.time, advice=advice(sighting, dark=self._dark), hands=hands)
            self._recent.append(sighting)
            while sighting.time - self._recent[0].time > LONGEST_S + END_S + MARGIN_S:
                self._recent.popleft()
            yield sighting

    def replay(self, reading: Reading) -> dict[str, Any]:
        """The landmarks of a sentence that has just ended."""
        start, end = reading.signs[0].start - MARGIN_S, reading.signs[-1].end + MARGIN_S
        signed = utterance_of([each for each in self._recent if start <= each.time <= end] or [*self._recent])
        return {"animation": base64.b64encode(signed.animation.pack()).decode(), "start": signed.start}

    def _receive(self) -> bool:
        """Take in all that has arrived, and drop what is stale. False once no picture is left or coming."""
        while not self._ended:
            message = self._socket.receive(0 if self._waiting else IDLE_S)
            if message is None and self._waiting:
                break
            if message is None or message == END:
                self._ended = True
            else:
                self._waiting.append(self._picture(message))
                while self._newest - self._waiting[0][0] > STALE_S:
                    self._waiting.popleft()
        return bool(self._waiting)

    def _picture(self, message: str | bytes) -> tuple[float, bytes]:
        if isinstance(message, str) or len(message) <= STAMP.size:
            raise InputError(f'A live message is a time and a JPEG picture, or the text "{END}".')
        (time,) = STAMP.unpack_from(message)
        if not self._newest < time < math.inf:
            raise InputError("The time of each live picture must be later than that of the last.")
        self._newest = time
        return time, bytes(message[STAMP.size :])
