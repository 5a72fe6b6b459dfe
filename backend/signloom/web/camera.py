"""A live signer's WebSocket as streams of pictures and of landmarks."""

import base64
import json
import math
import struct
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from flask_sock import Server

from signloom.core.clip import Frame, Sighting
from signloom.core.errors import InputError, UnavailableError
from signloom.core.reading import Reading
from signloom.media.pictures import jpeg_decoder
from signloom.recognition.utterances import END_S, LONGEST_S, utterance_of
from signloom.tracking.framing import advice, is_dark
from signloom.tracking.tracker import Detail, Tracker
from signloom.web.capacity import STOPPING, Capacity

STAMP = struct.Struct("<d")  # seconds, before each JPEG
LATEST_S = 1e12  # a clock's time in seconds is well below this
STALE_S = 0.25  # a picture this far behind the newest is dropped
HELD_MESSAGES = 32
IDLE_S = 20
MARGIN_S = 0.3  # of landmarks on each side of a sentence
END = "end"


class _Newest(list[str | bytes]):
    """In place of the list in which simple-websocket holds any number of unread messages."""

    def append(self, message: str | bytes) -> None:
        super().append(message)
        del self[:-HELD_MESSAGES]


class Camera:
    def __init__(self, socket: Server, tracker: Tracker, capacity: Capacity) -> None:
        self._socket, self._tracker, self._capacity = socket, tracker, capacity
        early, socket.input_buffer = socket.input_buffer, _Newest()
        socket.input_buffer[:0] = early
        self._waiting: deque[tuple[float, bytes]] = deque(maxlen=HELD_MESSAGES)
        self._recent: deque[Sighting] = deque()
        self._newest, self._ended, self._dark, self._tracking = -math.inf, False, False, False

    def send(self, kind: str, **fields: Any) -> None:
        self._socket.send(json.dumps({"type": kind, **fields}))

    def frames(self, fps: float) -> Iterator[Frame]:
        last = -math.inf
        with jpeg_decoder() as decode:
            while self._receive():
                time, jpeg = self._waiting.popleft()
                if time - last >= 0.6 / fps:  # spares a faster camera's extra pictures, and allows for jitter
                    last, image = time, decode(jpeg)
                    self._dark = is_dark(image)
                    if not self._tracking:  # a reader of pictures alone finds no hands to show
                        self.send("frame", time=time, advice="too_dark" if self._dark else None, hands=[])
                    yield Frame(time, image)

    def landmarks(self, fps: float, face: bool) -> Iterator[Sighting]:
        return self.track(self.frames(fps), face)

    def track(self, frames: Iterable[Frame], face: bool = False) -> Iterator[Sighting]:
        self._tracking = True
        for sighting in self._tracker.track(frames, Detail(face)):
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
        """The landmarks of a sentence that has just ended, if the reader asked for any."""
        if not self._recent:
            return {}
        start, end = reading.signs[0].start - MARGIN_S, reading.signs[-1].end + MARGIN_S
        signed = utterance_of([each for each in self._recent if start <= each.time <= end] or [*self._recent])
        animation = base64.b64encode(signed.animation.pack()).decode()
        return {"landmarks": {"animation": animation, "start": signed.start}}

    def _next_message(self, wait_s: int) -> str | bytes | None:
        for _ in range(max(wait_s, 1)):
            if self._capacity.stopping:
                raise UnavailableError(STOPPING)
            if (message := self._socket.receive(min(wait_s, 1))) is not None:
                return message
        return None

    def _receive(self) -> bool:
        """Take in all that has arrived, and drop what is stale. False once no picture is left or coming."""
        while not self._ended:
            message = self._next_message(0 if self._waiting else IDLE_S)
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
        if not max(self._newest, -LATEST_S) < time < LATEST_S:
            raise InputError("The time of each live picture must be later than that of the last.")
        self._newest = time
        return time, bytes(message[STAMP.size :])
