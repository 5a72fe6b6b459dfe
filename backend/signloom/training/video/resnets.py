"""Starting a network from a pretrained ResNet."""

from typing import Any, TypeVar

from transformers import ResNetConfig

from signloom.adapters.pretrained_images import load_pretrained
from signloom.adapters.rolling_frames.network import FrameNetwork
from signloom.adapters.sen_ctc.network import SenNetwork

NetworkT = TypeVar("NetworkT", FrameNetwork, SenNetwork)


def on_pretrained_resnet(kind: type[NetworkT], options: Any, glosses: list[str]) -> NetworkT:
    """`options` are both the network's design and a recipe's video options."""
    resnet = load_pretrained(options.weights, "resnet")
    given = {
        name: each for name, each in resnet.config.to_dict().items() if name in ResNetConfig.__annotations__
    }
    given |= {name: given[name][: options.stages] for name in ("hidden_sizes", "depths")}
    network = kind(options, ResNetConfig(**given), glosses)
    weights = resnet.state_dict()
    network.backbone.load_state_dict({name: weights[name] for name in network.backbone.state_dict()})
    network.learning_rate_shares = {"backbone.": options.pretrained_rate}
    return network
