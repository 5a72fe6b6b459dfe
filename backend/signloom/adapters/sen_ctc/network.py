"""The self-emphasising ResNet under the landmark recogniser's temporal layers, and greedy decoding."""

from itertools import groupby, pairwise
from typing import Any, Self

import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, PreTrainedConfig

from signloom.adapters.sen_ctc.emphasis import SelfEmphasis
from signloom.adapters.temporal import Temporal
from signloom.adapters.video.footage import Footage
from signloom.adapters.video.network import Guess, VideoNetwork
from signloom.adapters.video.resnets import ResNetDesign, hold_still
from signloom.core.reading import Mode

BLANK = 0  # the class of a gloss is its place plus one


class Design(ResNetDesign):
    frames_per_step: PositiveInt = 2
    width: PositiveInt = Field(1024, multiple_of=2)
    blocks: PositiveInt = 2
    lstm_layers: PositiveInt = 2
    dropout: float = Field(0, ge=0, lt=1)


class SenNetwork(VideoNetwork[Design]):
    design_type = Design

    def __init__(self, design: Design, config: PreTrainedConfig, glosses: list[str]) -> None:
        super().__init__(design, config, glosses)
        self.backbone = AutoModel.from_config(config).to(memory_format=torch.channels_last)
        self.emphases = nn.ModuleList(
            SelfEmphasis(each.layer[0].convolution.out_channels) for each in self._blocks
        )
        features = len(design.views) * config.hidden_sizes[-1]
        self.before = nn.Sequential(nn.BatchNorm1d(features), nn.Dropout(design.dropout))
        self.stride = nn.Linear(design.frames_per_step * features, design.width)
        self.temporal = Temporal(design.width, design.blocks, 0, design.lstm_layers)
        self.local_classes = nn.Linear(design.width, 1 + len(glosses))
        self.classes = nn.Linear(2 * design.width, 1 + len(glosses))
        self.train()

    def train(self, mode: bool = True) -> Self:
        hold_still(super().train(mode).backbone, self.design)
        return self

    def forward(self, clips: list[Tensor]) -> list[tuple[Tensor, Tensor]]:
        """For each clip of frames × views × RGB × height × width, two sets of logits at each step: those of
        the convolutions alone, and those with the BiLSTM.
        """
        lengths, logits = [len(clip) for clip in clips], []
        for frames in self.before(self._features(torch.cat(clips), lengths)).split(lengths):
            filled = torch.cat([frames, frames[-1:].expand(-len(frames) % self.design.frames_per_step, -1)])
            both = self.temporal(self.stride(filled.reshape(1, -1, self.stride.in_features)))[0]
            logits.append(
                (self.local_classes(both[:, : self.design.width]).float(), self.classes(both).float())
            )
        return logits

    def guesses(self, footage: Footage, mode: Mode) -> list[Guess]:
        scores = self([self.shown(footage.pictures)])[0][1].log_softmax(dim=1).cpu()
        if mode == "word":
            return [Guess(slice(0, len(footage.times)), _as_one_sign(scores).numpy(force=True))]
        return greedy(scores, self.design.frames_per_step)

    @property
    def _blocks(self) -> list[Any]:
        return [block for stage in self.backbone.encoder.stages for block in stage.layers]

    def _features(self, frames: Tensor, lengths: list[int]) -> Tensor:
        """The ResNet, with the emphasis after the first convolution of each block."""
        maps = self.backbone.embedder(frames.flatten(0, 1))
        for block, emphasis in zip(self._blocks, self.emphases, strict=True):
            change = block.layer[1:](emphasis(block.layer[0](maps), lengths))
            maps = block.activation(block.shortcut(maps) + change)
        return maps.mean(dim=(2, 3)).reshape(len(frames), -1).float()


def greedy(scores: Tensor, frames_per_step: int) -> list[Guess]:
    """The best class at each step, without repeats and blanks. A sign reaches half way to its neighbours."""
    best = scores.argmax(dim=1).tolist()
    runs = [list(run) for label, run in groupby(range(len(best)), best.__getitem__) if label != BLANK]
    cuts = [0, *((before[-1] + after[0] + 1) // 2 for before, after in pairwise(runs)), len(best)]
    return [
        Guess(
            slice(start * frames_per_step, stop * frames_per_step),
            scores[max(run, key=lambda step: float(scores[step].max())), 1:].exp().numpy(force=True),
        )
        for run, (start, stop) in zip(runs, pairwise(cuts), strict=False)
    ]


def _as_one_sign(scores: Tensor) -> Tensor:
    """The chance of each gloss, given that the steps hold exactly one."""
    steps, glosses = len(scores), scores.shape[1] - 1
    pairs = torch.stack([scores[:, :1].expand(-1, glosses), scores[:, 1:]], dim=-1)
    ones = torch.ones(glosses, dtype=torch.long, device=scores.device)
    return functional.ctc_loss(pairs, ones, steps * ones, ones, reduction="none").neg().softmax(dim=0)
