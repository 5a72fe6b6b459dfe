"""Sends a real server damaged files and schemathesis's requests. Fails on any 5xx, hang or crash. Linux."""

import http.client
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import msgpack
import numpy as np
from servers import ADMIN_KEY, Server, serving

from signloom.media.isolation import GAVE_UP

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import recordings
import sounds

LONGEST_S = 20  # for one answer
PEAK_MB = 800  # of the worker
CAP_BYTES = 3 * 2**30  # of its address space for data, which counts every thread's stack
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
EDGES = [b"\0\0\0\0", b"\xff\xff\xff\xff", b"\x7f\xff\xff\xff", b"\0\0\0\1", b"\x80\0\0\0", b"\0\0\xff\xff"]
ODD: list[Any] = [
    0,
    -1,
    1,
    240,
    16384,
    2**40,
    0.5,
    float("nan"),
    float("inf"),
    None,
    True,
    "",
    "1",
    b"",
    [],
    {},
    [[]],
]
ROUTES = {
    "video": ["a2e", "a2e?mode=word", "mark", "explain"],
    "animation": ["a2e", "a2e?mode=word", "explain", "inspect", "preview", "word/zibble"],
    "sound": ["transcribe"],
}


def originals() -> dict[str, list[bytes]]:
    """Tiny, so that most damage falls on what describes the data."""
    pictures, silence = recordings.cards(3, 32, 32), np.zeros(sounds.RATE // 10, np.float32)
    videos = [recordings.encode(pictures, **kind) for kind in recordings.KINDS.values()]
    return {
        "video": [*videos, recordings.encode(pictures, "webm", "libvpx-vp9")],
        "animation": [recordings.waving([0] * 2 + [1] * 12 + [0] * 2, fps).pack() for fps in (15, 30)],
        "sound": [sounds.encode(silence, kind) for kind in ("wav", "flac", "mp3", "ogg")],
    }


def with_bytes_changed(original: bytes, chance: random.Random) -> bytes:
    data = bytearray(original)
    for _ in range(chance.choice([1, 1, 2, 4, 16])):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(original))
        size, patch = chance.choices(
            [
                (1, chance.randbytes(1)),
                (4, chance.choice(EDGES)),
                (chance.randrange(32), b""),
                (0, original[other : other + chance.randrange(200)]),
                (len(data), b""),
            ],
            [12, 6, 1, 1, 0.5],
        )[0]
        data[at : at + size] = patch
    return bytes(data)


def with_values_changed(original: bytes, chance: random.Random) -> bytes:
    """Still MessagePack, and often still an animation, but of no possible body."""
    document = msgpack.unpackb(original)
    for _ in range(chance.choice([1, 2, 3])):
        name, part = chance.choice(list(document["parts"].items()))
        steps = np.frombuffer(part["xyz"], "<i2").copy()
        match chance.randrange(5):
            case 0:
                document[chance.choice(["version", "fps", "width", "height", "frames", "signs"])] = (
                    chance.choice(ODD)
                )
            case 1:
                steps[:: chance.choice([1, 2, 3, 7, 63])] = chance.choice([0, 1, 32767, -32767, -32768])
            case 2:
                steps = np.frombuffer(chance.randbytes(steps.nbytes), "<i2")
            case 3:
                part["points"] = chance.sample(range(chance.choice([21, 33])), len(part["points"]))
            case 4:
                moved = chance.choice(["pose", "left_hand", "right_hand", "face", "tail"])
                document["parts"][moved] = document["parts"].pop(name) if chance.random() < 0.5 else part
        part["xyz"] = steps.tobytes()
    return msgpack.packb(document)


def damaged(count: int, seed: int) -> Iterator[tuple[str, str, bytes]]:
    """`count` videos and animations, and a tenth as many sounds."""
    whole = originals()
    for number, kind in enumerate([*("video", "animation") * (count // 2), *["sound"] * (count // 10)]):
        chance = random.Random(f"{seed} {number}")
        change = with_values_changed if kind == "animation" and chance.random() < 0.6 else with_bytes_changed
        yield kind, chance.choice(ROUTES[kind]), change(chance.choice(whole[kind]), chance)


def ask(server: Server, route: str, body: bytes) -> tuple[int, str]:
    """The status, and what is wrong with the answer if anything is."""

    def refuse(constant: str) -> Any:
        raise ValueError(f"{constant} is not JSON")

    connection = http.client.HTTPConnection(server.address, timeout=LONGEST_S)
    try:
        connection.request("POST", f"/api/{route}", body, {"Authorization": f"Bearer {ADMIN_KEY}"})
        response = connection.getresponse()
        content, is_json = response.read(), response.getheader("Content-Type") == "application/json"
        message = json.loads(content, parse_constant=refuse).get("message") if is_json else None
    except (OSError, ValueError, http.client.HTTPException) as error:
        return 0, repr(error)
    finally:
        connection.close()
    is_wrong = response.status >= 500 or message == GAVE_UP or (response.status >= 400 and not message)
    return response.status, f"{response.status} {message}" if is_wrong else ""


def send_files(server: Server, count: int, seed: int, keep: Path) -> bool:
    statuses, failures, slowest = Counter[tuple[str, int]](), 0, 0.0
    for number, (kind, route, body) in enumerate(damaged(count, seed)):
        started = time.perf_counter()
        status, wrong = ask(server, route, body)
        if route.startswith("word/") and status < 300:  # what is stored must not break what uses it
            wrong = ask(server, "e2a", b"zibble")[1]
        statuses[kind, status] += 1
        slowest = max(slowest, time.perf_counter() - started)
        if wrong:
            failures += 1
            (path := keep / f"fuzz-{seed}-{number}.{kind}").write_bytes(body)
            print(f"/api/{route}: {wrong}: {path}", flush=True)
    print(", ".join(f"{kind} {status}: {times}" for (kind, status), times in sorted(statuses.items())))
    print(f"{statuses.total()} files, {failures} failures, slowest {slowest:.1f} s")
    return not failures


def send_requests(server: Server, examples: int, seed: int, phases: str) -> bool:
    """As the admin, who gets furthest. Loading the speech model is left out, since it downloads one."""
    command = [
        *(str(Path(sys.executable).with_name("schemathesis")), "run"),
        f"http://{server.address}/api/openapi.json",
        f"--header=Authorization: Bearer {ADMIN_KEY}",
        *(f"--checks={CHECKS}", f"--phases={phases}", f"--max-examples={examples}", f"--seed={seed}"),
        *(f"--request-timeout={LONGEST_S}", "--exclude-name=POST /api/speech", "--warnings=off"),
        "--suppress-health-check=all",
    ]
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(command, cwd=folder).returncode == 0


@click.command(help=__doc__)
@click.option("--files", default=5000, help="Damaged videos and animations.")
@click.option("--examples", default=50, help="Of schemathesis, for each route.")
@click.option("--phases", default="examples,coverage,fuzzing", help="Of schemathesis.")
@click.option("--seed", default=0)
@click.option("--keep", type=Path, default=tempfile.gettempdir(), help="Where to put the files that fail.")
def main(files: int, examples: int, phases: str, seed: int, keep: Path) -> None:
    with serving("--rate-limit=0") as server:
        worker = server.worker
        resource.prlimit(worker, resource.RLIMIT_DATA, (CAP_BYTES, CAP_BYTES))
        passed = [
            not files or send_files(server, files, seed, keep),
            not examples or send_requests(server, examples, seed, phases),
            server.worker == worker,
            server.megabytes() < PEAK_MB,
        ]
        print(f"The worker {'lived' if passed[2] else 'DIED'}; its peak was {server.megabytes()} MB")
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
