"""Pictures, written as a video that browsers play."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain
from typing import BinaryIO

import av
import cv2
import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]  # height × width × RGB
GIF_FASTEST = 50  # frames a second; browsers slow down anything faster


def write_mp4(pictures: Iterable[Picture], fps: float, file: BinaryIO) -> None:
    """H.264. Both sides of the pictures must be even, and `file` must be seekable."""
    frames = iter(pictures)
    first = next(frames)
    with av.open(file, "w", format="mp4") as container:
        stream = container.add_stream(
            "libx264", _rate(fps), options={"preset": "ultrafast", "crf": "23", "coder": "cabac"}
        )
        stream.cctx.height, stream.cctx.width = first.shape[:2]
        stream.cctx.pix_fmt = "yuv420p"
        # One picture is encoded while the next is made.
        stream.cctx.thread_type, stream.cctx.thread_count = "FRAME", 2
        stream.cctx.colorspace = 6  # BT.601, as OpenCV converts; untagged 720p is taken for BT.709
        for picture in chain([first], frames):
            planes = np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2YUV_I420), np.uint8)
            container.mux(stream.encode(av.VideoFrame.from_numpy_buffer(planes, format="yuv420p")))
        container.mux(stream.encode())


def write_gif(pictures: Iterable[Picture], fps: float, file: BinaryIO, colours: NDArray[np.uint8]) -> None:
    """A looping GIF in which each pixel takes the nearest of up to 255 RGB `colours`."""
    frames = iter(pictures)
    first = next(frames)
    levels = np.stack(np.meshgrid(*[np.arange(4, 256, 8, dtype=np.float32)] * 3, indexing="ij"), -1).reshape(
        -1, 3
    )
    wanted = colours.astype(np.float32)
    nearest = ((wanted**2).sum(1) - 2 * levels @ wanted.T).argmin(1).astype(np.uint8)
    palette = np.zeros((256, 4), np.uint8)
    palette[: len(colours)] = np.insert(colours, 0, 255, axis=1)
    with av.open(file, "w", format="gif") as container:
        stream = container.add_stream("gif", _rate(min(fps, GIF_FASTEST)))
        stream.cctx.height, stream.cctx.width = first.shape[:2]
        stream.cctx.pix_fmt = "pal8"
        for number, picture in enumerate(chain([first], frames)):
            if number and int(number * GIF_FASTEST / fps) == int((number - 1) * GIF_FASTEST / fps):
                continue
            red, green, blue = np.moveaxis(picture >> 3, -1, 0).astype(np.uint16)
            indexed = (nearest[red << 10 | green << 5 | blue], palette)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(indexed, format="pal8")))
        container.mux(stream.encode())


def _rate(fps: float) -> Fraction:
    return Fraction(fps).limit_denominator(1001)
