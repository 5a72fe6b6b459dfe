"""A transformers ResNet, cut to a number of stages of which the top ones train."""

from typing import Any

from pydantic import Field
from torch import nn

from signloom.adapters.video.footage import Framing

FRAMES_AT_ONCE = 32  # bounds the memory that a long utterance needs


class ResNetDesign(Framing):
    stages: int = Field(4, ge=1, le=4)  # those above are left off
    stages_trained: int = Field(4, ge=0, le=4)  # counted from the top. With all, the stem trains too.


def hold_still(resnet: Any, design: ResNetDesign) -> None:
    """Keep the weights and the batch statistics of the stages that do not train."""
    frozen = len(resnet.encoder.stages) - design.stages_trained
    parts: list[nn.Module] = [resnet.embedder, *resnet.encoder.stages[:frozen]] if frozen > 0 else []
    for part in parts:
        part.eval().requires_grad_(False)
