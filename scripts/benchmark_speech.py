"""Speech in: the word error rate, and how soon the figure starts to sign. Run it on an idle machine."""

import io
import json
import re
import shutil
import statistics
import time
from collections.abc import Iterable
from pathlib import Path
from urllib.request import Request, urlopen

import click
import jiwer
import numpy as np
from playwright.sync_api import sync_playwright
from scipy.io import wavfile
from servers import serving

from signloom.media.audio import samples

RATE = 16_000
UTTERANCE_S = 5
SPOKEN = 0.05  # of the peak; the last sample above it ends the speech
# The fake microphone starts its file after it is asked for, so timing from the request can only overstate.
STOPWATCH = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = (wanted) => ((window.asked = performance.now()), open(wanted));
window.signing = new Promise((resolve) =>
  new MutationObserver(() => resolve((performance.now() - asked) / 1000))
    .observe(document, { subtree: true, attributeFilter: ["playing"] }));
"""


def post(url: str, body: bytes) -> tuple[bytes, float]:
    started = time.perf_counter()
    with urlopen(Request(url, body, {"Content-Type": "audio/wav"})) as reply:
        return reply.read(), time.perf_counter() - started


def words(text: str) -> str:
    """As the transcripts are written."""
    return " ".join(re.findall("[a-z0-9']+", text.lower().replace("mr.", "mister")))


def speech_ends(path: Path) -> float:
    with path.open("rb") as file:
        loudness = np.abs(samples(file, RATE))
    return float(np.flatnonzero(loudness > SPOKEN * loudness.max())[-1] / RATE)


def joined(paths: Iterable[Path], seconds: float) -> bytes:
    """The recordings in turn, as one WAV file."""
    sound = np.concatenate([samples(io.BytesIO(path.read_bytes()), RATE) for path in paths])
    wavfile.write(file := io.BytesIO(), RATE, np.resize(sound, round(seconds * RATE)))
    return file.getvalue()


def in_browser(url: str, path: Path, runs: int) -> list[float]:
    """Seconds from the last word until the figure plays, with nothing pressed but Speak."""
    flags = [
        "--disable-background-networking",
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-audio-capture={path.resolve()}%noloop",
    ]
    waits = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        page.add_init_script(STOPWATCH)
        for _ in range(runs):
            page.goto(f"{url}/conversation", wait_until="networkidle")
            page.get_by_role("button", name="Speak", exact=True).click()
            waits.append(page.evaluate("signing") - speech_ends(path))
    return waits


def report(name: str, seconds: list[float]) -> None:
    print(f"{name}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s of {len(seconds)}")


@click.command()
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--runs", default=5)
def main(corpus: Path, runs: int) -> None:
    """SIGNLOOM_SPEECH_MODEL chooses the model."""
    rows = [line.split("\t") for line in (corpus / "speech" / "clips.tsv").read_text().splitlines()[1:]]
    transcripts = {corpus / "speech" / name: text for name, text in rows}
    utterance = min(transcripts, key=lambda path: abs(speech_ends(path) - UTTERANCE_S))
    with serving() as server:
        url = f"http://{server.address}"
        print(f"Loading, with any download: {post(f'{url}/api/speech', b'')[1]:.2f} s")
        replies = [post(f"{url}/api/transcribe", path.read_bytes())[0] for path in transcripts]
        score = jiwer.process_words(
            [*transcripts.values()], [words(json.loads(each)["text"]) for each in replies]
        )
        errors = score.substitutions + score.deletions + score.insertions
        print(f"Word error rate: {score.wer:.1%} ({errors} in {sum(map(len, score.references))} words)")
        print(f"{utterance.name}, whose speech ends at {speech_ends(utterance):.1f} s")
        report("  /api/e2a", [post(f"{url}/api/e2a", utterance.read_bytes())[1] for _ in range(runs)])
        longer = joined(transcripts, 10 * UTTERANCE_S)
        report("  ten times as long", [post(f"{url}/api/e2a", longer)[1] for _ in range(runs)])
        report("  last word to signing, in the browser", in_browser(url, utterance, runs))
        print(f"The worker's peak: {server.megabytes()} MB")


if __name__ == "__main__":
    main()
