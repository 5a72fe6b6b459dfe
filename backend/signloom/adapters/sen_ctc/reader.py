from pathlib import Path

from signloom.adapters.sen_ctc.network import SenNetwork
from signloom.adapters.video.serving import VideoReader


def load(folder: Path) -> VideoReader:
    return VideoReader(SenNetwork.load(folder))
