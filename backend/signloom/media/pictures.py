"""The JPEG pictures of a live camera."""

import av
from av.video.reformatter import VideoReformatter

from signloom.core.clip import Image
from signloom.core.errors import InputError
from signloom.core.limits import MAX_LIVE_PIXELS


class JpegDecoder:
    def __init__(self) -> None:
        self._codec = av.CodecContext.create("mjpeg", "r")
        self._codec.options = {"max_pixels": str(MAX_LIVE_PIXELS), "threads": "1"}
        self._converter = VideoReformatter()

    def decode(self, jpeg: bytes) -> Image:
        try:
            (frame,) = self._codec.decode(av.Packet(jpeg))
        except (av.FFmpegError, ValueError) as error:
            raise InputError("A live frame must be a JPEG picture no larger than 1920×1080.") from error
        return self._converter.reformat(frame, format="rgb24", threads=1).to_ndarray()  # type: ignore[return-value]
