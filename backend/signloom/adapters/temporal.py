"""The convolutions in time and the BiLSTM that the landmark recogniser and the SEN video model share."""

import torch
from torch import Tensor, nn


class ConvolutionBlock(nn.Module):
    def __init__(self, width: int, skip: float) -> None:
        super().__init__()
        self.skip = skip
        self.in_time = nn.Conv2d(width, width, (1, 5), padding=(0, 2), groups=width)
        self.mix = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.SiLU(), nn.Linear(2 * width, width)
        )

    def forward(self, steps: Tensor) -> Tensor:
        # As a channels-last picture one row high, the convolution needs no copy.
        moved = self.in_time(steps[:, None].permute(0, 3, 1, 2)).permute(0, 2, 3, 1)[:, 0]
        change = self.mix(steps + moved)
        if self.training:
            change = (
                change * (torch.rand(len(steps), 1, 1, device=steps.device) >= self.skip) / (1 - self.skip)
            )
        return steps + change


class Temporal(nn.Module):
    """From clips × steps × width to twice the width: the convolutions' output, and then the BiLSTM's."""

    def __init__(self, width: int, blocks: int, skip: float, lstm_layers: int = 1) -> None:
        super().__init__()
        self.blocks = nn.Sequential(*(ConvolutionBlock(width, skip) for _ in range(blocks)))
        self.before = nn.LayerNorm(width)
        self.lstm = nn.LSTM(width, width // 2, lstm_layers, batch_first=True, bidirectional=True)

    def forward(self, steps: Tensor) -> Tensor:
        steps = self.before(self.blocks(steps))
        return torch.cat([steps, 3 * self.lstm(steps)[0]], dim=-1)
