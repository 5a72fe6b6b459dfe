"""Pages whose camera and microphone play real recordings."""

import os
import shutil
from functools import cache

import numpy as np
import pytest
import sounds
from browser.driving import FAKE_DEVICES, PATIENCE_MS, upload_read_as
from playwright.sync_api import expect, sync_playwright
from recordings import encode, images_of

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",  # or one is emulated
]
SLOWER = 3
# Drawing the figure 60 times a second with no GPU would take most of the tests' CPU.
FEWER_FRAMES = """
    requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 100);
    cancelAnimationFrame = (request) => clearTimeout(request);
"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium():
    """Gives a browser with some flags. Tests that ask for the same ones share it."""
    if not (program := shutil.which(os.environ.get("SIGNLOOM_CHROMIUM", "chromium"))):
        pytest.skip("needs a browser: install chromium, or set SIGNLOOM_CHROMIUM")
    with sync_playwright() as playwright:
        yield cache(
            lambda *flags: playwright.chromium.launch(executable_path=program, args=[*QUIET_CHROMIUM, *flags])
        )


@pytest.fixture
def open_page(chromium):
    """Opens a page with storage of its own. A script error or a broken security policy fails the test."""
    pages, faults = [], []

    def open_with(*flags):
        pages.append(page := chromium(*flags).new_page())
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(FEWER_FRAMES)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_with
    for page in pages:
        page.close()
    assert not faults


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture(scope="session")
def microphone_sound(corpus, tmp_path_factory):
    """The speaker waits, since the sound plays from before a loaded page begins to listen."""
    speech = sounds.decode(sounds.young_man(corpus).read_bytes())
    path = tmp_path_factory.mktemp("microphone") / "microphone.wav"
    path.write_bytes(sounds.encode(np.pad(speech, (2 * sounds.RATE, 0))))
    return path


@pytest.fixture(scope="session")
def devices(clear_video, microphone_sound, tmp_path_factory):
    """Flags for a camera that shows CLEAR_SIGN again and again, and a microphone that says one sentence."""
    images = images_of(clear_video)

    @cache
    def flags(fps):
        film = tmp_path_factory.mktemp("camera") / "camera.y4m"
        film.write_bytes(encode(images[:1] * 30 + images, "yuv4mpegpipe", "rawvideo", fps=fps))
        return (
            *FAKE_DEVICES,
            f"--use-file-for-fake-video-capture={film}",
            f"--use-file-for-fake-audio-capture={microphone_sound}%noloop",
        )

    return flags


@pytest.fixture
def live_page(open_page, devices):
    return open_page(*devices(30))


@pytest.fixture
def slow_live_page(open_page, devices):
    """Film and clock run in slow motion, so that a loaded machine drops no more pictures than an idle one."""
    page = open_page(*devices(30 // SLOWER))
    page.add_init_script(f"""
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (message) {{
          if (message instanceof ArrayBuffer) {{
            const stamp = new DataView(message);
            stamp.setFloat64(0, stamp.getFloat64(0, true) / {SLOWER}, true);
          }}
          send.call(this, message);
        }};
    """)
    return page


@pytest.fixture
def doubtful(page):
    """Call it to upload a clip that is read as ME WANT and a gap, whatever the recogniser would say."""

    def sign(start, sure, *glosses):
        candidates = [{"gloss": gloss, "confidence": 0.93 if sure else 0.3} for gloss in glosses]
        times = {"start": start, "end": start + 1}
        return candidates[0] | times | {"kind": "sign", "face": [], "sure": sure, "candidates": candidates}

    signs = [sign(0, True, "ME"), sign(1, True, "WANT"), sign(2, False, "COFFEE", "TEA", "MILK")]
    return lambda: upload_read_as(page, {"status": "unsure", "signs": signs, "start": 0, "end": 3})


@pytest.fixture
def voices():
    """A script that gives the browser a network voice and an on-device one, and notes what each says."""
    return """
        window.said = [];
        window.SpeechSynthesisUtterance = class extends EventTarget {
          constructor(text) { super(); this.text = text; }
        };
        speechSynthesis.getVoices = () => [
          { name: "network", lang: "en-US", localService: false, default: true },
          { name: "on-device", lang: "en-GB", localService: true },
        ];
        speechSynthesis.speak = (utterance) => {
          said.push([utterance.voice.name, utterance.text]);
          utterance.dispatchEvent(new Event("end"));
        };
    """
