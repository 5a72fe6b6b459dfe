import json

import pytest
from click.testing import CliRunner
from recordings import cards, encode, waving, wlasl_video

from signloom.cli import main
from signloom.core.unpack import unpack
from signloom.glossary.store import Store


@pytest.fixture
def signloom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner = CliRunner(env={"SIGNLOOM_DATA_DIR": str(tmp_path / "data")}, catch_exceptions=False)
    return lambda *words: runner.invoke(main, [str(word) for word in words])


def test_gloss_prints_what_the_api_returns(signloom, client):
    assert signloom("gloss", "Hello, how are you?").stdout == "HELLO HOW YOU\n"
    assert (
        json.loads(signloom("gloss", "Hi Zoë", "--json").stdout)
        == client.post("/api/gloss", data="Hi Zoë").json
    )


def test_what_sign_writes_read_reads(signloom):
    assert signloom("sign", "coffee", "-o", "coffee.msgpack").exit_code == 0
    assert json.loads(signloom("read", "coffee.msgpack", "--json").stdout)["gloss"] == ["COFFEE"]


def test_a_failed_command_leaves_the_old_file(signloom, tmp_path):
    (tmp_path / "out.mp4").write_text("mine")
    assert signloom("sign", "", "-o", "out.mp4").exit_code == 1
    assert "must end in" in signloom("sign", "hello", "-o", "out.doc").stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.mp4", "mine")]


def test_one_bad_video_does_not_stop_the_next(signloom, tmp_path):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "room.mp4").write_bytes(encode(cards(5)))
    result = signloom("read", "empty.mp4", "room.mp4")
    assert (result.exit_code, result.stdout) == (1, "room.mp4: [no signing]\n")
    assert "empty.mp4: The file is empty" in result.stderr


def test_mark_then_read_to_captions(signloom, tmp_path, corpus):
    signloom("mark", wlasl_video(corpus, "BOOK"), "-o", "book.msgpack")
    assert "face" in unpack((tmp_path / "book.msgpack").read_bytes()).parts
    assert "book" in signloom("read", "book.msgpack", "-o", "book.vtt").stdout.lower()
    assert "book" in (tmp_path / "book.vtt").read_text().lower()


def test_a_key_works_until_it_is_revoked(signloom, client):
    headers = {"Authorization": "Bearer " + signloom("keys", "add", "Class 4").stdout.strip()}
    assert signloom("keys", "list").stdout == "1\tsigner\tClass 4\n"
    assert client.get("/api/key", headers=headers).json["role"] == "signer"
    signloom("keys", "revoke", 1)
    assert client.get("/api/key", headers=headers).status_code == 401


def test_a_visitors_sign_is_used_once_it_is_approved(signloom, tmp_path):
    for name in ("zibble", "zobble"):
        Store(tmp_path / "data").save(name, waving([1] * 30).pack(), None)
    assert "ZIBBLE" in signloom("glossary", "waiting").stdout
    signloom("glossary", "show", 1, "-o", "take.gif")
    assert (tmp_path / "take.gif").read_bytes().startswith(b"GIF")
    assert signloom("gloss", "zibble").stdout == "fs-ZIBBLE\n"
    signloom("glossary", "review", 1, "approve")
    signloom("glossary", "review", 2, "reject")
    assert signloom("gloss", "zibble").stdout == "ZIBBLE\n"
    assert signloom("glossary", "waiting").stdout == ""
