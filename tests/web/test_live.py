import json
import struct

import cv2
import numpy as np
import pytest
from recordings import CLEAR_SIGN, images_of
from simple_websocket import Client

from signloom.core.limits import MAX_LIVE_SIGNERS

GREY = np.full((120, 160, 3), 128, np.uint8)


@pytest.fixture
def connect(server):
    sockets = []
    yield lambda: sockets.append(Client.connect(f"{server.replace('http', 'ws')}/api/live")) or sockets[-1]
    for socket in sockets:
        if socket.connected:
            socket.close()


def picture(time, image):
    return struct.pack("<d", time) + cv2.imencode(".jpg", image[..., ::-1])[1].tobytes()


def until(socket, wanted):
    """The messages up to the first that is `wanted`."""
    messages = []
    while not messages or not wanted(messages[-1]):
        messages.append(json.loads(socket.receive(30)))
    return messages


def test_glosses_come_while_signing_and_the_sentence_when_the_hands_drop(connect, clear_video):
    images = images_of(clear_video)[::2]
    socket, messages = connect(), []
    for index, image in enumerate(images + images[-1:] * 20):
        socket.send(picture(index / 15, image))
        if index % 3 == 0:  # the tracker answers in stretches; waiting for each, no picture goes stale
            messages += until(socket, lambda message, index=index: message.get("time") == index / 15)
    readings = [message for message in messages if message["type"] == "reading"]
    assert [reading["phase"] for reading in readings[-3:]] == ["signing", "paused", "done"]
    assert readings[-3]["gloss"]
    assert readings[-3]["text"] == ""
    assert CLEAR_SIGN in readings[-2]["text"].upper()


def test_a_flood_of_pictures_is_dropped_not_queued(connect):
    socket = connect()
    for index in range(600):
        socket.send(picture(index / 15, GREY))
    socket.send("end")
    frames = until(socket, lambda message: message["time"] == 599 / 15)
    assert len(frames) < 300
    assert frames[-1]["advice"] == "nobody"


@pytest.mark.parametrize(
    ("message", "cause"),
    [("hello", "JPEG"), (bytes(40), "JPEG"), (picture(float("nan"), GREY), "time")],
    ids=range(3),
)
def test_a_bad_message_is_answered_with_its_cause(connect, message, cause):
    socket = connect()
    socket.send(message)
    assert cause in until(socket, lambda message: message["type"] == "error")[-1]["message"]


def test_one_signer_too_many_is_told_so(connect):
    for _ in range(MAX_LIVE_SIGNERS):
        socket = connect()
        socket.send(picture(0, GREY))
        until(socket, lambda message: message["type"] == "frame")
    assert "Try again" in json.loads(connect().receive(30))["message"]
