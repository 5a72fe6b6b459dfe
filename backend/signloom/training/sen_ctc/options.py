"""The SEN recipe's options."""

from pydantic import Field, NonNegativeFloat, PositiveInt

from signloom.adapters.sen_ctc.network import Design
from signloom.training.video.options import VideoOptions


class Options(VideoOptions, Design):
    temporal_scaling: float = Field(0.2, ge=0, lt=1)  # a clip is made up to this much longer or shorter
    distillation: NonNegativeFloat = 25  # weight of a loss that makes the convolutions follow the BiLSTM
    # These two are for a data set of single signs.
    joined_signs: PositiveInt = 4  # at most, in a sentence
    alignment: NonNegativeFloat = 0  # weight of a loss that names the sign at every step
