"""The recogniser's losses, over one batch of clips."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from signloom.training.ctc import ctc_of_scores
from signloom.training.recogniser.reel import Shares

EMITTING = (0.25, 0.85)  # the part of a sign in which CTC may emit it, so that emissions also time the signs
NEVER = -30.0
SMOOTHING = 0.1


def pooled(embeddings: Tensor, edges: Shares) -> Tensor:
    """One embedding per sign: the sum over its steps."""
    return (_overlaps(edges[:, :-1], edges[:, 1:], embeddings.shape[1]) @ embeddings).flatten(0, 1)


def ctc(logits: Tensor, emits: Tensor, targets: Sequence[Sequence[int]], edges: Shares | None) -> Tensor:
    """`logits` are those of some rival signs. A target past the last of them is any sign at all."""
    emitting = functional.logsigmoid(emits)[..., None]
    if edges is not None:
        starts, ends = (edges[:, :-1] + share * np.diff(edges) for share in EMITTING)
        emitting = emitting + NEVER * (_overlaps(starts, ends, emits.shape[1]).sum(dim=1) < 0.45)[..., None]
    blank = functional.logsigmoid(-emits)[..., None]
    scores = torch.cat([blank, logits.log_softmax(dim=-1) + emitting, emitting], dim=-1)
    return ctc_of_scores(scores, targets)


def cutting(starts: Tensor, edges: Shares) -> Tensor:
    """That a new sign starts with a step, for the two steps nearest to each true cut."""
    near = 1 - np.abs(edges[:, 1:-1, None] - np.arange(starts.shape[1]))
    wanted = torch.as_tensor(near.clip(0).sum(axis=1).clip(0, 1)).float()
    return functional.binary_cross_entropy_with_logits(starts, wanted, reduction="sum")


def describing(logits: Tensor, allowed: Tensor, sizes: list[int]) -> Tensor:
    """Any of a gloss's descriptions is right, since a take can be any of its variants."""
    logits, allowed = logits[allowed.any(dim=1)], allowed[allowed.any(dim=1)]
    total = torch.zeros(())
    for scores, right in zip(logits.split(sizes, dim=1), allowed.split(sizes, dim=1), strict=True):
        chances = scores.log_softmax(dim=1)
        hit = (chances + NEVER * ~right).logsumexp(dim=1)
        total = total - ((1 - SMOOTHING) * hit + SMOOTHING * chances.mean(dim=1)).sum()
    return total / len(sizes)


def _overlaps(starts: np.ndarray, ends: np.ndarray, steps: int) -> Tensor:
    """Clips × signs × steps: how much of each step lies in each span."""
    step = np.arange(steps)
    shares = np.minimum(ends[..., None], step + 1) - np.maximum(starts[..., None], step)
    return torch.as_tensor(shares.clip(0)).float()
