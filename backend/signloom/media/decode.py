"""Video as people really have it, as upright RGB frames with their true times."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import IO

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from signloom.core.clip import Frame, Image, Progress
from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_PIXELS, MAX_SECONDS, MAX_VIDEO_FRAMES
from signloom.media.isolation import decoding
from signloom.media.source import DAMAGE, DECODER_OPTIONS, Source

Size = tuple[int, int]

FORMATS = "matroska,webm,mov,mp4,avi,gif"
LONGEST_SIDE = 1280  # pixels; larger pictures are shrunk, since the trackers see crops of about 200
TOP_RATE = 30.0
LOWEST_RATE = 1.0
MOST_STRETCH = 4  # a pixel that is said to be longer than this is taken as square
DECODER_THREADS = 4  # each holds pictures of its own
MISSING_S = 0.5  # a file may end this long before its stated length, as its sound often does
TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}
CUT_SHORT = "The video is truncated or damaged: {}. Upload the whole file, or record it again."
NOT_VIDEO = "The file is not a video, or is truncated. Signloom reads WebM, Matroska, MP4, MOV, AVI and GIF."


class Video:
    """A seekable video file. Opening it reads every timestamp, so that a refusal comes before any work."""

    def __init__(self, file: IO[bytes], progress: Progress | None = None) -> None:
        self._file, self._progress = file, progress
        ((self._stamps, self.rate, self.has_sound),) = decoding(_survey, Source(file))
        self._times = self._stamps - self._stamps[0]
        self.size = (0, 0)  # as shown, upright; known once a frame is decoded

    @property
    def fps(self) -> float:
        """The rate of its landmarks: its own, up to TOP_RATE."""
        return min(max(self.rate, LOWEST_RATE), TOP_RATE)

    @property
    def seconds(self) -> float:
        return float(self._times[-1]) + 1 / self.rate

    def frames(self, fps: float = TOP_RATE, start: float = 0.0) -> Iterator[Frame]:
        """At most one frame for each tick of `fps`, from `start` seconds on."""
        ticks = np.floor(self._times * fps + 0.25)
        wanted = np.diff(ticks, prepend=-1) > 0 if fps < self.rate - 0.1 else np.ones(len(ticks), bool)
        wanted &= self._times >= start
        for index, size, image in decoding(_pictures, Source(self._file), self._stamps, wanted, ahead=True):
            self.size, time = size, float(self._times[index])
            if self._progress:
                self._progress(time, self.seconds)
            yield Frame(time, image)
        if self.size == (0, 0) and wanted.any():
            raise InputError(CUT_SHORT.format("none of its pictures can be decoded"))


def _survey(source: Source) -> Generator[tuple[np.ndarray, float, bool], None, None]:
    """The pictures' times and rate, and whether there is sound."""
    with _opened(source) as container:
        stream = container.streams.video[0]
        _check_size(stream.cctx.width, stream.cctx.height)
        times, has_sound = _timestamps(container), any(each.cctx for each in container.streams.audio)
        yield times, _rate(times, float(stream.average_rate or 0)), has_sound


def _pictures(
    source: Source, stamps: np.ndarray, wanted: np.ndarray
) -> Generator[tuple[int, Size, Image], None, None]:
    """Each wanted picture after its number, and the size at which the first is shown."""
    with _opened(source) as container:
        stream, converter, size = container.streams.video[0], VideoReformatter(), None
        stream.cctx.options = dict(DECODER_OPTIONS)
        if stream.cctx.width * stream.cctx.height > LONGEST_SIDE**2:
            stream.cctx.thread_type, stream.cctx.thread_count = "AUTO", DECODER_THREADS
        for index, frame in _numbered(container, stamps, int(wanted.argmax())):
            if wanted[index]:
                _check_size(frame.width, frame.height)  # the header may have said otherwise
                if size is None:
                    size = _shown_size(frame, float(stream.sample_aspect_ratio or 1))
                    is_flipped = _is_flipped(frame)
                yield index, size, _upright(frame, size, is_flipped, converter)


def _numbered(
    container: InputContainer, stamps: np.ndarray, start: int
) -> Iterator[tuple[int, av.VideoFrame]]:
    """From the key frame at or before number `start`."""
    stream, frames, first = container.streams.video[0], container.decode(video=0), 0
    if start and stream.time_base:
        container.seek(round(stamps[start] / stream.time_base), stream=stream)
        key = list(islice(frames, 1))
        first, frames = int(np.abs(stamps - key[0].time).argmin()) if key else 0, chain(key, frames)
    return zip(range(first, len(stamps)), frames, strict=False)


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise TooLargeError(f"The video is {width}×{height}; the limit is 4K.")


def _turn(frame: av.VideoFrame) -> int:
    return round(frame.rotation / 90) % 4 * 90


def _is_flipped(frame: av.VideoFrame) -> bool:
    """Whether the file asks for a mirror image, which is its turn after a flip from top to bottom."""
    if (matrix := frame.side_data.get("DISPLAYMATRIX")) is None:
        return False
    a, b, _, c, d, *_ = np.frombuffer(bytes(matrix), np.int32).tolist()
    return a * d < b * c


def _shown_size(frame: av.VideoFrame, stretch: float) -> Size:
    width = (
        max(round(frame.width * stretch), 1) if 1 / MOST_STRETCH <= stretch <= MOST_STRETCH else frame.width
    )
    return (frame.height, width) if _turn(frame) % 180 else (width, frame.height)


def _upright(frame: av.VideoFrame, shown: Size, is_flipped: bool, converter: VideoReformatter) -> Image:
    turn, shrink = _turn(frame), min(1, LONGEST_SIDE / max(shown))
    width, height = (max(round(side * shrink), 1) for side in (shown[::-1] if turn % 180 else shown))
    image = converter.reformat(frame, width, height, "rgb24", interpolation="FAST_BILINEAR", threads=1)
    pixels = cv2.flip(image.to_ndarray(), 0) if is_flipped else image.to_ndarray()
    return cv2.rotate(pixels, TURNS[turn]) if turn else pixels  # type: ignore[return-value]


@contextmanager
def _opened(source: Source) -> Iterator[InputContainer]:
    try:
        container = source.open(FORMATS)
    except DAMAGE as error:
        raise InputError(NOT_VIDEO) from error
    with container:
        if not container.streams.video or container.streams.video[0].cctx is None:
            raise InputError("The file holds no video that Signloom can decode.")
        try:
            yield container
        except DAMAGE as error:
            raise InputError(CUT_SHORT.format("a part of it cannot be decoded")) from error


def _timestamps(container: InputContainer) -> np.ndarray:
    """Each picture's time, in the order shown. Some headers state no length."""
    stated = (container.duration or 0) / av.time_base
    video, times, start, end = container.streams.video[0], [], np.inf, -np.inf
    earliest, latest = np.inf, -np.inf
    for packet in container.demux():
        stamp = packet.dts if packet.pts is None else packet.pts
        if packet.is_corrupt:
            raise InputError(CUT_SHORT.format("it stops in the middle of a picture"))
        if stamp is None or packet.time_base is None or not packet.size or packet.is_discard:
            continue
        time = float(stamp * packet.time_base)
        start, end = min(start, time, 0), max(end, time + float((packet.duration or 0) * packet.time_base))
        if packet.stream is video:
            times.append(time)
            earliest, latest = min(earliest, time), max(latest, time)
            if latest - earliest > MAX_SECONDS:
                raise TooLargeError(f"The video is longer than the limit of {MAX_SECONDS // 60} minutes.")
            if len(times) > MAX_VIDEO_FRAMES:
                raise TooLargeError(f"The video has more than the limit of {MAX_VIDEO_FRAMES:,} frames.")
    if not times:
        raise InputError(CUT_SHORT.format("it holds no pictures"))
    if stated - (end - start) > MISSING_S:
        raise InputError(CUT_SHORT.format(f"it should last {stated:.1f} s but ends at {end - start:.1f} s"))
    return np.sort(times)


def _rate(times: np.ndarray, stated: float) -> float:
    """The mean frame rate, or the stated one where the two agree but for rounded timestamps."""
    if times[-1] == times[0]:
        return TOP_RATE
    measured = float((len(times) - 1) / (times[-1] - times[0]))
    return stated if abs(measured - stated) < 0.01 * measured else measured
