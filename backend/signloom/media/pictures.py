"""The JPEG pictures of a live camera."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from typing import Any

import av
from av.video.reformatter import VideoReformatter

from signloom.core.clip import Image
from signloom.core.errors import InputError
from signloom.core.limits import MAX_LIVE_PIXELS
from signloom.media.isolation import decoding


@contextmanager
def jpeg_decoder() -> Iterator[Callable[[bytes], Image]]:
    with closing(decoding(_decoded)) as decoder:
        next(decoder)
        yield decoder.send


def _decoded() -> Generator[Any, bytes, None]:
    """Answers each JPEG that it is sent with its picture."""
    codec, converter, image = av.CodecContext.create("mjpeg", "r"), VideoReformatter(), None
    codec.options = {"max_pixels": str(MAX_LIVE_PIXELS), "threads": "1"}
    while True:
        jpeg = yield image
        try:
            (frame,) = codec.decode(av.Packet(jpeg))
            image = converter.reformat(frame, format="rgb24", threads=1).to_ndarray()
        except (av.FFmpegError, ValueError) as error:
            raise InputError("A live frame must be a JPEG picture no larger than 1920×1080.") from error
