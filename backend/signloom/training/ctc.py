"""The CTC loss of every network that reads signs or letters in order."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional


def ctc_of_scores(scores: Tensor, targets: Sequence[Sequence[int]]) -> Tensor:
    """Clips × steps × (blank and classes). torch needs them normalised, so their total is kept apart."""
    totals = scores.logsumexp(dim=-1, keepdim=True)
    losses = functional.ctc_loss(
        (scores - totals).transpose(0, 1),
        torch.tensor([target + 1 for each in targets for target in each]),
        torch.full((len(scores),), scores.shape[1]),
        torch.tensor([len(each) for each in targets]),
        reduction="none",
        zero_infinity=True,
    )
    return ((losses - totals.sum(dim=(1, 2))) * (losses > 0)).sum()
