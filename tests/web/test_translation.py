import io

import cv2
import numpy as np
import pytest
from recordings import CLEAR_SIGN, cards, encode, images_of, waving

from signloom.core.unpack import unpack


@pytest.mark.parametrize(
    "body",
    [
        {"json": {"text": "Hello, how are you?"}},
        {"data": "Hello, how are you?", "content_type": "text/plain"},
        {"data": "\ufeffHello, how are you?\r\n", "content_type": "text/plain; charset=UTF-8"},
        {"data": "Hello, how are you?".encode("utf-16"), "content_type": "text/plain; charset=utf-16"},
    ],
)
def test_hello(client, body):
    assert client.post("/api/gloss", **body).json["gloss"] == ["HELLO", "HOW", "YOU"]
    assert [span.gloss for span in unpack(client.post("/api/e2a", **body).data).signs] == [
        "HELLO",
        "HOW",
        "YOU",
    ]


def test_signing_comes_as_a_video_in_a_chosen_style(client):
    def frames(**style):
        response = client.post("/api/e2a?format=mp4", json={"text": "Zoe", **style})
        return unpack(client.post("/api/mark", data=response.data).data).frames

    assert frames(spelling_rate=1.5) > frames(spelling_rate=6)


def test_english_from_glosses_in_any_case(client):
    text = client.post("/api/english", json={"gloss": ["you", "like", "coffee"], "face": ["yes-no"]}).json[
        "text"
    ]
    assert text == "Do you like coffee?"


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("gloss", {"json": {}}, 400, "text"),
        ("gloss", {"json": ["hi"]}, 400, "map"),
        ("gloss", {"data": "{", "content_type": "application/json"}, 400, "json"),
        ("gloss", {"data": b"caf\xe9", "content_type": "text/plain"}, 400, "UTF-8"),
        ("gloss", {"data": {"text": "hi"}}, 415, "text/plain"),
        ("gloss", {"json": {"text": "a" * 2**21}}, 413, "limit"),
        ("e2a?format=doc", {"json": {"text": "hi"}}, 400, "format"),
        ("e2a", {"json": {"text": "hi", "spelling_rate": 99}}, 400, "spelling_rate"),
        ("english", {"json": {"gloss": "HI"}}, 400, "gloss"),
        ("english", {"json": {"gloss": ["HI"], "face": ["smile"]}}, 400, "face"),
        ("mark", {}, 400, "empty"),
        ("a2e", {"data": b"not a video"}, 400, "not a video"),
        ("a2e", {"data": {"other": "x"}, "content_type": "multipart/form-data"}, 400, "file"),
        ("a2e?mode=word", {"data": waving([1] * 1000).pack()}, 413, "one sign"),
        ("nothing", {}, 404, "not found"),
    ],
)
def test_bad_requests_name_their_cause(client, route, body, status, cause):
    response = client.post(f"/api/{route}", **body)
    assert response.status_code == status
    assert cause in response.json["message"]


def test_a_video_of_nobody(client):
    video = encode(cards(60), fps=60)
    marked = unpack(client.post("/api/mark", data={"file": (io.BytesIO(video), "wrong.txt")}).data)
    assert (marked.fps, marked.frames, marked.width, marked.height) == (30, 30, 96, 64)
    answer = client.post("/api/a2e", data=video).json
    assert (answer["status"], answer["text"], answer["gloss"]) == ("no_signing", "", [])


def test_a_video_and_its_landmarks_read_the_same(client, clear_video):
    landmarks = client.post("/api/mark", data=clear_video.read_bytes()).data
    assert unpack(landmarks).parts.keys() == {"pose", "left_hand", "right_hand", "face"}
    for data in (clear_video.read_bytes(), landmarks):
        answer = client.post("/api/a2e", data=data).json
        assert (answer["status"], answer["gloss"]) == ("ok", [CLEAR_SIGN])
        assert CLEAR_SIGN in answer["text"].upper()
    assert len(client.post("/api/a2e?mode=word", data=landmarks).json["signs"][0]["candidates"]) == 10


def portrait(image):
    height, width = image.shape[:2]
    middle = image[:, width // 2 - height // 2 : width // 2 + height // 2]
    return cv2.resize(np.pad(middle, ((height // 2, height // 4), (0, 0), (0, 0)), "edge"), (360, 630))


@pytest.mark.parametrize(
    "write",
    [
        lambda images: encode(
            [np.rot90(portrait(image)) for image in images], "mov", "libx265", rotation=-90
        ),
        lambda images: encode([image[:, ::-1] for image in images], "webm", "libvpx", live=True),
        lambda images: encode(np.repeat(images, 2, axis=0), fps=60),
        lambda images: encode(images[::3], "gif", "gif", fps=10),
    ],
    ids=["iphone portrait", "mirrored webm", "60 fps", "gif"],
)
def test_a_sign_reads_the_same_however_it_was_filmed(client, clear_video, write):
    assert client.post("/api/a2e", data=write(images_of(clear_video))).json["gloss"] == [CLEAR_SIGN]


def test_people_who_do_not_sign_get_no_sentence(client, corpus):
    for path in sorted((corpus / "not-signing").glob("*.mp4")):
        assert client.post("/api/a2e", data=path.read_bytes()).json["text"] == "", path.name
