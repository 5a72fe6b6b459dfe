"""Signing, export and the canvas, beside PyPI's spoken-to-signed. Run it on an idle machine.

uv run --group peers --with spoken-to-signed==0.4.0 python scripts/benchmark_signing.py
"""

import gzip
import io
import shutil
import time
from collections.abc import Callable
from statistics import median

import click
import numpy as np
from playwright.sync_api import sync_playwright
from servers import serving
from spoken_to_signed.gloss_to_pose import gloss_to_pose
from spoken_to_signed.gloss_to_pose.lookup import CSVPoseLookup
from spoken_to_signed.gloss_to_pose.lookup.fingerspelling_lookup import FingerspellingPoseLookup

from signloom.signing.export import export
from signloom.signing.signer import Signer
from signloom.translator import Translator

SENTENCE = "My mother wants to buy a new car."
PASSAGE = (
    "Hello, my name is Zoe. I am learning to sign. Where does your sister work? We meet tomorrow at 3:30."
)
REFRESH_TIMES = """frames => new Promise(done => {
    const times = [];
    const tick = now => times.push(now) < frames ? requestAnimationFrame(tick) : done(times);
    requestAnimationFrame(tick);
})"""


def seconds(work: Callable[[], object], runs: int) -> float:
    """The median, after one run to warm up."""
    times = []
    for _ in range(runs + 1):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return median(times[1:])


def report(name: str, took: float, packed: bytes, lasts: float) -> None:
    size = len(gzip.compress(packed)) / 1000 / lasts
    click.echo(f"{name:<40}{1000 * took:6.1f} ms {size:6.1f} kB a second, gzipped")


def ours(translator: Translator) -> None:
    tokens, signer = translator.gloss(SENTENCE).tokens, Signer(translator.glossary)
    animation = signer.perform(tokens)
    for name, work in {
        f"Signloom, {len(tokens)} glosses": lambda: signer.perform(tokens).pack(),
        "Signloom, from English": lambda: translator.sign(SENTENCE).pack(),
    }.items():
        report(name, seconds(work, 50), animation.pack(), animation.seconds)


def peer() -> None:
    """The only ASL that it ships is the alphabet, so six letters stand for six signs."""
    lookup = CSVPoseLookup(FingerspellingPoseLookup().directory)
    glosses = [(letter, letter) for letter in "ABCDEF"]
    pose = gloss_to_pose(glosses, lookup, "en", "ase").pose
    pose.write(file := io.BytesIO())
    took = seconds(lambda: gloss_to_pose(glosses, lookup, "en", "ase"), 15)
    report("spoken-to-signed, 6 look-ups", took, file.getvalue(), len(pose.body.data) / pose.body.fps)


def video(translator: Translator) -> None:
    animation = translator.sign(PASSAGE)
    took = seconds(lambda: export(animation, "mp4", io.BytesIO()), 3)
    click.echo(
        f"MP4 at 720p: {animation.seconds:.1f} s in {took:.2f} s, {animation.seconds / took:.1f}× real time"
    )


def canvas() -> None:
    """Headless Chromium paints without a GPU."""
    with serving() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://{server.address}")
        page.fill("#text", PASSAGE)
        page.press("#text", "Enter")
        page.get_by_role("button", name="SISTER", exact=True).wait_for()
        gaps = np.diff(page.evaluate(REFRESH_TIMES, 600))
    click.echo(f"Canvas: {1000 / gaps.mean():.1f} fps, {(gaps > 25).sum()} of {len(gaps)} frames late")


@click.command()
def main() -> None:
    translator = Translator()
    ours(translator)
    peer()
    video(translator)
    canvas()


if __name__ == "__main__":
    main()
