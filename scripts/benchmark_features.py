"""Each feature through Python, the command line and HTTP, at a usual size and at ten times that.

Run it on an idle machine with Linux. Nothing was tuned on its inputs.
"""

import io
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from statistics import median

import click
import clips
from servers import SIGNLOOM, serving

from signloom.signing.export import Format, export
from signloom.training.corpus import Corpus
from signloom.translator import Translator

SIZES = (1, 10)
SECONDS_EACH, MOST_RUNS = 1.0, 40


@dataclass(frozen=True)
class Feature:
    name: str
    inputs: Callable[[int], Iterator[bytes]]  # of a size; each run takes the next
    python: Callable[[bytes], object]
    route: str
    command: str | None = None  # IN stands for a file that holds the input
    content_type: str = "text/plain"


def timed(work: Callable[[bytes], object], inputs: Iterator[bytes], fewest: int = 1) -> float:
    """The median in milliseconds."""
    times: list[float] = []
    while len(times) < fewest or (sum(times) < SECONDS_EACH and len(times) < MOST_RUNS):
        given, started = next(inputs), time.perf_counter()
        work(given)
        times.append(time.perf_counter() - started)
    return 1000 * median(times)


def run(command: list[str], folder: Path, peaks: list[int], given: bytes) -> None:
    """Through `time`, because a child's own peak starts from its parent's size."""
    (folder / "IN").write_bytes(given)
    variables = os.environ | {"SIGNLOOM_DATA_DIR": str(folder)}
    timed = ["time", "--format=%M", *command]
    done = subprocess.run(timed, input=given, cwd=folder, env=variables, capture_output=True, check=True)
    peaks.append(int(done.stderr.split()[-1]) // 1024)


def ask(connection: HTTPConnection, feature: Feature, given: bytes) -> None:
    if feature.route.endswith(("/", "=")):
        connection.request("GET", feature.route + given.decode())
    else:
        connection.request("POST", feature.route, given, {"Content-Type": feature.content_type})
    answer = (response := connection.getresponse()).read()
    if response.status != 200:
        raise SystemExit(f"{feature.route}: {answer!r}")


def features(translator: Translator, corpus: Path) -> list[Feature]:
    rows = Corpus(corpus).table("text/common-voice.tsv.gz", "text")
    sentences = [row["text"] for row in rows if len(row["text"].split()) == 10 and row["text"][-1] in ".?"]
    random = Random(0)

    def texts(count: int, size: int) -> Iterator[bytes]:
        while True:
            yield " ".join(random.sample(sentences, count * size)).encode()

    def glosses(size: int) -> Iterator[bytes]:
        for text in texts(1, size):
            terms = [
                [each.gloss, "."][: 1 + each.ends_sentence] for each in translator.gloss(text.decode()).tokens
            ]
            yield json.dumps({"gloss": list(chain(*terms))}).encode()

    def names(size: int) -> Iterator[bytes]:
        while size == 1:
            yield random.choice(sorted(translator.glossary.now().starters)).encode()
        while True:
            yield b"fs-" + "".join(random.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=3 * size)).encode()

    def videos(size: int) -> Iterator[bytes]:
        images = (image for clip in clips.at_360p(corpus)[40:] for image in clips.images_and_rest(clip))
        return cycle([clips.filmed(islice(images, 90 * size), (640, 360))])

    def animations(size: int) -> Iterator[bytes]:
        return (translator.sign(text.decode()).pack() for text in texts(1, size))

    def sign(kind: Format, text: bytes) -> None:
        export(translator.sign(text.decode()), kind, io.BytesIO())

    def gloss(text: bytes) -> object:
        return translator.describe(translator.gloss(text.decode()))

    def english(body: bytes) -> object:
        return translator.english(json.loads(body)["gloss"])

    def read(file: bytes) -> object:
        return list(translator.read(translator.open(io.BytesIO(file))))

    def mark(video: bytes) -> object:
        return translator.mark(io.BytesIO(video)).pack()

    def word(name: bytes) -> object:
        return (animation := translator.word(name.decode())) and animation.pack()

    sentence, passage, e2a = partial(texts, 1), partial(texts, 20), "/api/e2a?format="
    return [
        Feature("Gloss, 10 words", sentence, gloss, "/api/gloss", "gloss -"),
        Feature("Gloss, 200 words", passage, gloss, "/api/gloss", "gloss -"),
        Feature("Sign, 10 words", sentence, partial(sign, "pose"), f"{e2a}pose", "sign - -o out.pose"),
        Feature("Sign, 200 words", passage, partial(sign, "msgpack"), "/api/e2a", "sign - -o out.msgpack"),
        Feature("MP4, 10 words", sentence, partial(sign, "mp4"), f"{e2a}mp4", "sign - -o out.mp4"),
        Feature("GIF, 10 words", sentence, partial(sign, "gif"), f"{e2a}gif", "sign - -o out.gif"),
        Feature("One sign, or 30 letters", names, word, "/api/word/"),
        Feature("English, 10 words", glosses, english, "/api/english", None, "application/json"),
        Feature("Read landmarks, 10 words", animations, read, "/api/a2e", "read IN", "application/msgpack"),
        Feature("Read 3 s of 360p", videos, read, "/api/a2e", "read IN", "video/mp4"),
        Feature("Mark 3 s of 360p", videos, mark, "/api/mark", "mark IN -o out.msgpack", "video/mp4"),
    ]


def starting(folder: Path) -> None:
    """The peer's only ASL is the alphabet, so both commands spell."""
    from spoken_to_signed.gloss_to_pose.lookup.fingerspelling_lookup import FingerspellingPoseLookup

    text, peer = "Where does your sister work", str(Path(SIGNLOOM).with_name("text_to_gloss_to_pose"))
    languages = ["--spoken-language=en", "--signed-language=ase", "--glosser=simple"]
    lexicon = f"--lexicon={FingerspellingPoseLookup().directory}"
    for name, command in {
        "signloom --help": [SIGNLOOM, "--help"],
        "signloom sign, to .pose": [SIGNLOOM, "sign", text, "-o", "out.pose"],
        "signloom sign --spell, to .pose": [SIGNLOOM, "sign", text, "--spell", "-o", "out.pose"],
        "spoken-to-signed, to .pose": [peer, f"--text={text}", *languages, lexicon, "--pose=out.pose"],
    }.items():
        click.echo(f"{name}: {timed(partial(run, command, folder, []), cycle([b'']), 5):.0f} ms")
    waits = []
    for _ in range(5):
        with serving() as server:
            waits.append(server.ready_after)
    click.echo(f"signloom serve, to a healthy answer: {median(waits):.2f} s, and at worst {max(waits):.2f} s")


@click.command(help=__doc__)
@clips.corpus_option
@click.option("--only", default="", help="The start of a feature's name.")
def main(corpus: Path, only: str) -> None:
    (translator := Translator()).warm_up()
    with tempfile.TemporaryDirectory() as name, serving() as server:
        folder, connection = Path(name), HTTPConnection(server.address)
        if not only:
            starting(folder)
        click.echo(f"The worker when ready: {server.megabytes()} MB")
        click.echo("| Usual size | Python, ms | HTTP, ms | Command, ms | Command, MB |")
        for feature in (each for each in features(translator, corpus) if each.name.startswith(only)):
            cells: list[list[float]] = [[], [], [], []]
            for inputs in map(feature.inputs, SIZES):
                cells[0].append(timed(feature.python, inputs))
                connection.close()  # the server has dropped it by now
                cells[1].append(timed(partial(ask, connection, feature), inputs))
                if feature.command:
                    peaks: list[int] = []
                    cells[2].append(
                        timed(partial(run, [SIGNLOOM, *feature.command.split()], folder, peaks), inputs)
                    )
                    cells[3].append(max(peaks))
            shown = ("; ".join(f"{each:,.{int(each < 10)}f}" for each in cell) for cell in cells)
            click.echo(f"| {feature.name} | {' | '.join(shown)} |")
        click.echo(f"The worker's peak: {server.megabytes()} MB")


if __name__ == "__main__":
    main()
