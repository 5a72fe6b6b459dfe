"""The recogniser's network."""

from torch import Tensor, nn
from torch.nn.functional import normalize

from signloom.adapters.temporal import Temporal
from signloom.recognition.features import FEATURES, FRAMES_PER_STEP
from signloom.training.recogniser.options import Options


class Encoder(nn.Module):
    """Features to an embedding per step, and two logits: that CTC emits a sign, and that one starts."""

    def __init__(self, width: int, blocks: int, skip: float) -> None:
        super().__init__()
        self.hand = nn.Sequential(
            nn.Linear(FEATURES, 3 * width // 4), nn.SiLU(), nn.Linear(3 * width // 4, width // 2), nn.SiLU()
        )
        self.stride = nn.Linear(FRAMES_PER_STEP * width, width)
        self.temporal = Temporal(width, blocks, skip)
        self.embedding = nn.Linear(2 * width, width)
        self.marks = nn.Linear(2 * width, 2)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        hands = self.hand(features)
        both = self.temporal(self.stride(hands.reshape(hands.shape[0], -1, self.stride.in_features)))
        return self.embedding(both), self.marks(both)


class RecogniserNetwork(nn.Module):
    """The encoder under a cosine layer, with a row for each variant of a sign and each phonological class."""

    def __init__(self, signs: int, side_classes: int, options: Options) -> None:
        super().__init__()
        self.encoder, self.signs = Encoder(options.width, options.blocks, options.skip), signs
        self.rows = nn.Embedding(options.variants * signs, options.width)
        nn.init.normal_(self.rows.weight, std=0.02)
        self.side = nn.Embedding(side_classes, options.width)
        nn.init.normal_(self.side.weight, std=0.02)

    def variants(self) -> Tensor:
        """Variants × signs × width."""
        return self.rows.weight.unflatten(0, (-1, self.signs))

    def likeness(self, embeddings: Tensor, among: Tensor | None = None) -> Tensor:
        """The cosine to each sign's nearest variant."""
        rows = self.variants() if among is None else self.variants()[:, among]
        return cosines(embeddings, rows.flatten(0, 1)).unflatten(-1, rows.shape[:2]).amax(dim=-2).float()


def cosines(embeddings: Tensor, rows: Tensor) -> Tensor:
    return normalize(embeddings, dim=-1) @ normalize(rows, dim=-1).T
