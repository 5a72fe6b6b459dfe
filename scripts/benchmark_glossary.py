"""The store under crashes, on a full disk, and with many signs. Run it on an idle machine with Linux."""

import contextlib
import hashlib
import itertools
import multiprocessing
import os
import random
import shutil
import statistics
import string
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from http.client import HTTPConnection
from multiprocessing.connection import Connection
from pathlib import Path
from urllib.parse import quote

import click
import numpy as np
import sqlalchemy as sql
from flask.testing import FlaskClient
from servers import ADMIN_KEY, SIGNLOOM, serving
from tqdm import tqdm

from signloom.core.animation import HAND_POINTS, Animation, Part, PartName
from signloom.core.spread import cores
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import inventory
from signloom.glossary.keys import OWNER
from signloom.glossary.names import plain_english
from signloom.glossary.records import Offer
from signloom.glossary.store import Store
from signloom.media.decode import Video
from signloom.translator import Translator
from signloom.web.app import create_app
from signloom.web.settings import Settings

AS_ADMIN = {"Authorization": f"Bearer {ADMIN_KEY}"}
WORKERS = 4
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.group(help=__doc__)
def main() -> None:
    pass


def made_up(seed: int, frames: int = 60) -> bytes:
    points = np.random.default_rng(seed).uniform(0.3, 0.6, (frames, 21, 3)).astype(np.float32)
    parts: dict[PartName, Part] = {"right_hand": Part(HAND_POINTS, points)}
    return Animation(30, 640, 480, frames, parts).pack()


def client_of(data_dir: Path, url: str | None = None) -> FlaskClient:
    return create_app(Settings(data_dir, admin_key=ADMIN_KEY, database_url=url)).test_client()


@main.command()
@click.option("--rounds", default=200)
@click.option("--data-dir", type=FOLDER, required=True, help="A scratch folder.")
@click.option("--database-url", help="A scratch PostgreSQL database.")
def kill(rounds: int, data_dir: Path, database_url: str | None) -> None:
    """Kill workers that save through the API's route, and check the store after each round."""
    chance, fork = random.Random(0), multiprocessing.get_context("fork")
    acknowledged: dict[str, bytes] = {}
    lost: set[str] = set()
    damaged = unacknowledged = 0
    for number in tqdm(range(rounds), disable=None):
        pipes = [fork.Pipe(duplex=False) for _ in range(WORKERS)]
        workers = [
            fork.Process(target=_save_until_killed, args=(data_dir, database_url, number * WORKERS + at, out))
            for at, (_, out) in enumerate(pipes)
        ]
        for worker, (_, out) in zip(workers, pipes, strict=True):
            worker.start()
            out.close()
        for answers, _ in pipes:  # until all are saving
            answers.poll(None)
        for worker in workers:  # one by one, so that the others go on past each death
            time.sleep(chance.uniform(0, 0.06))
            if not worker.is_alive():
                raise click.ClickException("A worker failed by itself.")
            worker.kill()
        fresh = {}
        for worker, (answers, _) in zip(workers, pipes, strict=True):
            worker.join()
            with answers, contextlib.suppress(EOFError):
                while True:
                    take_id, digest = answers.recv()
                    fresh[take_id] = digest
        acknowledged |= fresh
        with contextlib.closing(Store(data_dir, database_url)) as store:
            with store.database.writing():  # which waits for a killed worker's last commit to land
                pass
            stored = store.takes.ids()
            in_use = {each for sign in Glossary(store).now().signs.values() for each in sign.take_ids}
            lost |= acknowledged.keys() - (stored & in_use)
            compared = acknowledged if number == rounds - 1 else fresh
            damaged += sum(
                _digest(store.takes.packed(each)) != compared[each] for each in compared.keys() - lost
            )
            damaged += (stored != in_use) + (not database_url and not _is_sound(store))
            unacknowledged = len(stored - acknowledged.keys())
    click.echo(
        f"{rounds} rounds of {WORKERS} workers: {len(acknowledged)} saves acknowledged, {len(lost)} lost, "
        f"{damaged} damaged; {unacknowledged} more were stored whole just before a kill."
    )


def _save_until_killed(data_dir: Path, url: str | None, seed: int, answers: Connection) -> None:
    """The workers of a round all save to the same few names."""
    client = client_of(data_dir, url)
    for count in itertools.count():
        packed, name = made_up(seed * 10_000 + count), f"sign {seed // WORKERS} {count // 8}"
        reply = client.put(f"/api/word/{name}", data=packed, headers=AS_ADMIN)
        assert reply.status_code in (200, 201) and reply.json, reply.text
        answers.send((reply.json["id"], _digest(packed)))


def _digest(packed: bytes) -> bytes:
    return hashlib.sha256(packed).digest()


def _is_sound(store: Store) -> bool:
    with store.database.reading() as connection:
        return connection.scalar(sql.text("PRAGMA integrity_check")) == "ok"


@main.command("full-disk")
@click.argument("mount", type=FOLDER)
def full_disk(mount: Path) -> None:
    """Fill MOUNT, a scratch file system of a few megabytes, and save over a sign that is on it."""
    if shutil.disk_usage(mount).total > 64 * 2**20:
        raise click.UsageError("MOUNT must be a file system of its own, of 64 MiB or less.")
    with tempfile.TemporaryDirectory(dir=mount) as folder:
        client, old, filler = client_of(Path(folder)), made_up(0), Path(folder) / "filler"

        def save(when: str, packed: bytes) -> None:
            reply = client.put("/api/word/zib", data=packed, headers=AS_ADMIN)
            held = client.get("/api/word/zib").data
            state = "the old take" if held == old else "the new take" if held == packed else "DAMAGED"
            click.echo(
                f"{when}: {reply.status_code} {(reply.json or {}).get('message', '')} The sign is {state}."
            )

        save("With room", old)
        with contextlib.suppress(OSError):
            filler.write_bytes(bytes(shutil.disk_usage(mount).total))
        save("Full", made_up(1, 600))
        filler.unlink()
        save("With room again", made_up(1, 600))


@main.command()
@click.option("--signs", default=20_000)
@click.option("--data-dir", type=FOLDER, required=True, help="A scratch folder. Its stores are used again.")
def scale(signs: int, data_dir: Path) -> None:
    """Compare a store of many recorded signs with an empty one. Each figure is a median."""
    stores = data_dir / "none", data_dir / str(signs)
    Store(stores[0]).close()
    _fill(stores[1], signs)
    chance = random.Random(1)
    names = chance.sample(sorted(Glossary().now().starters), 300)
    words = [plain_english(name) for name in names]
    click.echo(f"{'':<34}{'none':>10}{signs:>10}  ratio")

    def compare(what: str, works: list[Callable[[str], object]], inputs: list[str]) -> None:
        """The two take turns, so that any other load falls on both."""
        times = np.array([[_timed(work, each) for work in works] for each in inputs])
        none, many = (1000 * statistics.median(column) for column in times.T)
        click.echo(f"{what + ', ms':<34}{none:>10.2f}{many:>10.2f}{many / none:>7.2f}")

    def start(store: Path, text: str) -> None:
        server = running.enter_context(_serving(store))  # stopping it is not timed
        _ask(server, "/api/gloss", text)
        _ask(server, f"/api/words?q={quote(text)}")

    def command(store: Path) -> Callable[[str], object]:
        words = [SIGNLOOM, "gloss", f"--data-dir={store}"]
        return lambda text: subprocess.run([*words, text], check=True, capture_output=True)

    with contextlib.ExitStack() as running:
        compare("Start, gloss and search", [partial(start, store) for store in stores], words[:3])
    compare("Run signloom gloss", [command(store) for store in stores], words[:5])
    with _serving(stores[0]) as first, _serving(stores[1]) as second:

        def requests(what: str, paths: list[str], body: str | None = None) -> None:
            compare(what, [partial(_ask, server, body=body) for server in (first, second)], paths)

        requests("Look up a sign", [f"/api/word/{quote(name)}" for name in names])
        requests("Look up a misspelled one", [f"/api/word/{quote(name[:-1])}qx" for name in names])
        requests("Gloss a sentence", ["/api/gloss"] * 100, "My sister wants a zibble for her birthday.")
        requests("Search for a word", [f"/api/words?q={quote(word)}" for word in words])
        requests("Search for three letters", [f"/api/words?q={quote(word[:3])}" for word in words])
        requests("Search for one letter", [f"/api/words?q={letter}" for letter in string.ascii_lowercase * 4])
        requests("List the first 100", ["/api/words"] * 100)


@main.command("import")
@click.argument("videos", type=FOLDER)
@click.option("--data-dir", type=FOLDER, required=True, help="A new scratch folder.")
@click.option("--every", default=20, help="The tracker alone is timed on one video in this many.")
def import_speed(videos: Path, data_dir: Path, every: int) -> None:
    """Time `signloom glossary import` on a folder of videos, and the tracker alone on some of them."""
    start = os.times()
    subprocess.run([SIGNLOOM, "glossary", "import", videos, f"--data-dir={data_dir}"], check=True)
    end, takes = os.times(), Store(data_dir).takes
    frames, wall = sum(takes.animation(each).frames for each in takes.ids()), end.elapsed - start.elapsed
    cpu = sum(end[:4]) - sum(start[:4])
    click.echo(
        f"Import: {frames} frames in {wall:.0f} s, {1000 * cpu / frames:.1f} CPU ms a frame, "
        f"{cpu / wall:.2f} of {cores()} cores busy."
    )
    tracker, frames, before = Translator().tracker, 0, time.process_time()
    for path in sorted(videos.iterdir())[::every]:
        with path.open("rb") as file:
            frames += sum(1 for _ in tracker.track(Video(file).frames()))
    alone = 1000 * (time.process_time() - before) / frames
    click.echo(f"Decoding and tracking alone: {alone:.1f} CPU ms a frame.")


def _fill(data_dir: Path, signs: int) -> None:
    """Names made of two English words, so that a search finds ten times as many as before."""
    with contextlib.closing(Store(data_dir)) as store:
        if len(store.takes.ids()) >= signs:
            return
        chance, words = random.Random(0), sorted({name for name in inventory() if name.isalpha()})
        pairs = chance.sample(range(len(words) ** 2), signs)
        packed = made_up(0, 20)
        for pair in tqdm(pairs, "Saving", disable=None):
            name = " ".join(words[at] for at in divmod(pair, len(words)))
            store.takes.save(Offer(name, "right"), packed, OWNER)


def _timed(work: Callable[[str], object], argument: str) -> float:
    start = time.perf_counter()
    work(argument)
    return time.perf_counter() - start


def _ask(server: HTTPConnection, path: str, body: str | None = None) -> None:
    with contextlib.closing(server):
        server.request("POST" if body else "GET", path, body)
        with server.getresponse() as reply:
            assert reply.read() and reply.status in (200, 404), path


@contextlib.contextmanager
def _serving(data_dir: Path) -> Iterator[HTTPConnection]:
    with serving(f"--data-dir={data_dir}", "--rate-limit=0") as server:
        yield HTTPConnection(server.address)


if __name__ == "__main__":
    main()
