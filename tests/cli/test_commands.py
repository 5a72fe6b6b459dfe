import json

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


def test_what_sign_writes_read_reads(run):
    assert run("sign", "coffee", "-o", "coffee.msgpack").exit_code == 0
    assert json.loads(run("read", "coffee.msgpack", "--json").stdout)["gloss"] == ["COFFEE"]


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
