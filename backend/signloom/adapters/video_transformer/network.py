"""VideoMAE or TimeSformer, as transformers defines them, on a fixed number of a clip's frames."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import PositiveInt
from torch import Tensor
from transformers import AutoModelForVideoClassification, PreTrainedConfig

from signloom.adapters.video.footage import Footage, Framing
from signloom.adapters.video.network import Guess, VideoNetwork
from signloom.core.reading import Mode


class Design(Framing):
    frames: PositiveInt = 16
    sampling: Literal["even", "consecutive"] = "even"


class VideoTransformer(VideoNetwork[Design]):
    design_type = Design

    def __init__(self, design: Design, config: PreTrainedConfig, glosses: list[str]) -> None:
        super().__init__(design, config, glosses)
        self.model: Any = AutoModelForVideoClassification.from_config(config)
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


def sample(length: int, design: Design, random: np.random.Generator | None = None) -> NDArray[np.intp]:
    """Which of `length` frames are shown. Without `random`, the middle ones of those that could be."""
    places = np.arange(design.frames)
    if design.sampling == "even":
        within = random.random(design.frames) if random else 0.5
        return ((places + within) * length / design.frames).astype(np.intp)
    spare = length - design.frames
    if random is None:
        start = spare // 2
    else:  # a short clip repeats its first frame or its last
        start = int(random.integers(spare + 1) if spare >= 0 else random.choice([spare, 0]))
    return (start + places).clip(0, length - 1)
