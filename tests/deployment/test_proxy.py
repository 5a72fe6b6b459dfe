"""The module's own nginx settings and variables, in front of a real server."""

import json
import os
import socket
import ssl
import struct
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path

import cv2
import numpy as np
import psutil
import pytest
from recordings import cards, encode, waving
from wsproto import ConnectionType, WSConnection, events

from signloom.core.limits import MAX_UPLOAD_BYTES
from signloom.web.certificate import ensure_certificate

KEY = "key-that-no-log-may-hold"
ADMIN = {"Authorization": f"Bearer {KEY}"}
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Site:
    def __init__(self, folder, evaluate):
        with ExitStack() as probes:
            self.http, self.https, self.port = (
                probes.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
                for _ in range(3)
            )
        self.folder, pem = folder, ensure_certificate(folder, "127.0.0.1")
        self.tls = ssl.create_default_context(cafile=pem)
        self.module = evaluate(
            self.http,
            self.https,
            port=self.port,
            certificateFile=pem,
            certificateKeyFile=pem,
            settings={"data-dir": folder / "data"},
        )

    def connect(self):
        return HTTPSConnection("127.0.0.1", self.https, context=self.tls, timeout=120)

    def ask(self, method, path, body=None, headers=None, connection=None):
        with closing(connection or self.connect()) as connection:
            connection.request(method, path, body, headers or {})
            reply = connection.getresponse()
            reply.body = reply.read()
            return reply

    @contextmanager
    def running(self, name, command, port, **options):
        with (
            (self.folder / f"{name}.log").open("w") as log,
            subprocess.Popen(command, stdout=log, stderr=log, **options) as process,
        ):
            try:
                while not listens(port):
                    assert process.poll() is None, self.logs()
                    time.sleep(0.1)
                yield process
            finally:
                process.terminate()
        assert process.returncode == 0, self.logs()

    def logs(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@contextmanager
def nginx_alone(evaluate, program):
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)  # root's nginx works as nobody
        site = Site(folder, evaluate)
        (folder / "nginx.conf").write_text(
            f"""daemon off; pid nginx.pid; error_log stderr; events {{}}
            http {{
                access_log default.log;
                {"".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)}
                {site.module["http"].replace("/var/log/nginx", name)}
            }}"""
        )
        nginx = [program("nginx", "nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]
        with site.running("nginx", nginx, site.https):
            yield site


@pytest.fixture(scope="module")
def site(evaluate, program):
    with nginx_alone(evaluate, program) as site:
        variables = site.module["environment"] | {"SIGNLOOM_ADMIN_KEY": KEY, "HF_HOME": str(site.folder)}
        with site.running(
            "serve", site.module["command"].split(), site.port, env=os.environ | variables
        ) as serve:
            site.master = psutil.Process(serve.pid)
            yield site


def test_pages_and_the_api_work_over_https_and_plain_http_only_redirects(site):
    assert b"<html" in site.ask("GET", "/record").body
    own = {"Origin": f"https://127.0.0.1:{site.https}", "Content-Type": "text/plain"}
    assert json.loads(site.ask("POST", "/api/gloss", "Thank you", own).body)["gloss"] == ["THANK-YOU"]
    assert site.ask("POST", "/api/gloss", "Hello", own | {"Origin": "https://127.0.0.1"}).status == 403
    plain = site.ask("GET", "/read?a=b", connection=HTTPConnection("127.0.0.1", site.http))
    assert (plain.status, plain.headers["Location"]) == (308, "https://127.0.0.1/read?a=b")


def test_a_cameras_pictures_are_answered_through_a_websocket(site):
    grey = cv2.imencode(".jpg", np.full((120, 160, 3), 128, np.uint8))[1].tobytes()
    protocol, host, heard = WSConnection(ConnectionType.CLIENT), f"127.0.0.1:{site.https}", ""
    with closing(site.connect()) as connection:
        connection.connect()
        opening = events.Request(host, "/api/live", extra_headers=[(b"Origin", f"https://{host}".encode())])
        connection.send(protocol.send(opening))
        while '"time"' not in heard:
            protocol.receive_data(connection.sock.recv(2**16) or None)
            for event in protocol.events():
                if isinstance(event, events.AcceptConnection):
                    connection.send(protocol.send(events.BytesMessage(struct.pack("<d", 0) + grey)))
                else:
                    assert isinstance(event, events.TextMessage), (event, heard)
                    heard += event.data


def test_metrics_stay_on_the_loopback_port(site):
    assert {site.ask("GET", path).status for path in ("/metrics", "/%6detrics", "//metrics")} == {404}
    assert site.ask("GET", "/metrics", connection=HTTPConnection("127.0.0.1", site.port)).status == 200


def test_the_upload_limit_is_the_apps_own_and_is_met_before_the_body_is_sent(site):
    assert f"client_max_body_size {MAX_UPLOAD_BYTES // 2**20}m;" in site.module["http"]
    assert b"not a video" in site.ask("POST", "/api/mark", bytes(12 * 2**20)).body
    refused = site.ask("POST", "/api/mark", headers={"Content-Length": str(MAX_UPLOAD_BYTES + 1)})
    assert (refused.status, refused.headers["Content-Type"]) == (413, "application/json")
    assert f"{MAX_UPLOAD_BYTES // 2**20} MiB" in json.loads(refused.body)["message"]


def test_logs_hold_routes_and_no_text_or_key(site):
    take = waving([1] * 200).pack()
    saved = site.ask("PUT", "/api/word/quillon?signer=Quillon", take, ADMIN | {"Referer": "https://quillon"})
    assert (saved.status, saved.headers["Signloom-Route"]) == (201, None)
    site.ask("POST", "/api/word/quillon", headers=ADMIN | {"Content-Length": str(MAX_UPLOAD_BYTES + 1)})
    site.ask("GET", "/?text=quillon", connection=HTTPConnection("127.0.0.1", site.http))
    site.ask("GET", "/quillon" * 2000)
    site.ask("GET", "/quillon")
    assert 'PUT "/api/word/<' in site.logs()
    assert "quillon" not in site.logs().lower() and KEY not in site.logs()


def test_readings_that_a_killed_worker_had_in_hand_are_answered_by_the_next(site):
    def metrics():
        return site.ask("GET", "/metrics", connection=HTTPConnection("127.0.0.1", site.port)).body

    metrics()
    (worker,) = site.master.children()
    with ThreadPoolExecutor() as pool, ExitStack() as stopped:
        for helper in worker.children():  # no decoder can start, so the readings stay in hand
            helper.suspend()
            stopped.callback(helper.kill)
        readings = [pool.submit(site.ask, "POST", "/api/a2e", encode(cards(2))) for _ in range(2)]
        while b'{kind="video",state="running"} 2.0' not in metrics():
            time.sleep(0.02)
        worker.kill()
    assert [reading.result().status for reading in readings] == [200, 200]


def test_only_a_request_that_changes_nothing_is_sent_twice(evaluate, program):
    with (
        nginx_alone(evaluate, program) as site,
        socket.create_server(("127.0.0.1", site.port)) as dying,
        ThreadPoolExecutor() as pool,
    ):
        dying.settimeout(0.02)
        for method, path, times in [
            ("GET", "/api/word/caf%C3%A9%3F?variant=2", 2),
            ("POST", "/api/e2a?format=mp4", 2),
            ("PUT", "/api/word/gloss", 1),
            ("POST", "/api/keys", 1),
            ("DELETE", "/api/recordings", 1),
        ]:
            asking, heard = pool.submit(site.ask, method, path), []
            while not asking.done():
                with suppress(TimeoutError), dying.accept()[0] as connection:
                    heard.append(connection.recv(2**16).decode().split()[:2])
            assert (asking.result().status, heard) == (503, [[method, path]] * times)


def test_a_server_that_is_away_and_a_flood_of_uploads_are_refused_in_the_apis_own_form(evaluate, program):
    with nginx_alone(evaluate, program) as site, ExitStack() as uploads:
        away = site.ask("GET", "/api/word/quillon")
        for _ in range(100):
            uploads.enter_context(closing(site.connect())).request(
                "POST", "/api/mark", headers={"Content-Length": "9"}
            )
        for reply, status in ((away, 503), (site.ask("POST", "/api/word/quillon", b"take"), 429)):
            assert (reply.status, reply.headers["Retry-After"]) == (status, "10")
            assert "Try again" in json.loads(reply.body)["message"]
        assert "quillon" not in site.logs()
