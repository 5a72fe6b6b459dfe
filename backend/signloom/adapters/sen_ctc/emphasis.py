"""Self-emphasising attention (Hu, Gao, Liu and Feng, AAAI 2023): light gates on a ResNet's feature maps."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

NARROWING = 16
PLACE_DILATIONS, TIME_DILATIONS = (1, 2, 3), (1, 2, 3, 4, 5)
PLACE_FRAMES = 9  # that the spatial gate looks across


class Gate(nn.Module):
    """Narrow the channels, mix depthwise convolutions of several reaches, and widen again to ±0.5."""

    def __init__(
        self, channels: int, branch: Callable[[int, int], nn.Module], dilations: tuple[int, ...]
    ) -> None:
        super().__init__()
        narrow = max(channels // NARROWING, 1)
        self.narrow, self.widen = nn.Linear(channels, narrow), nn.Linear(narrow, channels)
        self.branches = nn.ModuleList(branch(narrow, dilation) for dilation in dilations)
        self.shares = nn.Parameter(torch.full((len(dilations),), 1 / len(dilations)))
        # An untrained gate is 0, and so leaves the pretrained network as it was.
        nn.init.zeros_(self.widen.weight)
        nn.init.zeros_(self.widen.bias)

    def forward(self, features: Tensor, lengths: list[int]) -> Tensor:
        """`features` are frames × views × … × channels, of clips whose frames follow one another."""
        mixed, pairs = [], list(zip(self.shares, self.branches, strict=True))
        for clip in self.narrow(features).split(lengths):
            clip = clip.movedim(0, 1).movedim(-1, 1)
            total = torch.stack([share * branch(clip) for share, branch in pairs]).sum(dim=0)
            mixed.append(total.movedim(1, -1).movedim(1, 0))
        return self.widen(torch.cat(mixed)).sigmoid() - 0.5


class SelfEmphasis(nn.Module):
    """Strengthens the places in each frame, and the frames of each clip, that tell most."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.places = Gate(channels, _across_places, PLACE_DILATIONS)
        self.frames = Gate(channels, _across_frames, TIME_DILATIONS)

    def forward(self, maps: Tensor, lengths: list[int]) -> Tensor:
        """`maps` are (frames × views) × channels × height × width."""
        features = maps.movedim(1, -1).unflatten(0, (sum(lengths), -1))
        frames = self.frames(features.mean(dim=(2, 3)), lengths)[:, :, None, None]
        return (features * (1 + frames + self.places(features, lengths))).flatten(0, 1).movedim(-1, 1)


def _across_places(channels: int, dilation: int) -> nn.Module:
    padding, spread = (PLACE_FRAMES // 2, dilation, dilation), (1, dilation, dilation)
    return nn.Conv3d(channels, channels, (PLACE_FRAMES, 3, 3), 1, padding, spread, groups=channels)


def _across_frames(channels: int, dilation: int) -> nn.Module:
    return nn.Conv1d(channels, channels, 3, padding=dilation, dilation=dilation, groups=channels)
