import json
import signal
import subprocess
import sys

import pytest
from recordings import CLEAR_SIGN, cards, encode

from signloom.core.unpack import unpack


def test_gloss_prints_what_the_api_returns(run, client):
    assert run("gloss", "Hello, how are you?").stdout == "HELLO HOW YOU\n"
    assert (
        json.loads(run("gloss", "Hi Zoë", "--json").stdout) == client.post("/api/gloss", data="Hi Zoë").json
    )


def test_a_dash_reads_the_standard_input(run):
    assert run("gloss", "-", stdin="\ufeffZoë\r\n".encode()).stdout == "fs-ZOE\n"
    assert "not UTF-8" in run("gloss", "-", stdin=b"Zo\xeb").stderr


def test_text_needs_no_quotes_and_what_cannot_be_signed_is_named(run):
    result = run("gloss", "The", "dog", "is", "big", "🍕")
    assert (result.stdout, result.stderr) == ("DOG BIG\n", "Not signed: 🍕\n")


@pytest.mark.parametrize("name", ["café 1.msgpack", "-coffee.POSE"])
def test_what_sign_writes_read_reads(run, name):
    assert run("sign", "coffee", "-o", name).exit_code == 0
    assert json.loads(run("read", "--json", "--", name).stdout)["gloss"] == ["COFFEE"]
    assert "no picture to caption" in run("read", "-o", "out.mp4", "--", name).stderr


@pytest.mark.parametrize("command", [["read"], ["sign", "--audio"]])
def test_no_command_writes_over_what_it_reads(run, tmp_path, command):
    (tmp_path / "talk.mp4").write_text("mine")
    assert "would replace talk.mp4" in run(*command, "talk.mp4", "-o", tmp_path / "talk.mp4").stderr
    assert (tmp_path / "talk.mp4").read_text() == "mine"


def test_ctrl_c_lets_a_command_tidy_up_and_a_second_one_ends_it():
    script = """
import signal
from signloom.cli import main

@main.command()
def work():
    try:
        signal.raise_signal(signal.SIGINT)
    finally:
        print("tidying", flush=True)
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
main(["work"])
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ended.stdout, ended.returncode) == ("tidying\n", -signal.SIGINT)


def test_a_failed_command_leaves_the_old_file(run, tmp_path):
    (tmp_path / "out.mp4").write_text("mine")
    assert run("sign", "", "-o", "out.mp4").exit_code == 1
    assert "must end in" in run("sign", "hello", "-o", "out.doc").stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.mp4", "mine")]


def test_one_bad_video_does_not_stop_the_next(run, tmp_path):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "room.mp4").write_bytes(encode(cards(5)))
    result = run("read", "empty.mp4", "room.mp4")
    assert (result.exit_code, result.stdout) == (1, "room.mp4: [no signing]\n")
    assert "empty.mp4: The file is empty" in result.stderr


def test_mark_then_read_to_captions(run, tmp_path, clear_video):
    run("mark", clear_video, "-o", "sign.msgpack")
    assert "face" in unpack((tmp_path / "sign.msgpack").read_bytes()).parts
    assert CLEAR_SIGN in run("read", "sign.msgpack", "-o", "sign.vtt").stdout.upper()
    assert CLEAR_SIGN in (tmp_path / "sign.vtt").read_text().upper()
