from pathlib import Path

from signloom.adapters.rolling_frames.network import FrameNetwork
from signloom.adapters.video.serving import VideoReader


def load(folder: Path) -> VideoReader:
    return VideoReader(FrameNetwork.load(folder))
