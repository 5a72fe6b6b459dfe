"""Sounds for tests: made up, or written again from the corpus."""

import io

import av
import numpy as np
from recordings import Unseekable

from signloom.media.audio import samples

RATE = 16_000
# Container and codec. Chrome and Firefox record the WebM, and Safari the M4A.
FORMATS = {
    "wav": ("wav", "pcm_s16le"),
    "flac": ("flac", "flac"),
    "mp3": ("mp3", "libmp3lame"),
    "m4a": ("ipod", "aac"),
    "ogg": ("ogg", "libopus"),
    "webm": ("webm", "libopus"),
}


def encode(sound, kind="wav", rate=RATE, layout="mono"):
    file, (format, codec) = io.BytesIO(), FORMATS[kind]
    frame = av.AudioFrame.from_ndarray(np.asarray(sound, "f4")[None], format="flt", layout="mono")
    frame.sample_rate = RATE
    with av.open(Unseekable(file) if kind == "webm" else file, "w", format=format) as container:
        stream = container.add_stream(codec, rate, layout=layout)
        container.mux([*stream.encode(frame), *stream.encode()])
    return file.getvalue()


def seconds(length):
    return np.arange(round(length * RATE)) / RATE


def tone(length, hertz=440):
    return 0.3 * np.sin(2 * np.pi * hertz * seconds(length))


def hiss(length):
    return np.random.default_rng(0).normal(0, 0.02, len(seconds(length)))


def pitch(sound):
    return np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound)


def decode(content):
    return samples(io.BytesIO(content), RATE)


def young_man(corpus):
    """Three seconds: "He was not an ill-disposed young man"."""
    return corpus / "speech" / "librivox-0880.wav"
