import os
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from recordings import CLEAR_SIGN, wlasl_video

from signloom.translator import Translator
from signloom.web.app import create_app
from signloom.web.settings import Settings

ADMIN_KEY = "key-for-tests"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield))


def _fail_if_skipped(report):
    if report.skipped and os.environ.get("SIGNLOOM_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"No test may skip here: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def corpus():
    if not os.environ.get("SIGNLOOM_CORPUS"):
        pytest.skip("needs real recordings: set SIGNLOOM_CORPUS to a corpus folder")
    return Path(os.environ["SIGNLOOM_CORPUS"]).resolve()


@pytest.fixture(scope="session")
def clear_video(corpus):
    return wlasl_video(corpus, CLEAR_SIGN)


@pytest.fixture(scope="session")
def translator():
    return Translator()


@pytest.fixture
def admin():
    return {"Authorization": f"Bearer {ADMIN_KEY}"}


@pytest.fixture
def client(tmp_path, translator):
    """A fresh app and store. The tracker, which is slow to load and holds no state, is shared."""
    app = create_app(Settings(tmp_path / "data", admin_key=ADMIN_KEY))
    app.extensions["signloom"].translator.tracker = translator.tracker
    return app.test_client()


@pytest.fixture(scope="session")
def serving():
    """Runs `signloom serve` on a data folder, and gives its address."""

    @contextmanager
    def serve(data_dir, key=ADMIN_KEY):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        command = [
            Path(sys.executable).with_name("signloom"),
            "serve",
            f"--port={port}",
            f"--data-dir={data_dir}",
        ]
        url = f"http://127.0.0.1:{port}"
        with subprocess.Popen(command, env=os.environ | {"SIGNLOOM_ADMIN_KEY": key}) as process:
            try:
                while not _is_up(url):
                    assert process.poll() is None, "the server stopped"
                    time.sleep(0.1)
                yield url
            finally:
                process.terminate()

    return serve


def _is_up(url):
    try:
        with urllib.request.urlopen(f"{url}/api/health"):
            return True
    except urllib.error.HTTPError:
        raise
    except OSError:
        return False


@pytest.fixture(scope="session")
def server(serving, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as url:
        yield url
