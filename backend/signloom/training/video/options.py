"""The options that every recipe that trains on pictures has."""

from pydantic import Field, NonNegativeFloat, PositiveFloat

from signloom.adapters.video.footage import Framing
from signloom.training.thresholds import SureErrors


class VideoOptions(Framing):
    weights: str  # a hub name or a folder
    data: list[str] = Field(min_length=1)  # the first of these data sets that the corpus has
    vocabulary: int | None = Field(None, ge=2)  # only the commonest signs, or WLASL's first
    batch: int = Field(ge=2)
    flip: float = Field(0.5, ge=0, le=1)  # share of the clips that are mirrored
    warp: NonNegativeFloat = 0  # spread of the turn, in radians, and of the zoom
    colour: NonNegativeFloat = 0  # spread of brightness, contrast and tint. Saturation varies too.
    smoothing: float = Field(0, ge=0, lt=1)  # of the labels
    pretrained_rate: PositiveFloat = 1  # the starting weights' share of the learning rate
    sure_errors: SureErrors = 10
    cache_gb: NonNegativeFloat = 4  # memory for decoded clips
