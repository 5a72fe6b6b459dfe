"""VideoMAE or TimeSformer, as transformers defines them, on a fixed number of a clip's frames."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import PositiveInt
from torch import Tensor, nn
from transformers import AutoModelForVideoClassification, PreTrainedConfig

from signloom.adapters.video.footage import Footage, Framing
from signloom.adapters.video.network import Guess, VideoNetwork
from signloom.core.reading import Mode


class Design(Framing):
    frames: PositiveInt = 16
    sampling: Literal["even", "consecutive"] = "even"
    # Standardise what the classifier reads. A picture network's middle layers give all clips much the same.
    batch_norm: bool = False


class VideoTransformer(VideoNetwork[Design]):
    design_type = Design

    def __init__(self, design: Design, config: PreTrainedConfig, glosses: list[str]) -> None:
        super().__init__(design, config, glosses)
        self.model: Any = AutoModelForVideoClassification.from_config(config)
        if design.batch_norm:
            self.model.classifier = nn.Sequential(nn.BatchNorm1d(config.hidden_size), self.model.classifier)
        if config.model_type == "videomae":
            # Its fixed table of positions is not saved, but one that comes from a picture network must be.
            embeddings = self.model.base_model.embeddings
            embeddings.register_buffer("position_embeddings", vars(embeddings).pop("position_embeddings"))

    def forward(self, clips: Tensor) -> Tensor:
        """From clips × frames × views × RGB × height × width to logits."""
        return self.model(in_a_row(clips)).logits.float()

    def guesses(self, footage: Footage, mode: Mode) -> list[Guess]:
        logits = self(self.shown(footage.pictures[sample(len(footage.times), self.design)])[None])[0]
        return [Guess(slice(0, len(footage.times)), logits.softmax(dim=0).numpy(force=True))]


def in_a_row(clips: Tensor) -> Tensor:
    """The transformer takes one run of pictures: all the frames of the first view, and then of the next."""
    return clips.transpose(1, 2).flatten(1, 2)


def sample(length: int, design: Design, phase: float | NDArray[np.float64] = 0.5) -> NDArray[np.intp]:
    """Which of `length` frames are shown. `phase`, from 0 to under 1, picks earlier or later ones.

    Even sampling can take a phase for each frame. A clip too short for consecutive ones repeats an end frame.
    """
    places = np.arange(design.frames)
    if design.sampling == "even":
        return ((places + phase) * length / design.frames).astype(np.intp).clip(0, length - 1)
    spare, first = length - design.frames, float(np.ravel(phase)[0])
    start = int(first * (spare + 1)) if spare >= 0 else spare * (first < 0.5)
    return (start + places).clip(0, length - 1)
