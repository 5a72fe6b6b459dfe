import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner
from recordings import waving

from signloom.cli import main
from signloom.core.errors import InputError, SignloomError
from signloom.core.spread import QUIET_RAY, Workers, spread
from signloom.glossary.store import Store

PROGRAMS = Path(sys.executable).parent


def test_results_keep_their_order_and_a_bad_item_costs_only_itself():
    first, bad, *others = spread(int, ["7", "seven", *map(str, range(30))], Workers(2))
    assert (first, others) == (7, list(range(30)))
    assert isinstance(bad, InputError) and "seven" in str(bad)


def test_a_process_that_dies_is_reported():
    with pytest.raises(SignloomError, match="worker died"):
        list(spread(os._exit, [1], Workers(1)))


@pytest.fixture(scope="module")
def cluster():
    """A head on loopback, started as docs/deployment.md says. Gives its process and a client's variables."""
    if not find_spec("ray"):
        pytest.skip("needs the ray extra")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as home:  # short, since it holds sockets
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        shared = os.environ | {
            "HOME": home,
            "RAY_TMPDIR": home,
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(),
        }
        command = [
            *(PROGRAMS / "ray", "start", "--head", "--block", "--disable-usage-stats", f"--port={port}"),
            *("--include-dashboard=false", "--num-cpus=1", f"--object-store-memory={80 * 2**20}"),
        ]
        quiet = QUIET_RAY | {"RAY_USAGE_STATS_REPORT_URL": "", "PYTHONUNBUFFERED": "1"}
        with subprocess.Popen(command, env=shared | quiet, cwd=home, stdout=subprocess.PIPE) as head:
            try:
                assert any(b"Ray runtime started" in line for line in head.stdout)
                yield head, shared | {"SIGNLOOM_CLUSTER": f"127.0.0.1:{port}"}
            finally:
                head.terminate()


def busy_worker(head):
    """Ray names a worker's process after its task."""
    with suppress(psutil.Error):  # a process may end while it is looked at
        for process in psutil.Process(head.pid).children(recursive=True):
            if "".join(process.cmdline()).startswith("ray::signloom"):
                return process


def test_an_import_on_a_cluster_survives_a_killed_worker_and_matches_the_local_one(
    cluster, tmp_path, clear_video
):
    head, variables = cluster
    (folder := tmp_path / "in").mkdir()
    for name in ("book", "book (2)"):
        shutil.copy(clear_video, folder / f"{name}.mp4")
    (folder / "zob.msgpack").write_bytes(waving([1] * 30).pack())
    (folder / "cut.mp4").write_bytes(clear_video.read_bytes()[:300])

    def start(data_dir, variables):
        """The folder's path is relative, so the cluster's workers, which start elsewhere, cannot open it."""
        command = [PROGRAMS / "signloom", "glossary", "import", "in", "--jobs=1", f"--data-dir={data_dir}"]
        return subprocess.Popen(command, env=variables, cwd=tmp_path, stdout=subprocess.PIPE, text=True)

    def takes(data_dir):
        store = Store(tmp_path / data_dir)
        signs = store.versions.changes(0, name_signs=True)
        return signs, {take_id: store.takes.packed(take_id) for take_id in store.takes.ids()}

    with start("spread", variables) as importing:
        while not (worker := busy_worker(head)):
            assert importing.poll() is None, "no worker was ever busy"
            time.sleep(0.05)
        worker.kill()
        report = importing.communicate()[0]
    assert "2 imported, 1 already there, 1 skipped" in report
    assert report == start("local", os.environ).communicate()[0]
    assert takes("spread") == takes("local")


@pytest.mark.parametrize("address", ["local", "auto", "ray://head:10001", "head", "head:99999"])
def test_an_address_that_is_not_a_host_and_a_port_is_refused(address, tmp_path):
    command = ["glossary", "import", str(tmp_path), f"--cluster={address}", f"--data-dir={tmp_path}/data"]
    assert "HOST:6379" in CliRunner().invoke(main, command).stderr


def test_a_cluster_that_is_not_there_is_named():
    if not find_spec("ray"):
        pytest.skip("needs the ray extra")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(SignloomError, match=r"cluster at 127.0.0.1:\d+ cannot be joined"):
            list(spread(int, ["1"], Workers(cluster=closed.getsockname())))
