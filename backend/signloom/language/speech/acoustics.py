"""A sound before Whisper hears it: its spectrogram, its pauses, and whether it can be speech."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from signloom.core.animation import Floats

RATE = 16_000
FFT = 400
HOP = 160
FRAME_RATE = RATE // HOP
WINDOW = 30 * RATE  # all that Whisper hears at once
SHORTEST_CUT = 20 * RATE
PAUSE = RATE // 4
VOICE_BINS = slice(200 * FFT // RATE, 4000 * FFT // RATE)
RISE_DB = 8  # of a syllable over the quietest moments
QUIETEST_DB = -70  # under full scale
SYLLABLE_FRAMES = FRAME_RATE // 10


def windows(samples: Floats) -> Iterator[Floats]:
    """Pieces that Whisper can hear whole, each cut at the quietest moment near its end."""
    while len(samples) > WINDOW:
        energy = np.cumsum(np.square(samples[SHORTEST_CUT:WINDOW], dtype=np.float64))
        cut = SHORTEST_CUT + int((energy[PAUSE:] - energy[:-PAUSE]).argmin()) + PAUSE // 2
        yield samples[:cut]
        samples = samples[cut:]
    yield samples


def has_syllables(samples: Floats) -> bool:
    """Speech rises and falls. Silence, hiss, hum and clicks do not, and Whisper may put words to them."""
    if len(samples) < SYLLABLE_FRAMES * HOP:
        return False
    level = 10 * np.log10(_power(samples)[:, VOICE_BINS].sum(1) / FFT**2 * 8 + 1e-12)
    held = sliding_window_view(level, SYLLABLE_FRAMES).min(1).max()
    return bool(held > max(np.percentile(level, 5) + RISE_DB, QUIETEST_DB))


def spectrogram(samples: Floats, bands: int) -> Floats:
    """Whisper's input, bands × 3,000 frames, for a piece no longer than its window."""
    power = _power(np.pad(samples, (0, min(FFT, WINDOW - len(samples)))))
    mel = np.zeros((bands, WINDOW // HOP), np.float32)
    mel[:, : len(power)] = _mel_filters(bands) @ power.T
    level = np.log10(np.maximum(mel, 1e-10))
    return (np.maximum(level, level.max() - 8) + 4) / 4


def _power(samples: Floats) -> Floats:
    frames = sliding_window_view(np.pad(samples, FFT // 2, "reflect"), FFT)[::HOP][: len(samples) // HOP]
    return np.abs(np.fft.rfft(frames * np.hanning(FFT + 1)[:-1].astype(np.float32))) ** 2


@cache
def _mel_filters(bands: int) -> Floats:
    """Slaney's scale: 15 even steps up to 1 kHz, and 27 steps for each factor of 6.4 above it."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2 / 1000) / np.log(6.4), bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(FFT, 1 / RATE)
    peaks = [edges[band : band + 3] for band in range(bands)]
    return np.array([np.interp(hertz, peak, [0, 2 / np.ptp(peak), 0]) for peak in peaks], np.float32)
