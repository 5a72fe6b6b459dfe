"""The routes, when the recogniser reads pictures and gives neither signs nor a trace."""

import json
import struct
import threading

import cv2
import msgpack
import pytest
from recordings import cards, encode
from simple_websocket import Client
from werkzeug.serving import make_server

from signloom.core.reading import Reading


class Counter:
    def read(self, clip, mode):
        yield Reading("ok", text=f"{len(list(clip.frames(15)))} pictures", span=(0, 1))


@pytest.fixture
def app(client):
    client.application.extensions["signloom"].translator._reader = Counter()
    return client.application


def test_a_clip_is_explained_without_a_trace(app):
    answer = msgpack.unpackb(app.test_client().post("/api/explain", data=encode(cards(6))).data)
    assert (answer["sentences"][0]["text"], answer["trace"]["times"]) == ("3 pictures", [])


def test_a_live_signer_has_each_picture_answered(app):
    server = make_server("127.0.0.1", 0, app)
    threading.Thread(target=server.handle_request).start()
    live = Client.connect(f"ws://127.0.0.1:{server.port}/api/live?landmarks=1")
    live.send(struct.pack("<d", 0) + cv2.imencode(".jpg", cards(2)[1])[1].tobytes())
    assert json.loads(live.receive(30)) == {"type": "frame", "time": 0, "advice": None, "hands": []}
    live.send("end")
    assert json.loads(live.receive(30))["text"] == "1 pictures"
    server.server_close()
