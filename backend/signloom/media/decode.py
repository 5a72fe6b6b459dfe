"""Video as people really have it, as upright RGB frames with their true times."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from signloom.core.clip import Frame, Image, Progress
from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_PIXELS, MAX_SECONDS

# Playlists and concat lists are "video" to FFmpeg too, and would make it open other files and addresses.
OPTIONS = {"format_whitelist": "matroska,webm,mov,mp4,avi,gif", "protocol_whitelist": "none"}
LONGEST_SIDE = 1280  # pixels; larger pictures are shrunk, since the trackers see crops of about 200
TOP_RATE = 30.0
LOWEST_RATE = 1.0
HIGHEST_RATE = 250  # past slow motion
MISSING_S = 0.5  # a file may end this long before its stated length, as its sound often does
TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}
CUT_SHORT = "The video is truncated or damaged: {}. Upload the whole file, or record it again."


class Video:
    """A seekable video file. Opening it reads every timestamp, but decodes nothing."""

    def __init__(self, file: IO[bytes], progress: Progress | None = None) -> None:
        self._file, self._progress = file, progress
        with self._open() as container:
            stream = container.streams.video[0]
            if stream.cctx.width * stream.cctx.height > MAX_PIXELS:
                raise TooLargeError(
                    f"The video is {stream.cctx.width}×{stream.cctx.height}; the limit is 4K."
                )
            self.has_sound = any(each.cctx for each in container.streams.audio)
            self._times = _timestamps(container)
            self._pixel_aspect = float(stream.sample_aspect_ratio or 1)
            self.rate = _rate(self._times, float(stream.average_rate or 0))
        self.size = (0, 0)  # as shown, upright; known once a frame is decoded

    @property
    def fps(self) -> float:
        """The rate of its landmarks: its own, up to TOP_RATE."""
        return min(max(self.rate, LOWEST_RATE), TOP_RATE)

    @property
    def seconds(self) -> float:
        return float(self._times[-1]) + 1 / self.rate

    def frames(self, fps: float = TOP_RATE) -> Iterator[Frame]:
        """At most one frame for each tick of `fps`."""
        ticks = np.floor(self._times * fps + 0.25)
        wanted = np.diff(ticks, prepend=-1) > 0 if fps < self.rate - 0.1 else np.ones(len(ticks), bool)
        converter, decoded = VideoReformatter(), 0
        with self._open() as container:
            codec = container.streams.video[0].cctx
            codec.options = {"max_pixels": str(2 * MAX_PIXELS)}
            if codec.width * codec.height > LONGEST_SIDE**2:
                codec.thread_type = "AUTO"
            for time, keep, frame in zip(self._times, wanted, container.decode(video=0), strict=False):
                decoded += 1
                if self._progress:
                    self._progress(float(time), self.seconds)
                if keep:
                    yield Frame(float(time), self._upright(frame, converter))
        if not decoded:
            raise InputError(CUT_SHORT.format("none of its pictures can be decoded"))

    def _upright(self, frame: av.VideoFrame, converter: VideoReformatter) -> Image:
        turn = round(frame.rotation / 90) % 4 * 90
        if self.size == (0, 0):
            shown = max(round(frame.width * self._pixel_aspect), 1), frame.height
            self.size = shown[::-1] if turn % 180 else shown
        width, height = self.size[::-1] if turn % 180 else self.size
        shrink = min(1, LONGEST_SIDE / max(width, height))
        width, height = max(round(width * shrink), 1), max(round(height * shrink), 1)
        image = converter.reformat(frame, width, height, "rgb24", interpolation="FAST_BILINEAR", threads=1)
        return cv2.rotate(image.to_ndarray(), TURNS[turn]) if turn else image.to_ndarray()  # type: ignore[return-value]

    @contextmanager
    def _open(self) -> Iterator[InputContainer]:
        self._file.seek(0)
        if not self._file.read(1):
            raise InputError("The file is empty.")
        self._file.seek(0)
        try:
            container = av.open(Unnamed(self._file), "r", container_options=OPTIONS)
        except (av.FFmpegError, OSError) as error:
            raise InputError(
                "The file is not a video, or is truncated. "
                "Signloom reads WebM, Matroska, MP4, MOV, AVI and GIF."
            ) from error
        with container:
            if not container.streams.video or container.streams.video[0].cctx is None:
                raise InputError("The file holds no video that Signloom can decode.")
            try:
                yield container
            except (av.FFmpegError, OSError) as error:
                raise InputError(CUT_SHORT.format("a part of it cannot be decoded")) from error


class Unnamed:
    """A file without its name, so that its content alone decides its type."""

    def __init__(self, file: IO[bytes]) -> None:
        self.read, self.seek, self.tell = file.read, file.seek, file.tell


def _timestamps(container: InputContainer) -> np.ndarray:
    """Each picture's time from the first, in the order shown. Some headers state no length."""
    stated = (container.duration or 0) / av.time_base
    video, times, start, end = container.streams.video[0], [], np.inf, -np.inf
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
            if time - times[0] > MAX_SECONDS or len(times) > MAX_SECONDS * HIGHEST_RATE:
                raise TooLargeError(f"The video is longer than the limit of {MAX_SECONDS // 60} minutes.")
    if not times:
        raise InputError(CUT_SHORT.format("it holds no pictures"))
    if stated - (end - start) > MISSING_S:
        raise InputError(CUT_SHORT.format(f"it should last {stated:.1f} s but ends at {end - start:.1f} s"))
    return np.sort(times) - min(times)


def _rate(times: np.ndarray, stated: float) -> float:
    """The mean frame rate, or the stated one where the two agree but for rounded timestamps."""
    if not times[-1]:
        return TOP_RATE
    measured = float((len(times) - 1) / times[-1])
    return stated if abs(measured - stated) < 0.01 * measured else measured
