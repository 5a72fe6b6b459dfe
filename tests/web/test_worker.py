"""What only a real server shows. The tests share one, and the last stops it."""

import http.client
import json
import os
import socket
import struct
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import cv2
import psutil
import pytest
from recordings import cards, encode
from simple_websocket import Client

SECRET = "diagnosis"
LONG_VIDEO = encode(cards(2, 32, 32).repeat(4000, 0), fps=15)


class Running:
    def __init__(self, process, port, log, temporary):
        self.process, self.port, self.log, self.temporary = process, port, log, temporary

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port))

    def ask(self, method, path, body=None, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()

    def until_videos(self, count):
        while (
            f'signloom_jobs{{kind="video",state="running"}} {count}.0' not in self.ask("GET", "/metrics")[1]
        ):
            time.sleep(0.02)

    @property
    def worker(self):
        return psutil.Process(self.process.pid).children()[0]

    @property
    def decoders(self):
        return [child for helper in self.worker.children() for child in helper.children()]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worker")
    (temporary := folder / ("long" * 20)).mkdir()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("signloom"), "serve", f"--port={port}", f"--data-dir={folder}"]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, stderr=log, env=os.environ | {"TMPDIR": str(temporary)}) as process,
    ):
        server = Running(process, port, folder / "log", temporary)
        try:
            while process.poll() is None:
                with suppress(ConnectionError):
                    server.ask("GET", "/api/health")
                    break
                time.sleep(0.1)
            yield server
        finally:
            process.terminate()


def test_neither_the_log_nor_the_metrics_hold_words_keys_or_addresses(running):
    running.ask("GET", f"/api/word/{SECRET}?q={SECRET}", Authorization=f"Bearer {SECRET}")
    running.ask(SECRET.upper(), f"/{SECRET}")
    status, answer = running.ask("GET", f"/api/word/{SECRET * 1000}")
    assert (status, json.loads(answer)["message"]) == (414, "The address is too long.")
    assert running.ask("GET", "/api/live", Connection="Upgrade", Upgrade="websocket")[0] == 400
    chunked = f"POST /api/gloss HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n{SECRET}"
    for sent in (f"GET /{SECRET} {SECRET}", f"GET / HTTP/1.1\r\nBearer {SECRET}", chunked):
        with running.connect() as connection:
            connection.sendall(f"{sent}\r\n\r\n".encode())
            assert connection.recv(12) == b"HTTP/1.1 400", sent
    kept = running.log.read_text().partition("Booting")[2] + running.ask("GET", "/metrics")[1]
    assert "GET /api/word/<path:name> 401" in kept
    assert not any(word in kept.lower() for word in (SECRET, "127.0.0.1"))


def test_a_client_that_sends_all_of_a_refused_upload_gets_the_refusal(running):
    status, answer = running.ask("POST", "/api/inspect", bytes(40 * 2**20), Connection="close")
    assert (status, "8 MiB" in answer) == (413, True)


@pytest.mark.parametrize(
    ("route", "body"),
    [("/api/a2e", LONG_VIDEO), ("/api/e2a", b"I like coffee. " * 60)],
    ids=["read", "drawn"],
)
def test_a_video_whose_client_has_left_is_given_up(running, route, body):
    with running.connect() as connection:
        head = f"POST {route}?format=mp4 HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n"
        connection.sendall(head.encode() + body)
        running.until_videos(1)
    running.until_videos(0)
    while f"POST {route}" not in (log := running.log.read_text()):
        time.sleep(0.02)
    assert f"POST {route} 400" in log


def test_a_decoder_that_dies_leaves_the_worker_alive(running):
    worker = running.worker
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(running.ask, "POST", "/api/a2e", LONG_VIDEO)
        while not reading.done():
            with suppress(psutil.NoSuchProcess):
                for decoder in running.decoders:
                    decoder.kill()
            time.sleep(0.05)
    assert "decoder gave up" in reading.result()[1]
    assert running.ask("POST", "/api/a2e", encode(cards(2)))[0] == 200
    assert running.worker == worker


def test_a_worker_that_dies_is_replaced_and_its_counts_are_kept(running):
    running.ask("GET", "/api/lan")
    running.worker.kill()
    while "SIGKILL" not in running.log.read_text():
        time.sleep(0.02)
    assert running.ask("GET", "/api/lan")[0] == 200
    assert 'route="/api/lan",status="200"} 2.0' in running.ask("GET", "/metrics")[1]


def test_a_stop_lets_a_reading_finish_tells_a_live_signer_and_leaves_nothing(running):
    live = Client.connect(f"ws://127.0.0.1:{running.port}/api/live")
    live.send(struct.pack("<d", 0) + cv2.imencode(".jpg", cards(1)[0])[1].tobytes())
    assert json.loads(live.receive())["type"] == "frame"
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(
            running.ask, "POST", "/api/a2e", encode(cards(2, 32, 32).repeat(200, 0), fps=15)
        )
        running.until_videos(1)
        family = psutil.Process(running.process.pid).children(recursive=True)
        running.process.terminate()
    assert reading.result()[0] == 200
    assert "stopping" in json.loads(live.receive())["message"]
    assert running.process.wait() == 0
    assert running.log.read_text().count("SIGKILL") == 1
    for process in family:
        with suppress(psutil.NoSuchProcess):
            while process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.02)
    assert not list(running.temporary.iterdir())
