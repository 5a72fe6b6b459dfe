"""The encoder of English words that the shipped text models share."""

import torch
from pydantic import PositiveInt
from torch import Tensor, nn

from signloom.adapters.layers import MASKED, EncoderLayers, embedding
from signloom.adapters.shape import Shape
from signloom.language.vocabulary import ENDING_BUCKETS, PAD, STYLES, Vocabulary
from signloom.training.text.vectors import word_vectors

VECTOR_SCALE = 0.15  # starts a projected vector at about the size of a learned row


class Size(Shape):
    vocabulary: PositiveInt
    learned_words: PositiveInt  # the commonest; the rest are known by their word vector alone
    vector_depth: PositiveInt
    batch_words: PositiveInt
    frames: PositiveInt  # how many sentences to make from frames.tsv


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
        self.layers = EncoderLayers(size)

    def forward(self, features: Tensor) -> Tensor:
        """Batch × words × 3 features, to batch × words × width."""
        states = self.words(features[..., 0]) + self.endings(features[..., 1]) + self.styles(features[..., 2])
        return self.layers(states, padding_bias(features))


def padding_bias(features: Tensor) -> Tensor:
    return (features[:, None, None, :, 0] == PAD) * MASKED
