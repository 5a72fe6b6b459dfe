"""A transformer that tags each English word and points from word to word."""

from torch import Tensor, nn

from signloom.adapters.layers import Distances
from signloom.language.plan import FACES, WORD_CLASSES
from signloom.language.planner import LINKS
from signloom.language.vocabulary import Vocabulary
from signloom.training.text.layers import Encoder, Size, padding_bias

LINK_DEPTH = 32


class PlanNetwork(nn.Module):
    def __init__(self, size: Size, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.encoder = Encoder(size, vocabulary)
        self.tags = nn.Linear(size.width, 1 + len(WORD_CLASSES) + len(FACES))
        self.sources, self.ends = (nn.Linear(size.width, len(LINKS) * LINK_DEPTH) for _ in range(2))
        self.distances = Distances(len(LINKS))
        nn.init.zeros_(self.distances.table.weight)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Per word: whether it is signed, its class, its faces; and batch × links × words × words."""
        states = self.encoder(features)
        tags = self.tags(states)
        shape = (features.shape[0], -1, len(LINKS), LINK_DEPTH)
        sources, ends = self.sources(states).reshape(shape), self.ends(states).reshape(shape)
        links = sources.transpose(1, 2) @ ends.permute(0, 2, 3, 1) * LINK_DEPTH**-0.5
        links = links + self.distances(features.shape[1]) + padding_bias(features)
        return tags[..., 0], tags[..., 1 : -len(FACES)], tags[..., -len(FACES) :], links
