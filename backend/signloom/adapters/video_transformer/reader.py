from pathlib import Path

from signloom.adapters.video.serving import VideoReader
from signloom.adapters.video_transformer.network import VideoTransformer


def load(folder: Path) -> VideoReader:
    return VideoReader(VideoTransformer.load(folder))
