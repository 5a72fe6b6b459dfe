import json
import re
import subprocess
from pathlib import Path

import pytest

from signloom.cli.serve import serve

ROOT = Path(__file__).parents[2]


def test_every_file_parses_and_the_lock_covers_the_flakes_inputs(nix):
    nix("--parse", *ROOT.glob("nix/*.nix"))
    inputs = json.loads(nix("--eval", "--strict", "--json", ROOT / "flake.nix", "-A", "inputs"))
    nodes = json.loads((ROOT / "flake.lock").read_bytes())["nodes"]
    assert nodes["root"]["inputs"].keys() == inputs.keys()
    for name, wanted in inputs.items():
        assert wanted["url"].startswith("github:{owner}/{repo}".format(**nodes[name]["locked"]))
        follows = {key: [value["follows"]] for key, value in wanted.get("inputs", {}).items()}
        assert nodes[name].get("inputs", {}) == follows


def test_nix_can_fetch_every_download_from_a_public_registry_by_its_hash(nix):
    packages = json.loads((ROOT / "frontend" / "package-lock.json").read_bytes())["packages"]
    for name, package in packages.items():
        assert not name or (
            package["integrity"] and package["resolved"].startswith("https://registry.npmjs.org/")
        )
    hosts = set(re.findall(r'"(https?://[^/"]+)', (ROOT / "uv.lock").read_text()))
    assert hosts == {"https://pypi.org", "https://files.pythonhosted.org"}
    wheel = json.loads(nix("--eval", "--strict", "--json", ROOT / "nix" / "tracker-wheel.nix"))
    assert "/mediapipe-" in wheel["url"] and wheel["hash"].startswith("sha256:")


def test_serve_understands_every_variable_that_the_module_sets(evaluate, monkeypatch):
    url, settings = "postgresql://signloom@db:5432/signs", {"workers": 2, "require-key": True, "lan": False}
    module = evaluate(databaseUrl=url, speechModel="/srv/whisper", settings=settings)
    assert module["refusals"] == []
    assert module["environment"].keys() - {option.envvar for option in serve.params} == {"HF_HOME"}
    for name, value in module["environment"].items():
        monkeypatch.setenv(name, value)
    read = serve.make_context("serve", []).params
    assert (read["workers"], read["require_key"], read["lan"]) == (2, True, False)
    assert (read["host"], read["proxies"], read["speech_model"]) == ("127.0.0.1", 1, "/srv/whisper")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"databaseUrl": "postgresql://ana:hunter2@db/signs"}, "Nix store"),
        ({"databaseUrl": "postgresql:///signs?user=ana&password=hunter2"}, "Nix store"),
        ({"settings": {"admin-key": "hunter2"}}, "Nix store"),
        ({"certificateFile": "/srv/chain.pem"}, "both"),
    ],
)
def test_a_secret_in_the_store_or_half_a_certificate_is_refused(evaluate, options, cause):
    (refusal,) = evaluate(**options)["refusals"]
    assert cause in refusal


def test_systemd_accepts_the_units_and_rates_them_as_confined(evaluate, program, tmp_path):
    analyze = program("systemd-analyze", "systemd")
    backup = {"startAt": "Mon 03:00", "folder": "/srv/sign backups", "keep": 3}
    for name, text in evaluate(environmentFile="/run/keys/signloom", backup=backup)["units"].items():
        (tmp_path / name).write_text(text)
    verified = subprocess.run([analyze, "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    assert verified.returncode == 0 and "signloom" not in verified.stderr, verified.stderr
    subprocess.run(
        [analyze, "security", "--offline=true", "--threshold=20", *tmp_path.glob("*.service")], check=True
    )
