"""Transformer layers with relative positions, small enough to train on one core."""

import torch
from pydantic import BaseModel, ConfigDict, PositiveInt
from torch import Tensor, nn
from torch.nn import functional

from signloom.language.vocabulary import ENDING_BUCKETS, PAD, STYLES, Vocabulary
from signloom.training.text.vectors import word_vectors

REACH = 12  # words further apart than this are just "far"
MASKED = -1e4
VECTOR_SCALE = 0.15  # starts a projected vector at about the size of a learned row


class Size(BaseModel):
    model_config = ConfigDict(extra="forbid")

    width: PositiveInt
    heads: PositiveInt
    feed_forward: PositiveInt
    encoder_layers: PositiveInt
    decoder_layers: int = 0
    vocabulary: PositiveInt
    learned_words: PositiveInt  # the commonest; the rest are known by their word vector alone
    vector_depth: PositiveInt
    batch_words: PositiveInt
    frames: PositiveInt  # how many sentences to make from frames.tsv


class Distances(nn.Module):
    """A learned bias for each head and distance between two words, which at first favours neighbours."""

    def __init__(self, heads: int) -> None:
        super().__init__()
        self.table = nn.Embedding(2 * REACH + 1, heads)
        centres = torch.tensor([-1, 1, 0, 0]).repeat(heads)[:heads]
        slopes = torch.tensor([1, 1, 0.25, 0]).repeat(heads)[:heads]
        self.table.weight.data = -(torch.arange(-REACH, REACH + 1)[:, None] - centres).abs() * slopes / 4

    def forward(self, length: int) -> Tensor:
        places = torch.arange(length)
        return 4 * self.table((places - places[:, None]).clamp(-REACH, REACH) + REACH).permute(2, 0, 1)


class Attention(nn.Module):
    def __init__(self, size: Size) -> None:
        super().__init__()
        self.heads, self.depth = size.heads, size.width // size.heads
        self.norm = nn.LayerNorm(size.width)
        self.query, self.key, self.value, self.out = (
            nn.Linear(size.width, size.width, bias=False) for _ in range(4)
        )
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
        return states + self.out((weights @ value).transpose(1, 2).flatten(2))

    def _split(self, states: Tensor) -> Tensor:
        return states.reshape(states.shape[0], -1, self.heads, self.depth).transpose(1, 2)


class FeedForward(nn.Module):
    def __init__(self, size: Size) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(size.width)
        self.up, self.down = (
            nn.Linear(size.width, size.feed_forward),
            nn.Linear(size.feed_forward, size.width),
        )
        nn.init.zeros_(self.down.weight)

    def forward(self, states: Tensor) -> Tensor:
        return states + self.down(functional.relu(self.up(self.norm(states))))


class Words(nn.Module):
    """A word's fixed vector, plus a learned row if the word is common."""

    def __init__(self, size: Size, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.vectors = nn.Embedding.from_pretrained(
            torch.from_numpy(word_vectors(vocabulary, size.vector_depth))
        )
        self.project = nn.Linear(size.vector_depth, size.width, bias=False)
        self.learned = embedding(size.learned_words + 1, size)

    def forward(self, words: Tensor) -> Tensor:
        projected = self.project(self.vectors(words) * VECTOR_SCALE)
        return self.learned(words.clamp(max=self.learned.num_embeddings - 1)) + projected


class Encoder(nn.Module):
    def __init__(self, size: Size, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.words = Words(size, vocabulary)
        self.endings, self.styles = embedding(ENDING_BUCKETS, size), embedding(STYLES, size)
        self.distances = Distances(size.heads)
        self.attention = nn.ModuleList(Attention(size) for _ in range(size.encoder_layers))
        self.feed_forward = nn.ModuleList(FeedForward(size) for _ in range(size.encoder_layers))
        self.norm = nn.LayerNorm(size.width)

    def forward(self, features: Tensor) -> Tensor:
        """Batch × words × 3 features, to batch × words × width."""
        states = self.words(features[..., 0]) + self.endings(features[..., 1]) + self.styles(features[..., 2])
        bias = self.distances(features.shape[1]) + padding_bias(features)
        for attention, feed_forward in zip(self.attention, self.feed_forward, strict=True):
            states = feed_forward(attention(states, bias))
        return self.norm(states)


def embedding(rows: int, size: Size) -> nn.Embedding:
    table = nn.Embedding(rows, size.width)
    nn.init.normal_(table.weight, std=0.05)
    return table


def padding_bias(features: Tensor) -> Tensor:
    return (features[:, None, None, :, 0] == PAD) * MASKED
