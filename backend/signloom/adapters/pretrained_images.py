"""Pretrained networks that take pictures, and pictures as they take them."""

from typing import Any

import torch
from torch import Tensor
from transformers import AutoConfig, AutoModel

from signloom.core.errors import SignloomError

IMAGENET_MEAN, IMAGENET_SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def load_pretrained(name: str, *kinds: str) -> Any:
    """The network of a hub name or a folder, without its head. `kinds` are the model types that will do."""
    try:
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        if config.model_type in kinds:
            return AutoModel.from_pretrained(name, dtype=torch.float32, trust_remote_code=False)
        reason = f"It is a {config.model_type} model."
    except (OSError, ValueError) as error:
        reason = str(error).splitlines()[0]
    raise SignloomError(
        f"Cannot start from {name}. {reason} "
        f"Name a {' or '.join(kinds)} model with --set options.weights=NAME."
    )


def normalised(pictures: Tensor) -> Tensor:
    """From … × height × width × RGB in 0 to 255, to … × RGB × height × width on ImageNet's scale."""
    mean, spread = 255 * torch.tensor([IMAGENET_MEAN, IMAGENET_SPREAD], device=pictures.device)
    return ((pictures - mean) / spread).movedim(-1, -3)
