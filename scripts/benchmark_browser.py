"""Each feature of the pages in Chromium, at a usual size and at ten times that. Run it on an idle machine."""

import itertools
import json
import os
import random
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median

import click
import clips
from playwright.sync_api import FilePayload, Page, sync_playwright
from servers import ADMIN_KEY, serving

from signloom.media.decode import Video
from signloom.training.corpus import Corpus

FPS = 30
PAGE_OF_SIGNS = 50
# Seconds since `start` at the first screen refresh after a selector matches, and the longest between two.
WATCH = """(selector, start) => new Promise((done, fail) => {
    let [last, longest, found] = [performance.now(), 0, false];
    const look = () => {
        const [now, error] = [performance.now(), document.querySelector(".error")];
        [last, longest] = [now, Math.max(longest, now - last)];
        if (error || now - start > 60000) return fail(new Error(error?.textContent ?? `No ${selector}`));
        if (found) return done([(now - start) / 1000, longest / 1000]);
        found = document.querySelector(selector);
        requestAnimationFrame(look);
    };
    look();
})"""
AFTER_EVENT = f"""([event, selectors]) => {{
    const watch = (start) => selectors.map((selector) => ({WATCH})(selector, start));
    const later = (done) => setTimeout((start) => done(Promise.all(watch(start))), 0, performance.now());
    const first = {{ capture: true, once: true }};
    window.watched = new Promise((done) => addEventListener(event, () => later(done), first));
}}"""
READY = "sign-player > fieldset:enabled"

Figures = dict[str, float]  # by the row's name, which ends in its unit


@dataclass
class Bench:
    corpus: Path
    site: str
    sentences: Iterator[str]

    def first_load(self, page: Page, size: int) -> Figures:
        """The transcript is the only thing that a page starts with more or less of."""
        line = {"side": "speaker", "text": "Where is the bathroom?", "time": 0}
        transcript = json.dumps(json.dumps([line] * 30 * size))
        page.add_init_script(f"sessionStorage.setItem('signloom-transcript', {transcript})")
        figures = {"First visit to `/`, to the figure (s)": self._loaded(page, "/")} if size == 1 else {}
        return figures | {
            "`/conversation` with 30 lines, to the figure (s)": self._loaded(page, "/conversation")
        }

    def sentence(self, page: Page, size: int) -> Figures:
        return {"10 words, to the first frame (s)": self._signed(page, 10 * size)[0][0]}

    def passage(self, page: Page, size: int) -> Figures:
        (first, _), (whole, stall) = self._signed(page, 200 * size)
        devtools = page.context.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")
        return {
            "200 words, to the first frame (s)": first,
            "… until all of it has arrived (s)": whole,
            "… longest wait for a frame meanwhile (s)": stall,
            "… script's memory (MB)": (heap["usedSize"] + heap["backingStorageSize"]) / 1e6,
        }

    def upload(self, page: Page, size: int) -> Figures:
        page.goto(f"{self.site}/read")
        return {"2.5 s of 360p video, to its reading (s)": self._uploaded(page, size, "#sentences .sentence")}

    def glossary(self, page: Page, size: int) -> Figures:
        page.goto(f"{self.site}/glossary")
        page.wait_for_selector("#results a")
        paging = 0.0
        for shown in range(1, 3 * size + 1):
            last = f"#results li:nth-child({(shown + 1) * PAGE_OF_SIGNS})"
            paging += _seconds(page, "click", lambda: page.click("#more"), last)
        field, words = page.get_by_label("Search in English"), self._words(size)
        search = _seconds(
            page, "input", lambda: field.fill(words), f"#results:not(:has(> :nth-child({PAGE_OF_SIGNS + 1})))"
        )
        return {
            "Glossary, 3 more pages (s)": paging,
            "Search for 1 word, with the 0.15 s wait for more (s)": search,
        }

    def take(self, page: Page, size: int) -> Figures:
        page.goto(f"{self.site}/record#key={ADMIN_KEY}")
        replay = self._uploaded(page, size, "#replay:not([hidden]) .figure:not([hidden])")
        page.get_by_label("Name of the sign").fill("grimoire")
        page.locator("#save").get_by_label("agrees").check()
        saving = _seconds(page, "submit", page.get_by_text("Save sign").click, "#replay[hidden]")
        return {"A take of 2.5 s, to its replay (s)": replay, "… saving it (s)": saving}

    def _words(self, count: int) -> str:
        words = (word for sentence in self.sentences for word in sentence.split())
        return " ".join(itertools.islice(words, count))

    def _loaded(self, page: Page, path: str) -> float:
        page.goto(self.site + path, wait_until="commit")
        return page.evaluate(f"selector => ({WATCH})(selector, 0)", READY)[0]

    def _signed(self, page: Page, words: int) -> list[list[float]]:
        self._loaded(page, "/")
        page.fill("#text", self._words(words))
        whole = "#glossing:not([hidden]) #gloss:read-write"
        return _watched(page, "submit", lambda: page.press("#text", "Enter"), "sign-player[playing]", whole)

    def _uploaded(self, page: Page, size: int, selector: str) -> float:
        video = FilePayload(name="clip.mp4", mimeType="video/mp4", buffer=_video(self.corpus, 2.5 * size))
        return _seconds(page, "change", lambda: page.set_input_files("#upload", video), selector)


@cache
def _video(corpus: Path, seconds: float) -> bytes:
    """One sign, again and again."""
    with clips.at_360p(corpus)[0].path.open("rb") as file:
        images = [frame.image for frame in Video(file).frames(FPS)]
    return clips.filmed(itertools.islice(itertools.cycle(images), round(seconds * FPS)), (640, 360))


def _watched(page: Page, event: str, act: Callable[[], object], *selectors: str) -> list[list[float]]:
    """Timed inside the page, from the `event` that `act` causes."""
    page.evaluate(AFTER_EVENT, [event, selectors])
    act()
    return page.evaluate("watched")


def _seconds(page: Page, event: str, act: Callable[[], object], selector: str) -> float:
    return _watched(page, event, act, selector)[0][0]


@click.command(help=__doc__)
@clips.corpus_option
@click.option("--runs", default=3, show_default=True, help="Of loading and signing; the median is given.")
def main(corpus: Path, runs: int) -> None:
    sentences = [row["text"] for row in Corpus(corpus).table("text/common-voice.tsv.gz", "text")]
    random.Random(1).shuffle(sentences)
    program = shutil.which(os.environ.get("SIGNLOOM_CHROMIUM", "chromium"))
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        bench = Bench(corpus, f"http://{server.address}", iter(sentences))
        print("| | As named | Ten times that |\n|---|---|---|")
        quick = dict.fromkeys((bench.first_load, bench.sentence, bench.passage), runs)
        for feature, times in (quick | dict.fromkeys((bench.glossary, bench.upload, bench.take), 1)).items():
            rows: dict[str, dict[int, list[float]]] = {}
            for size, _ in itertools.product((1, 10), range(times)):
                with closing(browser.new_page()) as page:  # with an empty cache
                    for name, figure in feature(page, size).items():
                        rows.setdefault(name, {1: [], 10: []})[size].append(figure)
            for name, sizes in rows.items():
                cells = [f"{median(figures):.2f}" if figures else "" for figures in sizes.values()]
                print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
