"""Random changes to a training clip. Each is the same in all of its frames."""

import cv2
import numpy as np
import torch
from torch import Tensor

from signloom.adapters.crops import Pictures, mirror
from signloom.adapters.pretrained_images import normalised
from signloom.training.video.options import VideoOptions

MOST_SATURATION = 1.3


def varied(pictures: Pictures, options: VideoOptions, random: np.random.Generator) -> Tensor:
    """From a footage's frames to frames × views × RGB × pixels × pixels."""
    if random.random() < options.flip:
        pictures = mirror(pictures, options.views)
    shown = normalised(torch.as_tensor(_cropped(pictures, options, random)))
    return _recoloured(shown, options.colour, random) if options.colour else shown


def _cropped(pictures: Pictures, options: VideoOptions, random: np.random.Generator) -> Pictures:
    side = options.pixels
    turn, zoom = options.warp * random.normal(size=2)
    matrix = cv2.getRotationMatrix2D((side / 2, side / 2), np.degrees(turn), np.exp(zoom))
    matrix[:, 2] += random.integers(options.cut_pixels - side + 1, size=2)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    cropped = [
        cv2.warpAffine(picture, matrix, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE)
        for picture in pictures.reshape(-1, *pictures.shape[2:])
    ]
    return np.reshape(cropped, (*pictures.shape[:2], side, side, 3))


def _recoloured(shown: Tensor, spread: float, random: np.random.Generator) -> Tensor:
    grey = shown.mean(dim=-3, keepdim=True)
    contrast, brightness, *tint = (spread * random.normal(size=5)).tolist()
    shift = brightness + torch.tensor(tint)[:, None, None] / 2
    return (grey + (shown - grey) * random.uniform(0, MOST_SATURATION)) * np.exp(contrast).item() + shift
