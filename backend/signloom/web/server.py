"""Running the app under gunicorn, and the first key."""

import logging
import os
import sys
from dataclasses import replace
from pathlib import Path

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from signloom.core.errors import SignloomError
from signloom.glossary.store import Store
from signloom.web import lan
from signloom.web.app import create_app
from signloom.web.certificate import ensure_certificate, fingerprint
from signloom.web.settings import Settings

THREADS = 32  # a live signer holds one
LOOPBACK, EVERYWHERE = "127.0.0.1", ("0.0.0.0", "::")
UNTRUSTED = "ALERT_CERTIFICATE_UNKNOWN"
LINK_FILE = "sign-in-link.txt"


def serve(settings: Settings, host: str | None, port: int, workers: int, *, on_lan: bool = False) -> None:
    """`on_lan` serves HTTPS, and by default listens on the local network as well as on this machine."""
    hosts = [host] if host else [lan.own_address(), LOOPBACK] if on_lan else [LOOPBACK]
    url = f"http://{_address('localhost' if hosts[0] in EVERYWHERE else hosts[0], port)}"
    store = Store(settings.data_dir, settings.database_url)
    store.close()  # no connection may cross the fork
    pem = None
    if on_lan:
        reached_at = lan.own_address() if hosts[0] in EVERYWHERE else hosts[0]
        url, pem = f"https://{_address(reached_at, port)}", ensure_certificate(settings.data_dir, reached_at)
        settings = replace(settings, lan_url=url)

    def when_bound(_: object) -> None:
        if pem:
            lan.announce(url, fingerprint(pem))
            # A browser sends this alert on each connection, and logging it would scroll the code away.
            logging.getLogger("gunicorn.error").addFilter(lambda line: UNTRUSTED not in line.getMessage())
        if not settings.admin_key and not store.keys.valid():
            _offer(sign_in_link(url, store.keys.add("admin", "first")), settings.data_dir)
        store.close()

    options: dict[str, object] = {
        "bind": [_address(each, port) for each in hosts],
        "certfile": pem and str(pem),
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "timeout": 600 if settings.english_model else 120,  # covers loading; a thread's work is not timed
        "graceful_timeout": 5,
        "when_ready": when_bound,
        "control_socket_disable": True,
    }
    _Gunicorn(settings, options).run()


def sign_in_link(url: str, secret: str) -> str:
    """The key is in the fragment, which browsers do not send and so no log holds."""
    return f"{url}/record#key={secret}"


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _offer(link: str, data_dir: Path) -> None:
    """Show the link to a person, but never to a log."""
    if sys.stdout.isatty():
        print(f"Open this link to sign in as the admin. It is shown only once.\n\n  {link}\n", flush=True)
        return
    path = data_dir / LINK_FILE
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        print(link, file=file)
    print(f"The admin's sign-in link is in {path}", flush=True)


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, options: dict[str, object]) -> None:
        self._settings, self._options = settings, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        try:
            app = create_app(self._settings)
            app.extensions["signloom"].translator.warm_up()
        except SignloomError as error:
            print(f"Error: {error}", file=sys.stderr, flush=True)
            sys.exit(Arbiter.APP_LOAD_ERROR)
        return app
