"""Pages whose camera and microphone play real recordings."""

import pytest
from playwright.sync_api import expect
from recordings import encode, images_of
from sounds import young_man

FAKE_DEVICES = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def camera_film(clear_video, tmp_path_factory):
    images = images_of(clear_video)
    film = tmp_path_factory.mktemp("camera") / "camera.y4m"
    film.write_bytes(encode(images[:1] * 45 + images, "yuv4mpegpipe", "rawvideo"))
    return film


@pytest.fixture
def live_page(open_page, camera_film, corpus):
    """Its camera shows CLEAR_SIGN again and again, with a rest between. Its microphone says one sentence."""
    return open_page(
        *FAKE_DEVICES,
        f"--use-file-for-fake-video-capture={camera_film}",
        f"--use-file-for-fake-audio-capture={young_man(corpus)}%noloop",
    )


@pytest.fixture
def doubtful(page):
    """Call it to upload a clip that is read as ME WANT and a gap, whatever the recogniser would say."""

    def sign(start, sure, *glosses):
        candidates = [{"gloss": gloss, "confidence": 0.93 if sure else 0.3} for gloss in glosses]
        times = {"start": start, "end": start + 1}
        return candidates[0] | times | {"kind": "sign", "face": [], "sure": sure, "candidates": candidates}

    signs = [sign(0, True, "ME"), sign(1, True, "WANT"), sign(2, False, "COFFEE", "TEA", "MILK")]
    reading = {"status": "unsure", "text": "", "gloss": [each["gloss"] for each in signs], "signs": signs}
    page.route("**/api/a2e", lambda route: route.fulfill(json={"sentences": [reading]}))
    return lambda: page.set_input_files("#upload", {"name": "a.mp4", "mimeType": "video/mp4", "buffer": b"a"})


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
