"""Sound as people really have it: as samples, or as the sound track of a video that we made."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import av
import numpy as np
from av.container import InputContainer

from signloom.core.animation import Floats
from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_SOUND_SECONDS
from signloom.media.decode import Unnamed

OPTIONS = {"format_whitelist": "wav,flac,mp3,aac,ogg,matroska,webm,mov,mp4", "protocol_whitelist": "none"}
TRACK_RATE = 48_000
NOT_SOUND = "The file is not a sound, or is truncated. Signloom reads WAV, FLAC, MP3, M4A, Ogg and WebM."


def samples(file: IO[bytes], rate: int) -> Floats:
    """A seekable file's sound in one channel, from -1 to 1."""
    pieces = [frame.to_ndarray()[0] for frame in _frames(file, "mono", rate)]
    return np.nan_to_num(np.concatenate(pieces)).clip(-1, 1).astype(np.float32, copy=False)


def with_sound(video: IO[bytes], sound: IO[bytes]) -> io.BytesIO:
    """The pictures of an MP4, with all of `sound` from their start. Both are seekable."""
    out = io.BytesIO()
    video.seek(0)
    with av.open(Unnamed(video), "r", format="mp4") as silent, av.open(out, "w", format="mp4") as container:
        pictures = container.add_stream_from_template(silent.streams.video[0])
        track = container.add_stream("aac", TRACK_RATE, layout="stereo")
        packets = [packet for frame in _frames(sound, "stereo", TRACK_RATE) for packet in track.encode(frame)]
        packets += track.encode()
        shown = [packet for packet in silent.demux(video=0) if packet.size]
        for packet in shown:
            packet.stream = pictures
        container.mux(sorted([*shown, *packets], key=lambda each: (each.dts or 0) * (each.time_base or 0)))
    return out


def _frames(file: IO[bytes], layout: str, rate: int) -> Iterator[av.AudioFrame]:
    """Without times, since a recorder's start anywhere. The length is counted, as headers may state none."""
    count = 0
    with _open(file) as container:
        for frame in _resampled(container, av.AudioResampler("fltp", layout, rate)):
            if (count := count + frame.samples) > MAX_SOUND_SECONDS * rate:
                raise TooLargeError(
                    f"The sound is longer than the limit of {MAX_SOUND_SECONDS // 60} minutes."
                )
            frame.pts = None
            yield frame
    if not count:
        raise InputError("The sound has no length. Record it again.")


def _resampled(container: InputContainer, resampler: av.AudioResampler) -> Iterator[av.AudioFrame]:
    for frame in container.decode(audio=0):
        yield from resampler.resample(frame)
    yield from resampler.resample(None)


@contextmanager
def _open(file: IO[bytes]) -> Iterator[InputContainer]:
    file.seek(0)
    if not file.read(1):
        raise InputError("The file is empty.")
    file.seek(0)
    try:
        with av.open(Unnamed(file), "r", container_options=OPTIONS) as container:
            if not container.streams.audio or container.streams.audio[0].cctx is None:
                raise InputError("The file holds no sound that Signloom can decode.")
            yield container
    except (av.FFmpegError, OSError, ValueError) as error:
        raise InputError(NOT_SOUND) from error
