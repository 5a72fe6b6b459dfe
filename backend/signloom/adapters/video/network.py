"""What every network that reads pictures can do, and its two files."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import AutoConfig, PreTrainedConfig

from signloom.adapters.crops import Pictures
from signloom.adapters.pretrained_images import normalised
from signloom.adapters.video.footage import Footage, Framing
from signloom.core.animation import Floats
from signloom.core.errors import SignloomError
from signloom.core.reading import Mode

DESCRIPTION_FILE, WEIGHTS_FILE = "network.json", "network.safetensors"
DesignT = TypeVar("DesignT", bound=Framing)


@dataclass(frozen=True)
class Guess:
    frames: slice  # of the footage
    chances: Floats  # of each gloss


class Description(BaseModel):
    design: dict[str, Any]
    backbone: dict[str, Any]  # its transformers configuration
    glosses: list[str]
    sure: float | None


class VideoNetwork(nn.Module, ABC, Generic[DesignT]):
    design_type: ClassVar[type[Framing]]
    learning_rate_shares: dict[str, float]

    def __init__(self, design: DesignT, config: PreTrainedConfig, glosses: list[str]) -> None:
        super().__init__()
        self.design, self.config, self.glosses = design, config, glosses
        self.sure: float | None = None  # the confidence from which a sign is sure, if any is

    @abstractmethod
    def guesses(self, footage: Footage, mode: Mode) -> list[Guess]:
        """The signs in order. In word mode, just one."""

    def shown(self, pictures: Pictures) -> Tensor:
        """The middle of each picture, as `forward` takes it."""
        return normalised(
            torch.as_tensor(self.design.centre(pictures), device=next(self.parameters()).device)
        )

    def save(self, folder: Path) -> None:
        design = self.design.model_dump(include=set(self.design_type.model_fields))
        backbone = self.config.to_diff_dict() | {"model_type": self.config.model_type}
        description = Description(design=design, backbone=backbone, glosses=self.glosses, sure=self.sure)
        save_file(
            {name: each.contiguous() for name, each in self.state_dict().items()}, folder / WEIGHTS_FILE
        )
        (folder / DESCRIPTION_FILE).write_text(description.model_dump_json(indent=1) + "\n", "utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            saved = Description.model_validate_json((folder / DESCRIPTION_FILE).read_bytes())
            design: Any = cls.design_type.model_validate(saved.design)
            network = cls(design, AutoConfig.for_model(**saved.backbone), saved.glosses)
            network.load_state_dict(load_file(folder / WEIGHTS_FILE))
        except (OSError, ValidationError, SafetensorError, RuntimeError) as error:
            reason = str(error).splitlines()[0]
            raise SignloomError(f"{folder} holds no finished model of this kind: {reason}") from error
        network.sure = saved.sure
        return network.to("cuda" if torch.cuda.is_available() else "cpu").eval()
