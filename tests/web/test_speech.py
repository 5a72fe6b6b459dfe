import io
import json

import av
import msgpack
import pytest
from click.testing import CliRunner
from sounds import RATE, decode, encode, pitch, seconds, tone, young_man

from signloom.cli import main


def glosses(reply):
    assert reply.status_code == 200, reply.json
    return [sign["gloss"] for sign in msgpack.unpackb(reply.data)["signs"]]


def test_silence_gives_no_words(client):
    silence = encode(0 * seconds(2))
    assert client.post("/api/transcribe", data=silence).json == {"text": ""}
    reply = client.post("/api/e2a", data=silence, content_type="audio/wav")
    assert (reply.status_code, reply.json["message"][:19]) == (400, "No speech was heard")
    assert client.get("/api/speech").json["state"] == "idle"


@pytest.mark.parametrize("route", ["/api/transcribe", "/api/e2a"])
def test_a_file_that_is_not_sound_is_refused(client, route):
    reply = client.post(route, data={"file": (io.BytesIO(b"words"), "speech.wav")})
    assert reply.status_code == 400
    assert "not a sound" in reply.json["message"]


def test_a_body_of_no_stated_type_is_text_or_sound_by_its_content(client):
    assert glosses(client.post("/api/e2a", data="Thank you")) == ["THANK-YOU"]
    assert "No speech" in client.post("/api/e2a", data=encode(tone(1), "mp3")).json["message"]


def test_spelling_everything_follows_the_speed(client):
    slow, fast = (
        client.post(f"/api/e2a?spell=1&spelling_rate={rate}", data="Good morning", content_type="text/plain")
        for rate in (2, 6)
    )
    assert glosses(slow) == glosses(fast) == ["fs-GOOD", "fs-MORNING"]
    assert msgpack.unpackb(slow.data)["frames"] > 1.8 * msgpack.unpackb(fast.data)["frames"]


def test_an_edited_gloss_is_described_and_signed(client):
    passage = {"text": "I want coffee.", "gloss": "YOU WANT Zoe?"}
    signs = client.post("/api/gloss", json=passage).json["signs"]
    assert [(sign["gloss"], sign["face"]) for sign in signs] == [
        (gloss, ["yes-no"]) for gloss in ("YOU", "WANT", "fs-ZOE")
    ]
    assert glosses(client.post("/api/e2a", json=passage)) == ["YOU", "WANT", "fs-ZOE"]


def test_an_mp4_keeps_all_of_the_sound_beside_corrected_text(client):
    form = {"file": (io.BytesIO(encode(tone(4), "webm")), "a"), "json": json.dumps({"text": "Hello"})}
    video = client.post("/api/e2a?format=mp4", data=form).data
    sound = decode(video)
    assert (len(sound) / RATE, pitch(sound)) == pytest.approx((4, 440), abs=0.3, rel=0.005)
    with av.open(io.BytesIO(video)) as container:
        assert sum(1 for _ in container.decode(video=0)) > 20


def test_a_bad_option_beside_a_sound_is_refused_before_it_is_heard(client):
    for form, path in [({"json": "{"}, "/api/e2a"), ({}, "/api/e2a?spelling_rate=99")]:
        reply = client.post(path, data=form | {"file": (io.BytesIO(encode(tone(1))), "a")})
        assert reply.status_code == 400
        assert "No speech" not in reply.json["message"]


def test_speech_is_written_down_and_signed(client, corpus):
    speech = young_man(corpus).read_bytes()
    assert {"YOUNG", "MAN", "NOT"} <= set(
        glosses(client.post("/api/e2a", data=speech, content_type="audio/wav"))
    )
    assert client.post("/api/speech").json["state"] == "ready"
    form = {"file": (io.BytesIO(encode(decode(speech), "m4a")), "memo")}
    assert "young man" in client.post("/api/transcribe", data=form).json["text"]


def test_the_command_spells_a_sound_file_into_an_mp4_with_its_sound(corpus, tmp_path):
    out = tmp_path / "out.mp4"
    options = ["--spell", "--spelling-rate=8", f"--data-dir={tmp_path}", "-o", str(out)]
    result = CliRunner().invoke(main, ["sign", "--audio", str(young_man(corpus)), *options])
    assert "fs-YOUNG fs-MAN" in result.output
    assert len(decode(out.read_bytes())) / RATE == pytest.approx(3, abs=0.2)


@pytest.mark.parametrize("given", [[], ["Hello", "--audio", __file__]], ids=["neither", "both"])
def test_the_command_takes_text_or_sound(given, tmp_path):
    result = CliRunner().invoke(main, ["sign", *given, "-o", str(tmp_path / "out.pose")])
    assert result.exit_code == 2
    assert "TEXT or --audio" in result.output
