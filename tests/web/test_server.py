import json
import socket
import stat
from urllib.request import Request, urlopen

from click.testing import CliRunner
from recordings import waving

from signloom.cli import main


def test_the_first_key_goes_to_a_private_file_and_a_sign_saved_with_it_survives_a_restart(
    serving, tmp_path, capfd
):
    take, link = waving([1] * 30).pack(), tmp_path / "sign-in-link.txt"
    with serving(tmp_path, key="") as url:
        address, key = link.read_text().strip().split("#key=")
        assert (address, stat.S_IMODE(link.stat().st_mode)) == (f"{url}/record", 0o600)
        save = Request(f"{url}/api/word/zibble", take, {"Authorization": f"Bearer {key}"}, method="PUT")
        assert json.load(urlopen(save))["status"] == "published"
    link.unlink()
    with serving(tmp_path, key="") as url:
        assert urlopen(f"{url}/api/word/zibble").read() == take
    assert not link.exists()
    said = "".join(capfd.readouterr())
    assert f"ready at {url}" in said and key not in said


def test_a_port_that_is_taken_is_named_at_once(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["serve", f"--port={port}", f"--data-dir={tmp_path}"])
    assert f"cannot listen at 127.0.0.1:{port}. Give another --port" in result.output


def test_pages_are_served_under_a_strict_policy(client):
    for path in ("/", "/read", "/record/"):
        response = client.get(path)
        assert b"no substitute for an interpreter" in response.data
        assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")
