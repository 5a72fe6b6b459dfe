"""The frame classifier, and the rolling average that turns its guesses into signs."""

from itertools import groupby
from typing import Self

import numpy as np
import torch
from pydantic import Field, PositiveFloat, PositiveInt
from torch import Tensor, nn
from transformers import AutoModel, PreTrainedConfig

from signloom.adapters.crops import Pictures
from signloom.adapters.video.footage import Footage
from signloom.adapters.video.network import Guess, VideoNetwork
from signloom.adapters.video.resnets import FRAMES_AT_ONCE, ResNetDesign, hold_still
from signloom.core.animation import Floats
from signloom.core.reading import Mode

STEADY_S = 0.4  # a word that leads the average for less than this is a flicker


class Design(ResNetDesign):
    batch_norm: bool = False  # standardise what the head reads
    hidden: PositiveInt = 512
    dropout: float = Field(0.5, ge=0, lt=1)
    window_s: PositiveFloat = 1.0  # of the rolling average. A clip of one sign is averaged whole.


class FrameNetwork(VideoNetwork[Design]):
    design_type = Design

    def __init__(self, design: Design, config: PreTrainedConfig, glosses: list[str]) -> None:
        super().__init__(design, config, glosses)
        self.backbone = AutoModel.from_config(config).to(memory_format=torch.channels_last)
        features = len(design.views) * config.hidden_sizes[-1]
        self.head = nn.Sequential(
            nn.BatchNorm1d(features) if design.batch_norm else nn.Identity(),
            nn.Linear(features, design.hidden),
            nn.ReLU(),
            nn.Dropout(design.dropout),
            nn.Linear(design.hidden, len(glosses)),
        )
        self.train()

    def train(self, mode: bool = True) -> Self:
        hold_still(super().train(mode).backbone, self.design)
        return self

    def forward(self, frames: Tensor) -> Tensor:
        """From frames × views × RGB × height × width to each frame's logits."""
        return self.head(self.backbone(frames.flatten(0, 1)).pooler_output.reshape(len(frames), -1)).float()

    def chances(self, pictures: Pictures) -> Floats:
        parts = np.split(pictures, range(FRAMES_AT_ONCE, len(pictures), FRAMES_AT_ONCE))
        return torch.cat([self(self.shown(part)) for part in parts]).softmax(dim=1).numpy(force=True)

    def guesses(self, footage: Footage, mode: Mode) -> list[Guess]:
        chances = self.chances(footage.pictures)
        whole = [Guess(slice(0, len(chances)), chances.mean(axis=0))]
        return whole if mode == "word" else rolling(chances, self.design.window_s, self.design.fps) or whole


def rolling(chances: Floats, window_s: float, fps: float) -> list[Guess]:
    """A sign for each word that leads the average of the frames around for long enough."""
    reach, frames = round(window_s * fps / 2), range(len(chances))
    averages = np.stack([chances[max(each - reach, 0) : each + reach + 1].mean(axis=0) for each in frames])
    word_at = averages.argmax(axis=1).item
    runs = (list(run) for _, run in groupby(frames, word_at))
    steady = [frame for run in runs if len(run) >= STEADY_S * fps for frame in run]
    signs = (list(run) for _, run in groupby(steady, word_at))
    return [Guess(slice(sign[0], sign[-1] + 1), averages[sign].mean(axis=0)) for sign in signs]
