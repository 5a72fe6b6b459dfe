"""Running the app under gunicorn, and the first key."""

import os
import sys
from pathlib import Path

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from signloom.core.errors import SignloomError
from signloom.glossary.store import Store
from signloom.web.app import create_app
from signloom.web.settings import Settings

THREADS = 32  # a live signer holds one
LINK_FILE = "sign-in-link.txt"


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    store = Store(settings.data_dir, settings.database_url)
    store.close()  # no connection may cross the fork

    def when_bound(_: object) -> None:
        if not settings.admin_key and not store.keys.valid():
            _offer(
                sign_in_link(_url(host, address, port), store.keys.add("admin", "first")), settings.data_dir
            )
        store.close()

    options = {
        "bind": address,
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


def _url(host: str, address: str, port: int) -> str:
    return f"http://localhost:{port}" if host in ("0.0.0.0", "::") else f"http://{address}"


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
