import json
import stat
from urllib.request import Request, urlopen

from recordings import waving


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
    assert key not in "".join(capfd.readouterr())


def test_pages_are_served_under_a_strict_policy(client):
    for path in ("/", "/read", "/record/"):
        response = client.get(path)
        assert b"no substitute for an interpreter" in response.data
        assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")
