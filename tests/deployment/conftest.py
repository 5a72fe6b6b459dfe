import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def program():
    def find(name, package):
        return shutil.which(name) or shutil.which(name, path="/usr/sbin") or pytest.skip(f"needs {package}")

    return find


@pytest.fixture(scope="session")
def nix(program):
    """Runs Nix's evaluator alone, with no store and no network."""
    command = [program("nix-instantiate", "Nix: install nix-bin"), "--store", "dummy://"]
    return lambda *words: subprocess.run([*command, *words], check=True, stdout=subprocess.PIPE).stdout


@pytest.fixture(scope="session")
def evaluate(nix):
    """What the NixOS module makes of these options, with this environment as its package."""

    def module(http=80, https=443, **options):
        signloom = {"enable": True, "domain": "localhost", "package": sys.prefix, **options}
        given = json.dumps({"signloom": signloom, "listen": {"http": http, "https": https}}, default=str)
        file = Path(__file__).with_name("evaluate.nix")
        return json.loads(nix("--eval", "--strict", "--json", "--argstr", "given", given, file))

    return module
