"""`/api/live`: a camera's pictures in, readings out as they form. `docs/api.md` gives the messages."""

from functools import partial
from threading import Thread

from flask import Blueprint
from flask_sock import Server, Sock
from pydantic import BaseModel

from signloom.core.clip import Clip
from signloom.core.errors import SignloomError
from signloom.core.limits import MAX_LIVE_FRAME_BYTES
from signloom.web.camera import Camera
from signloom.web.context import context
from signloom.web.operations import Operation
from signloom.web.security import PROTOCOL

SOCKET_OPTIONS = {
    "max_message_size": MAX_LIVE_FRAME_BYTES,
    "subprotocols": [PROTOCOL],
    "thread_class": partial(Thread, daemon=True),  # else a silent client keeps a stopped worker alive
}

blueprint = Blueprint("live", __name__)


class Extras(BaseModel):
    landmarks: bool = False


@Sock().route("/api/live", bp=blueprint)
@Operation((), query=Extras, statuses={101: "A WebSocket"})
def live(socket: Server, query: Extras) -> None:
    """A WebSocket: a camera's pictures in, and readings out as they form.

    Send each picture as one binary message, its time in seconds as a little-endian float64 and then a JPEG,
    and the text `end` to finish. Each answer is JSON whose `type` is `frame`, `reading` or `error`.
    """
    shared = context()
    camera = Camera(socket, shared.translator.tracker, shared.capacity)
    try:
        with shared.capacity.live.turn():
            for reading in shared.translator.read(Clip(None, camera.landmarks, camera.frames, camera.track)):
                wanted = query.landmarks and reading.phase == "done" and reading.signs
                landmarks = camera.replay(reading) if wanted else {}
                camera.send("reading", phase=reading.phase, **reading.as_json(), **landmarks)
    except SignloomError as error:
        camera.send("error", message=str(error))
