import io
import re

import jiwer
import numpy as np
import pytest
from huggingface_hub import constants as hub
from recordings import cards
from recordings import encode as encode_video
from sounds import FORMATS, RATE, decode, encode, hiss, pitch, seconds, tone, young_man

from signloom.core.errors import InputError, TooLargeError, UnavailableError
from signloom.language.speech import acoustics, download
from signloom.language.speech.listener import DEFAULT_MODEL, Listener
from signloom.media import audio


@pytest.fixture(scope="module")
def listener(corpus):
    return Listener()


@pytest.fixture
def offline(monkeypatch, tmp_path):
    monkeypatch.setattr(hub, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(hub, "HF_HUB_CACHE", str(tmp_path))


def hear(listener, sound, kind="wav"):
    return listener.hear(io.BytesIO(encode(sound, kind)))


def words(text):
    return " ".join(re.findall("[a-z]+", text.lower().replace("mr.", "mister")))


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_keeps_its_pitch_and_length(kind):
    sound = decode(encode(tone(2), kind, rate=48_000, layout="stereo"))
    assert len(sound) / RATE == pytest.approx(2, abs=0.1)
    assert pitch(sound) == pytest.approx(440, abs=2)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "empty"),
        (b"just some text" * 99, "not a sound"),
        (b"ffconcat version 1.0\nfile speech.wav\n", "not a sound"),
        (encode(tone(1), "m4a")[:2000], "truncated"),
        (encode(tone(1))[:78], "no length|not a sound"),
        (encode_video(cards(3)), "no sound"),
    ],
    ids=["empty", "text", "playlist", "cut", "header", "mute video"],
)
def test_what_is_not_sound_is_refused_with_the_reason(content, complaint):
    with pytest.raises(InputError, match=complaint):
        decode(content)


def test_a_sound_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(audio, "MAX_SOUND_SECONDS", 1)
    with pytest.raises(TooLargeError):
        decode(encode(tone(2), "webm"))


@pytest.mark.parametrize("sound", [0 * seconds(3), hiss(3), tone(3), tone(0.02)])
def test_silence_and_steady_noise_give_no_words_and_need_no_model(sound, offline):
    assert hear(Listener(), sound) == ""


def test_a_long_sound_is_cut_in_a_pause_and_loses_nothing():
    sound = np.concatenate([tone(24), 0 * seconds(0.4), tone(20)]).astype("f4")
    first, second = acoustics.windows(sound)
    assert 24 < len(first) / RATE < 24.4
    assert len(first) + len(second) == len(sound)


def test_with_no_hub_the_error_names_the_way_out(offline):
    listener = Listener()
    with pytest.raises(UnavailableError, match="--speech-model"):
        listener.prepare()
    assert listener.readiness.state == "idle"


def test_a_folder_without_a_whisper_is_explained(tmp_path):
    with pytest.raises(UnavailableError, match=r"no config\.json"):
        Listener(str(tmp_path)).prepare()
    for name in download.FILES:
        (tmp_path / name).write_text("{}")
    with pytest.raises(UnavailableError, match="not a Whisper"):
        Listener(str(tmp_path)).prepare()


def test_the_first_use_downloads_with_progress_and_later_ones_need_no_hub(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "HF_HUB_CACHE", str(tmp_path))
    reports = []
    weights = download.find("openai/whisper-tiny", lambda *report: reports.append(report))[download.WEIGHTS]
    assert len(reports) > 2
    assert reports[0][0] < reports[0][1] == weights.stat().st_size == max(done for done, _ in reports)

    monkeypatch.setattr(hub, "HF_HUB_OFFLINE", True)
    for model in ("openai/whisper-tiny", str(weights.parent)):
        with young_man(corpus).open("rb") as file:
            assert "young man" in Listener(model).hear(file)


def test_recordings_are_written_down_across_several_windows(listener, corpus):
    rows = [line.split("\t") for line in (corpus / "speech" / "clips.tsv").read_text().splitlines()[1:]]
    rows += rows[:2]
    pause = 0 * seconds(0.5)
    sound = np.concatenate([[*decode((corpus / "speech" / name).read_bytes()), *pause] for name, _ in rows])
    assert len(sound) > acoustics.WINDOW
    assert jiwer.wer(" ".join(text for _, text in rows), words(hear(listener, sound))) < 0.1
    assert (listener.model, listener.readiness.state) == (DEFAULT_MODEL, "ready")


def test_quiet_compressed_speech_is_heard(listener, corpus):
    quiet = 0.03 * decode(young_man(corpus).read_bytes())
    assert "young man" in hear(listener, quiet, "webm")


@pytest.mark.parametrize("noise", ["beeps", "knocks"])
def test_noise_that_rises_and_falls_gives_no_words(listener, noise):
    time = seconds(4)
    sound = tone(4, 800) * (time % 1 < 0.3) if noise == "beeps" else 10 * hiss(4) * np.exp(-30 * (time % 0.7))
    assert acoustics.has_syllables(sound.astype("f4"))
    assert hear(listener, sound) == ""
