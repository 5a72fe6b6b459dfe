"""Sound as people really have it: as samples, or as the sound track of a video that we made."""

import io
from collections.abc import Generator, Iterator
from itertools import chain
from typing import IO

import av
import numpy as np

from signloom.core.animation import Floats
from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_SOUND_SECONDS
from signloom.media.isolation import decoding
from signloom.media.source import DAMAGE, Source

FORMATS = "wav,flac,mp3,aac,ogg,matroska,webm,mov,mp4"
TRACK_RATE = 48_000
LOWEST_RATE = 1000  # a header that states less would make hours of sound from one packet
NOT_SOUND = "The file is not a sound, or is truncated. Signloom reads WAV, FLAC, MP3, M4A, Ogg and WebM."


def samples(file: IO[bytes], rate: int) -> Floats:
    """A seekable file's sound in one channel, from -1 to 1."""
    return np.concatenate([piece[0] for piece in decoding(_pieces, Source(file), "mono", rate)])


def with_sound(video: IO[bytes], sound: IO[bytes]) -> io.BytesIO:
    """The pictures of an MP4, with all of `sound` from their start. Both are seekable."""
    out = io.BytesIO()
    with Source(video).open("mp4") as silent, av.open(out, "w", format="mp4") as container:
        pictures = container.add_stream_from_template(silent.streams.video[0])
        track = container.add_stream("aac", TRACK_RATE, layout="stereo")
        packets = [packet for frame in _stereo(sound) for packet in track.encode(frame)] + track.encode()
        shown = [packet for packet in silent.demux(video=0) if packet.size]
        for packet in shown:
            packet.stream = pictures
        container.mux(sorted([*shown, *packets], key=lambda each: (each.dts or 0) * (each.time_base or 0)))
    return out


def _stereo(file: IO[bytes]) -> Iterator[av.AudioFrame]:
    for piece in decoding(_pieces, Source(file), "stereo", TRACK_RATE):
        frame = av.AudioFrame.from_ndarray(piece, "fltp", "stereo")
        frame.sample_rate = TRACK_RATE
        yield frame


def _pieces(source: Source, layout: str, rate: int) -> Generator[Floats, None, None]:
    """Channels × samples, a second at a time. The length is counted, as headers may state none."""
    count = 0
    for frame in _resampled(source, av.AudioResampler("fltp", layout, rate, frame_size=rate)):
        if (count := count + frame.samples) > MAX_SOUND_SECONDS * rate:
            raise TooLargeError(f"The sound is longer than the limit of {MAX_SOUND_SECONDS // 60} minutes.")
        yield np.nan_to_num(frame.to_ndarray()).clip(-1, 1).astype(np.float32, copy=False)
    if not count:
        raise InputError("The sound has no length. Record it again.")


def _resampled(source: Source, resampler: av.AudioResampler) -> Iterator[av.AudioFrame]:
    try:
        with source.open(FORMATS) as container:
            if not container.streams.audio or container.streams.audio[0].cctx is None:
                raise InputError("The file holds no sound that Signloom can decode.")
            for frame in chain(container.decode(audio=0), [None]):
                if frame and frame.sample_rate < LOWEST_RATE:
                    raise InputError(NOT_SOUND)
                yield from resampler.resample(frame)
    except DAMAGE as error:
        raise InputError(NOT_SOUND) from error
