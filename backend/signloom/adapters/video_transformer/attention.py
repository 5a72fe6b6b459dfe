"""Where a video transformer looks, drawn over the frames that it was shown."""

from pathlib import Path

import cv2
import numpy as np
import torch

from signloom.adapters.crops import Pictures
from signloom.adapters.video.footage import Footage
from signloom.adapters.video.serving import VideoReader, read_footage
from signloom.adapters.video_transformer.network import VideoTransformer, in_a_row, sample
from signloom.core.animation import Floats
from signloom.core.clip import Clip, Image
from signloom.core.reading import Reading

TILE_PIXELS, COLUMNS = 224, 8


def attention_sheet(folder: Path, clip: Clip) -> tuple[Reading, bytes]:
    """The clip read as one sign, and a PNG in which each row of frames is followed by its attention."""
    network, sheets = VideoTransformer.load(folder), []

    def read(footage: Footage) -> Reading:
        sheets.append(_sheet(network, footage))
        return VideoReader(network).reading(footage, "word")

    (reading,) = read_footage(clip, "word", network.design, read)
    return reading, cv2.imencode(".png", sheets[0][..., ::-1])[1].tobytes()


def _sheet(network: VideoTransformer, footage: Footage) -> Image:
    pictures = footage.pictures[sample(len(footage.times), network.design)]
    maps = attention_maps(network, pictures)
    plain = [_enlarged(each) for view in network.design.centre(pictures).swapaxes(0, 1) for each in view]
    heated = [_heated(*pair) for pair in zip(plain, maps / maps.max(), strict=True)]
    columns = min(COLUMNS, network.design.frames)
    blank = [np.zeros_like(plain[0])] * columns
    rows = [
        np.hstack((tiles + blank)[start : start + columns])
        for start in range(0, len(plain), columns)
        for tiles in (plain, heated)
    ]
    return np.vstack(rows)


@torch.no_grad()
def attention_maps(network: VideoTransformer, pictures: Pictures) -> Floats:
    """Pictures × rows × columns: the last layer's attention from the tokens that the classifier reads."""
    config, side = network.config, network.design.pixels // network.config.patch_size
    if config.model_type == "videomae":
        network.model.set_attn_implementation("eager")  # the fused kernels keep no weights
    weights = network.model(in_a_row(network.shown(pictures)[None]), output_attentions=True).attentions[-1]
    if config.model_type == "videomae":
        maps = weights.mean(dim=(0, 1, 2)).reshape(-1, side, side).repeat_interleave(config.tubelet_size, 0)
    else:
        maps = weights[:, :, 0, 1:].mean(dim=1).reshape(-1, side, side)
    return maps.numpy(force=True)


def _enlarged(picture: np.ndarray) -> np.ndarray:
    return cv2.resize(picture, (TILE_PIXELS, TILE_PIXELS))


def _heated(picture: Image, attention: Floats) -> np.ndarray:
    colours = cv2.applyColorMap(_enlarged((255 * attention).astype(np.uint8)), cv2.COLORMAP_INFERNO)
    return cv2.addWeighted(picture, 0.4, colours[..., ::-1], 0.6, 0)
