"""Running the app under gunicorn."""

import os
import shutil
import socket
import sys
import tempfile
from dataclasses import replace
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from signloom.core import limits
from signloom.core.errors import SignloomError
from signloom.glossary.store import Store
from signloom.web import first_key, lan
from signloom.web.logs import Logger
from signloom.web.settings import Settings
from signloom.web.tuning import giving_way, tuned
from signloom.web.worker import GRACE_S, Worker

SLOW_JOBS = limits.MAX_VIDEO_JOBS + limits.MAX_PASSAGE_JOBS + 2 * limits.MAX_QUEUED_JOBS
THREADS = limits.MAX_UPLOADS + limits.MAX_LIVE_SIGNERS + SLOW_JOBS + 32  # each is made when first needed
LOOPBACK, EVERYWHERE = "127.0.0.1", ("0.0.0.0", "::")
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # the library reads this variable when it is imported
# Its files are mapped, and a write to one on a disk that uploads have filled would kill the worker.
METRICS_PLACE = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


def serve(settings: Settings, host: str | None, port: int, workers: int, *, on_lan: bool = False) -> None:
    """`on_lan` serves HTTPS, and by default listens on the local network as well as on this machine."""
    hosts = [host] if host else [lan.own_address(), LOOPBACK] if on_lan else [LOOPBACK]
    url = f"http://{_address('localhost' if hosts[0] in EVERYWHERE else hosts[0], port)}"
    for each in hosts:
        _check_free(each, port)
    store = Store(settings.data_dir, settings.database_url)
    pem = None
    if on_lan:
        from signloom.web import certificate

        reached_at = lan.own_address() if hosts[0] in EVERYWHERE else hosts[0]
        pem = certificate.ensure_certificate(settings.data_dir, reached_at)
        url = f"https://{_address(reached_at, port)}"
        settings = replace(settings, lan_url=url)

    def when_bound(_: Arbiter) -> None:
        if pem:
            lan.announce(url, certificate.fingerprint(pem))
        if not settings.admin_key and not store.keys.valid():
            secret = store.keys.add("admin", "first")
            first_key.offer(first_key.sign_in_link(settings.public_url or url, secret), settings.data_dir)
        store.close()  # no connection may cross the fork
        os.environ[METRICS_FOLDER] = tempfile.mkdtemp(prefix="signloom-metrics-", dir=METRICS_PLACE)

    def when_loaded(worker: Worker) -> None:
        if worker.age == 1:
            print(f"Signloom is ready at {settings.public_url or url}", flush=True)

    has_own_model = settings.recogniser or settings.gloss_model or settings.english_model
    options: dict[str, object] = {
        "bind": [_address(each, port) for each in hosts],
        "certfile": pem and str(pem),
        "workers": workers,
        "worker_class": Worker,
        "logger_class": Logger,
        "threads": THREADS,
        "timeout": 600 if has_own_model else 120,  # covers loading; a thread's work is not timed
        "graceful_timeout": GRACE_S,
        "keepalive": 5,
        "forwarded_allow_ips": "",  # else it believes loopback's headers, whatever `proxies` says
        "control_socket_disable": True,
        "when_ready": when_bound,
        "post_worker_init": when_loaded,
        "child_exit": _forget_gauges,
        "on_exit": lambda _: shutil.rmtree(os.environ[METRICS_FOLDER], ignore_errors=True),
    }
    _Gunicorn(settings, options).run()


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _check_free(host: str, port: int) -> None:
    """gunicorn would try for five seconds, and fill the terminal."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((host, port))
    except OSError as error:
        raise SignloomError(
            f"Signloom cannot listen at {_address(host, port)}. Give another --port or --host. ({error})"
        ) from error


def _forget_gauges(_: Arbiter, worker: Worker) -> None:
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(worker.pid)


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, options: dict[str, object]) -> None:
        self._settings, self._options = settings, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        """In each worker. The decoders' libraries load in their own process meanwhile."""
        from signloom.media.isolation import isolate_decoders

        with giving_way():
            isolate_decoders()
        from signloom.web.app import create_app

        try:
            with tuned():
                app = create_app(self._settings)
                app.extensions["signloom"].translator.warm_up()
        except SignloomError as error:
            print(f"Error: {error}", file=sys.stderr, flush=True)
            sys.exit(Arbiter.APP_LOAD_ERROR)
        return app
