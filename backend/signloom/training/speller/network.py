"""The speller's network: one hand's features to a letter, or a blank, in each frame."""

import torch
from torch import Tensor, nn

from signloom.adapters.temporal import ConvolutionBlock
from signloom.recognition.features import FEATURES
from signloom.recognition.spelling import LETTERS


class SpellerNetwork(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.hand = nn.Sequential(
            nn.Dropout(0.1), nn.Linear(FEATURES, 2 * width), nn.SiLU(), nn.Linear(2 * width, width)
        )
        self.blocks = nn.Sequential(
            ConvolutionBlock(width, 0), ConvolutionBlock(width, 0), nn.LayerNorm(width)
        )
        self.lstm = nn.LSTM(width, width // 2, batch_first=True, bidirectional=True)
        self.letters = nn.Linear(2 * width, 1 + len(LETTERS))

    def forward(self, features: Tensor) -> Tensor:
        frames = self.blocks(self.hand(features))
        return self.letters(torch.cat([frames, 3 * self.lstm(frames)[0]], dim=-1))
