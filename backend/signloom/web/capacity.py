"""How much work a worker takes on. Each kind has a lane, so quick work never waits behind slow."""

import math
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from flask import request
from werkzeug.exceptions import ClientDisconnected

from signloom.core import limits
from signloom.core.errors import UnavailableError
from signloom.web.monitoring import JOBS
from signloom.web.tuning import giving_back, giving_way

STOPPING = "The server is stopping. Try again in a moment."


class Lane:
    """`at_once` jobs run, `queued` more wait their turn, and any other is refused at once."""

    def __init__(
        self, name: str, doing: str, at_once: int, queued: int = 0, *, is_slow: bool = False
    ) -> None:
        self._manner = giving_way if is_slow else nullcontext
        self._places, self._turns = threading.Semaphore(at_once + queued), threading.Semaphore(at_once)
        self._waiting, self._running = JOBS.labels(name, "waiting"), JOBS.labels(name, "running")
        self._busy = f"The server is {doing} as it can. Try again in a moment."

    @contextmanager
    def turn(self) -> Iterator[None]:
        with (
            self._held(self._places, 0),
            self._held(self._turns, limits.MAX_QUEUED_S),
            self._running.track_inprogress(),
            self._manner(),
        ):
            yield

    @contextmanager
    def _held(self, semaphore: threading.Semaphore, wait_s: float) -> Iterator[None]:
        with self._waiting.track_inprogress():
            if not semaphore.acquire(timeout=wait_s):
                raise UnavailableError(self._busy)
        try:
            yield
        finally:
            semaphore.release()


class Capacity:
    def __init__(self) -> None:
        queued = limits.MAX_QUEUED_JOBS
        self.uploads = Lane("upload", "taking as many uploads", limits.MAX_UPLOADS)
        self.videos = Lane("video", "working on as many videos", limits.MAX_VIDEO_JOBS, queued, is_slow=True)
        self.passages = Lane(
            "passage", "working on as much speech and text", limits.MAX_PASSAGE_JOBS, queued, is_slow=True
        )
        self.quick = Lane("quick", "answering as many requests", limits.MAX_QUICK_JOBS, sys.maxsize)
        self.live = Lane("live", "reading as many signers", limits.MAX_LIVE_SIGNERS, is_slow=True)
        self._stops_at = math.inf

    @property
    def stopping(self) -> bool:
        return self._stops_at < math.inf

    def stop(self, after_s: float) -> None:
        self._stops_at = time.monotonic() + after_s

    def text_turn(self, *, is_long: bool) -> AbstractContextManager[None]:
        return (self.passages if is_long else self.quick).turn()

    @contextmanager
    def video_turn(self) -> Iterator[Callable[..., None]]:
        """Gives a check, for any thread, that ends the work once its client has left or time is up."""
        connection = request.environ.get("gunicorn.socket")

        def check(*_: float) -> None:
            if time.monotonic() >= self._stops_at:
                raise UnavailableError(STOPPING)
            if connection and _is_closed(connection):
                raise ClientDisconnected("The client has left.")

        with self.videos.turn(), giving_back():
            check()
            yield check


def _is_closed(connection: socket.socket) -> bool:
    """A second socket on the same descriptor looks beneath any TLS, and has no timeout to wait for."""
    bare = socket.socket(connection.family, fileno=connection.fileno())
    try:
        return not bare.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except OSError as error:
        return isinstance(error, ConnectionError)
    finally:
        bare.detach()
