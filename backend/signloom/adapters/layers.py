"""Transformer layers with relative positions, small enough to train on one core.

A `padding` is batch × 1 × 1 × length, and holds `MASKED` where there is nothing to attend to.
"""

from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.adapters.shape import Shape

REACH = 12  # words further apart than this are just "far"
MASKED = -1e4


class Distances(nn.Module):
    """A learned bias for each head and distance between two words, which at first favours neighbours."""

    def __init__(self, heads: int) -> None:
        super().__init__()
        self.table = nn.Embedding(2 * REACH + 1, heads)
        centres = torch.tensor([-1, 1, 0, 0]).repeat(heads)[:heads]
        slopes = torch.tensor([1, 1, 0.25, 0]).repeat(heads)[:heads]
        self.table.weight.data = -(torch.arange(-REACH, REACH + 1)[:, None] - centres).abs() * slopes / 4

    def forward(self, length: int) -> Tensor:
        places = torch.arange(length, device=self.table.weight.device)
        return 4 * self.table((places - places[:, None]).clamp(-REACH, REACH) + REACH).permute(2, 0, 1)


class Attention(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads, self.depth = shape.heads, shape.width // shape.heads
        self.norm = nn.LayerNorm(shape.width)
        self.query, self.key, self.value, self.out = (
            nn.Linear(shape.width, shape.width, bias=False) for _ in range(4)
        )
        self.dropout = nn.Dropout(shape.dropout)
        nn.init.zeros_(self.out.weight)

    def forward(self, states: Tensor, bias: Tensor, memory: Tensor | None = None) -> Tensor:
        normed = self.norm(states)
        memory = normed if memory is None else memory
        query, key, value = (
            self._split(self.query(normed)),
            self._split(self.key(memory)),
            self._split(self.value(memory)),
        )
        weights = (query @ key.transpose(2, 3) * self.depth**-0.5 + bias).softmax(-1)
        return states + self.dropout(self.out((weights @ value).transpose(1, 2).flatten(2)))

    def _split(self, states: Tensor) -> Tensor:
        return states.reshape(states.shape[0], -1, self.heads, self.depth).transpose(1, 2)


class FeedForward(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(shape.width)
        self.up, self.down = (
            nn.Linear(shape.width, shape.feed_forward),
            nn.Linear(shape.feed_forward, shape.width),
        )
        self.dropout = nn.Dropout(shape.dropout)
        nn.init.zeros_(self.down.weight)

    def forward(self, states: Tensor) -> Tensor:
        return states + self.dropout(self.down(functional.relu(self.up(self.norm(states)))))


class EncoderLayers(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.distances, self.dropout = Distances(shape.heads), nn.Dropout(shape.dropout)
        self.attention = nn.ModuleList(Attention(shape) for _ in range(shape.encoder_layers))
        self.feed_forward = nn.ModuleList(FeedForward(shape) for _ in range(shape.encoder_layers))
        self.norm = nn.LayerNorm(shape.width)

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        states, bias = self.dropout(states), self.distances(states.shape[1]) + padding
        for attention, feed_forward in zip(self.attention, self.feed_forward, strict=True):
            states = feed_forward(attention(states, bias))
        return self.norm(states)


class DecoderLayers(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.distances, self.dropout = Distances(shape.heads), nn.Dropout(shape.dropout)
        self.own, self.cross = (
            nn.ModuleList(Attention(shape) for _ in range(shape.decoder_layers)) for _ in range(2)
        )
        self.feed_forward = nn.ModuleList(FeedForward(shape) for _ in range(shape.decoder_layers))
        self.norm = nn.LayerNorm(shape.width)

    def no_past(self, batch: int) -> Tensor:
        """One blank step, so that no axis is ever empty."""
        return self.norm.weight.new_zeros(len(self.own), batch, 1, len(self.norm.weight))

    def forward(
        self, states: Tensor, past: Tensor, memory: Tensor, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """The states of the steps that follow `past`, and the new `past`: layers × batch × steps × width."""
        places = torch.arange(past.shape[2] + states.shape[1], device=states.device)
        bias = (self.distances(places.shape[0]) + (places > places[:, None]) * MASKED)[:, past.shape[2] :]
        padding = torch.zeros((), device=states.device) if padding is None else padding
        states, seen = self.dropout(states), []
        for layer, (own, cross, feed_forward) in enumerate(
            zip(self.own, self.cross, self.feed_forward, strict=True)
        ):
            seen.append(torch.cat([past[layer], cast(Attention, own).norm(states)], 1))
            states = feed_forward(cross(own(states, bias, seen[-1]), padding, memory))
        return self.norm(states), torch.stack(seen)


def embedding(rows: int, shape: Shape) -> nn.Embedding:
    table = nn.Embedding(rows, shape.width)
    nn.init.normal_(table.weight, std=0.05)
    return table
