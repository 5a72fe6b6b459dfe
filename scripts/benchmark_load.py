"""A real server under mixed load at twice its capacity. Run it on an idle machine with Linux."""

import contextlib
import functools
import http.client
import itertools
import json
import random
import struct
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import click
import clips
import cv2
import numpy as np
import psutil
from servers import Server, serving
from simple_websocket import Client, ConnectionClosed

from signloom.core.limits import MAX_VIDEO_JOBS

PEOPLE = ["My sister", "The teacher", "Our neighbor Zoe", "That old man", "Your best friend"]
DEEDS = ["will buy", "does not want", "forgot to bring", "is looking for", "already found"]
THINGS = ["a new blue car", "three red books", "the coffee for us", "his little brown dog"]
TIMES = ["next week", "this morning", "on Monday", "at 3:30"]
SENTENCES = [" ".join(parts) + "." for parts in itertools.product(PEOPLE, DEEDS, THINGS, TIMES)]
WORDS = ["HELLO", "SISTER", "BUY", "CAR", "BLUE", "COFFEE", "TEACHER", "BOOK", "DOG", "FRIEND"]
QUICK_PER_S = 20
LIVE_FPS, LIVE_S = 15, 10
GOAL_MS = 100


@dataclass(frozen=True)
class Request:
    kind: str
    path: str
    body: bytes | None = None
    media_type: str = "text/plain"


def slow_requests(videos: list[bytes], chance: random.Random) -> Iterator[Request]:
    while True:
        for kind in ("a2e", "a2e", "mark", "a2e", "a2e"):
            yield Request(kind, f"/api/{kind}", chance.choice(videos), "video/mp4")
        yield Request("mp4", "/api/e2a?format=mp4", chance.choice(SENTENCES).encode())
        yield Request("passage", "/api/e2a", " ".join(chance.sample(SENTENCES, 25)).encode())


def quick_requests(chance: random.Random) -> Iterator[Request]:
    while True:
        for _ in range(9):
            yield Request("gloss", "/api/gloss", chance.choice(SENTENCES).encode())
            yield Request("word", f"/api/word/{chance.choice(WORDS)}")
        yield Request("e2a", "/api/e2a", chance.choice(SENTENCES).encode())
        glosses = json.dumps({"gloss": chance.sample(WORDS, 4)}).encode()
        yield Request("english", "/api/english", glosses, "application/json")


class Load:
    """Quick requests at a steady rate and one live signer, beside whatever slow ones are sent."""

    def __init__(self, server: Server, jpegs: list[bytes], seconds: float) -> None:
        self.answers: defaultdict[str, list[tuple[int | str, float]]] = defaultdict(list)
        self.memory: list[tuple[float, float]] = []
        self._server, self._jpegs, self._end = server, jpegs, time.perf_counter() + seconds

    def run(self, *senders: Callable[[], None]) -> None:
        def quick() -> None:
            self.at_rate(quick_requests(random.Random(1)), QUICK_PER_S)

        with ThreadPoolExecutor(len(senders) + 3) as pool:
            for job in [pool.submit(each) for each in (*senders, quick, self._sign_live, self._watch_memory)]:
                job.result()

    def at_rate(self, requests: Iterator[Request], per_s: float) -> None:
        """At random moments, however long the answers take."""
        chance, due = random.Random(2), time.perf_counter()
        with ThreadPoolExecutor(200) as pool:
            while (due := due + chance.expovariate(per_s)) < self._end:
                time.sleep(max(due - time.perf_counter(), 0))
                pool.submit(self._send, next(requests), due)

    def in_turn(self, requests: Iterator[Request]) -> None:
        while (now := time.perf_counter()) < self._end:
            self._send(next(requests), now)

    def _send(self, request: Request, due: float) -> None:
        status: int | str
        with contextlib.closing(http.client.HTTPConnection(self._server.address, timeout=120)) as connection:
            try:
                method = "POST" if request.body else "GET"
                connection.request(method, request.path, request.body, {"Content-Type": request.media_type})
                (response := connection.getresponse()).read()
                is_bare = response.status in (429, 503) and not response.getheader("Retry-After")
                status = "no Retry-After" if is_bare else response.status
            except (OSError, http.client.HTTPException) as error:
                status = type(error).__name__
        self.answers[request.kind].append((status, time.perf_counter() - due))

    def _sign_live(self) -> None:
        while (started := time.perf_counter()) < self._end:
            status: int | str = "no frame"
            with contextlib.suppress(ConnectionClosed):
                socket = Client.connect(f"ws://{self._server.address}/api/live")
                for index in range(round(min(LIVE_S, self._end - started + 1) * LIVE_FPS)):
                    socket.send(struct.pack("<d", index / LIVE_FPS) + self._jpegs[index % len(self._jpegs)])
                    time.sleep(max(started + (index + 1) / LIVE_FPS - time.perf_counter(), 0))
                socket.send("end")
                while message := socket.receive(60):
                    status = "error" if json.loads(message)["type"] == "error" else 200
            self.answers["live"].append((status, time.perf_counter() - started))

    def _watch_memory(self) -> None:
        master, worker = psutil.Process(self._server.pid), psutil.Process(self._server.worker)
        while time.perf_counter() < self._end:
            shares = 0
            for process in [master, *master.children(recursive=True)]:
                with contextlib.suppress(psutil.Error):
                    shares += process.memory_full_info().pss
            self.memory.append((worker.memory_info().rss / 2**20, shares / 2**20))
            time.sleep(2)


def capacity(server: Server, videos: list[bytes], jpegs: list[bytes], seconds: float) -> float:
    """Slow requests a second, from clients that keep every turn taken and each wait for their answer."""
    load = Load(server, jpegs, seconds)
    mixes = [
        itertools.islice(slow_requests(videos, random.Random(n)), n, None) for n in range(MAX_VIDEO_JOBS + 1)
    ]
    load.run(*(functools.partial(load.in_turn, mix) for mix in mixes))
    slow = [each for kind in ("a2e", "mark", "mp4", "passage") for each in load.answers[kind]]
    return len(mixes) / float(np.mean([took for _, took in slow]))


def report(load: Load) -> bool:
    print(f"{'':8}{'p50 ms':>8}{'p95 ms':>8}{'503 p95':>8}  answers")
    for kind, answers in sorted(load.answers.items()):
        done, refused = ([1000 * took for status, took in answers if status == each] for each in (200, 503))
        figures = [*np.percentile(done or [np.nan], [50, 95]), np.percentile(refused or [np.nan], 95)]
        print(
            f"{kind:8}{''.join(f'{each:8.0f}' for each in figures)}  {dict(Counter(s for s, _ in answers))}"
        )
    fifths = np.array([np.median(part, axis=0) for part in np.array_split(np.array(load.memory), 5)])
    print(
        "Median MB in each fifth: worker's RSS",
        fifths[:, 0].round(),
        "all processes' PSS",
        fifths[:, 1].round(),
    )
    statuses = {status for answers in load.answers.values() for status, _ in answers}
    gloss_ms = 1000 * np.percentile([took for _, took in load.answers["gloss"]], 95)
    return statuses <= {200, 429, 503} and gloss_ms < GOAL_MS


@click.command(help=__doc__)
@clips.corpus_option
@click.option("--seconds", type=click.IntRange(15), default=600)
def main(corpus: Path, seconds: int) -> None:
    chosen = clips.at_360p(corpus)[:10]
    videos = [clip.path.read_bytes() for clip in chosen]
    jpegs = [
        cv2.imencode(".jpg", image[..., ::-1])[1].tobytes() for image in clips.images_and_rest(chosen[0])[::2]
    ]
    with serving() as server:
        worker, per_s = server.worker, capacity(server, videos, jpegs, min(seconds / 2, 30))
        print(
            f"Capacity: {per_s:.2f} slow requests a second. Sending twice that for {seconds} s.", flush=True
        )
        load = Load(server, jpegs, seconds)
        load.run(lambda: load.at_rate(slow_requests(videos, random.Random(0)), 2 * per_s))
        passed = report(load) and server.worker == worker
        print(f"The worker's peak: {server.megabytes()} MB. {'Passed' if passed else 'FAILED'}.")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
