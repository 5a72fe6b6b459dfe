"""A video transformer's first weights: those of a video model of its kind, or those of ViT or DINOv2.

A picture network's layers become the spatial ones. What looks across time starts by changing little.
"""

import math
import re
from typing import Any, Literal

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoConfig, PreTrainedConfig

from signloom.adapters.pretrained_images import load_pretrained
from signloom.adapters.video_transformer.network import Design, VideoTransformer
from signloom.core.errors import InputError

Architecture = Literal["videomae", "timesformer"]
Weights = dict[str, Tensor]
PICTURE_KINDS = ("vit", "dinov2")
DINO_NAMES = {"norm1": "layernorm_before", "norm2": "layernorm_after"}
SCALED_PARTS = {"layer_scale1": ("attention.output", "temporal_dense"), "layer_scale2": ("output",)}
TIME_SPREAD = 0.3  # of the new time embeddings, as a share of the position embeddings' spread


def pretrained_transformer(
    name: str, architecture: Architecture, design: Design, layers: int | None, glosses: list[str]
) -> VideoTransformer:
    source = load_pretrained(name, architecture, *PICTURE_KINDS)
    network = VideoTransformer(design, _config(source, architecture, design, layers, len(glosses)), glosses)
    base, config = network.model.base_model, network.config
    weights = source.state_dict() if source.config.model_type == architecture else _inflated(source, config)
    if architecture == "timesformer":
        names = "embeddings.position_embeddings", "embeddings.time_embeddings"
        positions, times = (weights[each] for each in names)
        weights[names[0]] = torch.cat([positions[:, :1], _resized(positions[:, 1:], config)], dim=1)
        weights[names[1]] = functional.interpolate(times.mT, config.num_frames).mT
    base.load_state_dict({name: weights.get(name, fresh) for name, fresh in base.state_dict().items()})
    network.learning_rate_shares = _rate_shares(source, architecture)
    return network


def _rate_shares(source: Any, architecture: Architecture) -> dict[str, float]:
    """A matrix that was scaled down must move as much more slowly, or its first updates wipe it out."""
    shares: dict[str, float] = {}
    for name, scale in source.state_dict().items():
        if match := re.fullmatch(r"(encoder\.layer\.\d+)\.(layer_scale\d)\.lambda1", name):
            parts = (f"model.{architecture}.{match[1]}.{part}." for part in SCALED_PARTS[match[2]])
            shares |= dict.fromkeys(parts, float(scale.abs().median()))
    return shares | {f"model.{architecture}.": 1.0}


def _config(
    source: Any, architecture: Architecture, design: Design, layers: int | None, labels: int
) -> PreTrainedConfig:
    given = source.config
    settings = given.to_dict() if given.model_type == architecture else _picture_settings(source)
    settings = {
        name: each for name, each in settings.items() if name not in ("model_type", "id2label", "label2id")
    }
    settings |= {
        "num_labels": labels,
        "image_size": design.pixels,
        "num_frames": design.frames * len(design.views),
        "num_hidden_layers": min(layers or given.num_hidden_layers, given.num_hidden_layers),
        "use_mean_pooling": True,
    }
    config = AutoConfig.for_model(architecture, **settings)
    for option, step in (("pixels", config.patch_size), ("frames", getattr(config, "tubelet_size", 1))):
        if getattr(design, option) % step:
            raise InputError(f"options.{option} must be a multiple of {step} for these starting weights.")
    return config


def _picture_settings(source: Any) -> dict[str, Any]:
    """A tubelet is one frame deep, since a picture network has never seen two frames laid over each other."""
    if getattr(source.config, "use_swiglu_ffn", False):
        raise InputError("options.weights: this DINOv2 has SwiGLU layers, which the video models lack.")
    kept = ("hidden_size", "num_attention_heads", "patch_size", "hidden_act", "layer_norm_eps")
    inner = next(len(each) for name, each in source.state_dict().items() if name.endswith("fc1.bias"))
    return {name: getattr(source.config, name) for name in kept} | {
        "intermediate_size": inner,
        "tubelet_size": 1,
    }


def _inflated(source: Any, config: PreTrainedConfig) -> Weights:
    weights: Weights = source.state_dict()
    positions = weights["embeddings.position_embeddings"]
    times = TIME_SPREAD * positions.std() * torch.randn(1, config.num_frames, config.hidden_size)
    if config.model_type == "videomae":
        places = _resized(positions[:, 1:], config)
        weights["embeddings.position_embeddings"] = (times[:, :, None] + places[:, None]).flatten(1, 2)
        weights["embeddings.patch_embeddings.projection.weight"].unsqueeze_(2)
    else:
        weights["embeddings.time_embeddings"] = times
    inflated = {name: each for name, each in weights.items() if name.startswith(("embeddings", "layernorm"))}
    for number in range(config.num_hidden_layers):
        pattern = re.compile(rf"(?:encoder\.layer|layers)\.{number}\.(\w+)(.*)")
        found = ((pattern.fullmatch(name), each) for name, each in weights.items())
        layer = {DINO_NAMES.get(match[1], match[1]) + match[2]: each for match, each in found if match}
        inflated |= {f"encoder.layer.{number}.{name}": each for name, each in _layer(layer, config).items()}
    return inflated


def _layer(given: Weights, config: PreTrainedConfig) -> Weights:
    """One layer under the video model's names. DINOv2's scales are folded into the matrices before them."""
    layer = {name: each for name, each in given.items() if name.startswith("layernorm")}
    for kind in ("weight", "bias"):
        for ours, theirs, scale in (
            ("attention.output", "attention.o_proj", "layer_scale1"),
            ("intermediate", "mlp.fc1", None),
            ("output", "mlp.fc2", "layer_scale2"),
        ):
            scaled = given[f"{theirs}.{kind}"].movedim(0, -1) * given.get(f"{scale}.lambda1", 1)
            layer[f"{ours}.dense.{kind}"] = scaled.movedim(-1, 0)
        three = {name: given[f"attention.{name[0]}_proj.{kind}"] for name in ("query", "key", "value")}
        if config.model_type == "videomae":
            layer |= {f"attention.attention.{name}.{kind}": each for name, each in three.items()}
        else:
            layer[f"attention.attention.qkv.{kind}"] = torch.cat(list(three.values()))
            layer[f"temporal_dense.{kind}"] = torch.zeros_like(given[f"attention.o_proj.{kind}"])
    return layer


def _resized(positions: Tensor, config: PreTrainedConfig) -> Tensor:
    """1 × patches × width, for a picture of another size."""
    side, wanted = math.isqrt(positions.shape[1]), config.image_size // config.patch_size
    grid = functional.interpolate(positions.mT.unflatten(2, (side, side)), (wanted, wanted), mode="bicubic")
    return grid.flatten(2).mT
