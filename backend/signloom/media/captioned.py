"""A video with its captions drawn in a band underneath, where they hide no hand."""

import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import IO, BinaryIO, cast

import cv2
import numpy as np

from signloom.core.clip import Image
from signloom.core.limits import MAX_SOUND_SECONDS
from signloom.core.reading import Reading, ReadSign
from signloom.media.audio import with_sound
from signloom.media.captions import Cue, cues
from signloom.media.decode import Video
from signloom.media.encode import write_mp4

LINE_LETTERS, LINES = 42, 2
LINGER_S = 1.5  # a caption stays this long after its sentence, unless the next one starts


def write_captioned(
    source: IO[bytes], sentences: Sequence[Reading], out: BinaryIO, *, glosses: bool = False
) -> None:
    """`glosses` also writes each sign in the top left corner while it is made, with a ? if it is unsure."""
    video = Video(source)
    signs = [sign for each in sentences if glosses and each.status != "no_signing" for sign in each.signs]
    pictures = _pictures(video, cues(sentences), signs)
    if not video.has_sound or video.seconds >= MAX_SOUND_SECONDS:
        write_mp4(pictures, video.fps, out)
        return
    with tempfile.TemporaryFile() as silent:
        write_mp4(pictures, video.fps, cast(BinaryIO, silent))
        out.write(with_sound(silent, source).getbuffer())


def _pictures(video: Video, timed: list[Cue], signs: list[ReadSign]) -> Iterator[Image]:
    """At an even rate, so a picture is shown again where the video has a longer gap."""
    frames = video.frames()
    shown, coming = next(frames), next(frames, None)
    height, width = (side // 2 * 2 or 2 for side in shown.image.shape[:2])
    for tick in range(max(round(video.seconds * video.fps), 1)):
        time = (tick + 0.5) / video.fps
        while coming and coming.time < time:
            shown, coming = coming, next(frames, None)
        picture = np.vstack([cv2.resize(shown.image, (width, height)), _band(_lines(timed, time), width)])
        if sign := next((sign for sign in signs if sign.start <= time < sign.end), None):
            _label(picture, sign.gloss + "?" * (not sign.sure))
        yield picture


def _label(picture: Image, text: str) -> None:
    size, font = max(picture.shape[1] // 20, 1), cv2.FontFace("sans")
    picture[: round(1.6 * size), : cv2.getTextSize((0, 0), text, (0, 0), font, size)[2] + size] = 0
    cv2.putText(picture, text, (size // 2, round(1.2 * size)), (255, 255, 255), font, size)


def _lines(timed: list[Cue], time: float) -> tuple[str, ...]:
    """A long sentence is shown a few lines at a time."""
    for start, end, text in reversed(timed):
        if start <= time < end + LINGER_S:
            lines = textwrap.wrap(text, LINE_LETTERS)
            first = int(min((time - start) / max(end - start, 0.1), 0.999) * len(lines)) // LINES * LINES
            return tuple(lines[first : first + LINES])
    return ()


@lru_cache(2)
def _band(lines: tuple[str, ...], width: int) -> Image:
    size, font = max(width // 26, 1), cv2.FontFace("sans")
    band = np.zeros((2 * round(0.7 * size * LINES + 0.2 * size), width, 3), np.uint8)
    for number, line in enumerate(lines, 1):
        left = (width - cv2.getTextSize((0, 0), line, (0, 0), font, size)[2]) // 2
        cv2.putText(band, line, (max(left, 0), round(1.3 * size * number)), (255, 255, 255), font, size)
    return band
