"""The optimisers that a schedule names."""

from collections import defaultdict

from torch import nn, optim

from signloom.training.muon import Muon
from signloom.training.schedule import Schedule

SMALLEST_FOR_MUON = 32


def optimisers_of(network: nn.Module, schedule: Schedule) -> list[optim.Optimizer]:
    """Each group has a `share` of the learning rate: 1, or what `network.learning_rate_shares` gives the
    first prefix of a parameter's name that it lists. Biases and norms do not decay.
    """
    shares: dict[str, float] = getattr(network, "learning_rate_shares", {})
    tables = {id(module.weight) for module in network.modules() if isinstance(module, nn.Embedding)}
    kinds = defaultdict(list)
    for name, weights in network.named_parameters():
        if weights.requires_grad:
            is_matrix = weights.ndim >= 2
            is_wide = is_matrix and min(len(weights), weights[0].numel()) >= SMALLEST_FOR_MUON
            share = next((share for prefix, share in shares.items() if name.startswith(prefix)), 1.0)
            kinds[schedule.muon and is_wide and id(weights) not in tables, is_matrix, share].append(weights)
    groups = defaultdict(list)
    for (hidden, is_matrix, share), members in kinds.items():
        groups[hidden].append(
            {"params": members, "weight_decay": schedule.weight_decay * is_matrix, "share": share}
        )
    optimisers: list[optim.Optimizer] = [Muon(groups[True])] if groups[True] else []
    if groups[False] and schedule.optimiser == "sgd":
        optimisers.append(optim.SGD(groups[False], momentum=schedule.betas[0]))
    elif groups[False]:
        kind = optim.AdamW if schedule.optimiser == "adamw" else optim.Adam
        optimisers.append(kind(groups[False], betas=schedule.betas, fused=True))
    return optimisers
