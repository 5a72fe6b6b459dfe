"""The frame classifier's options, and the paper's random split of the frames."""

import zlib

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PositiveInt

from signloom.adapters.rolling_frames.network import Design
from signloom.training.video.options import VideoOptions


class Options(VideoOptions, Design):
    frames_per_video: PositiveInt = 4  # in a batch, since each video has to be decoded
    held_out_frames: float = Field(0.25, ge=0, lt=1)  # share of each training video that is never trained on

    def is_held_out(self, clip: str, frames: int) -> NDArray[np.bool_]:
        order = np.random.default_rng(zlib.crc32(clip.encode())).permutation(frames)
        return order < min(round(frames * self.held_out_frames), frames - 1)
