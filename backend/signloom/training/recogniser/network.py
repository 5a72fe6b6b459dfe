"""The recogniser's network."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from signloom.recognition.features import FEATURES, FRAMES_PER_STEP
from signloom.training.recogniser.options import Options


class ConvolutionBlock(nn.Module):
    def __init__(self, width: int, skip: float) -> None:
        super().__init__()
        self.skip = skip
        self.in_time = nn.Conv2d(width, width, (1, 5), padding=(0, 2), groups=width)
        self.mix = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.SiLU(), nn.Linear(2 * width, width)
        )

    def forward(self, steps: Tensor) -> Tensor:
        # As a channels-last picture one row high, the convolution needs no copy.
        moved = self.in_time(steps[:, None].permute(0, 3, 1, 2)).permute(0, 2, 3, 1)[:, 0]
        change = self.mix(steps + moved)
        if self.training:
            change = change * (torch.rand(len(steps), 1, 1) >= self.skip) / (1 - self.skip)
        return steps + change


class Encoder(nn.Module):
    """Features to an embedding per step, and two logits: that CTC emits a sign, and that one starts."""

    def __init__(self, width: int, blocks: int, skip: float) -> None:
        super().__init__()
        self.hand = nn.Sequential(
            nn.Linear(FEATURES, 3 * width // 4), nn.SiLU(), nn.Linear(3 * width // 4, width // 2), nn.SiLU()
        )
        self.stride = nn.Linear(FRAMES_PER_STEP * width, width)
        self.blocks = nn.Sequential(*(ConvolutionBlock(width, skip) for _ in range(blocks)))
        self.before = nn.LayerNorm(width)
        self.lstm = nn.LSTM(width, width // 2, batch_first=True, bidirectional=True)
        self.embedding = nn.Linear(2 * width, width)
        self.marks = nn.Linear(2 * width, 2)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        hands = self.hand(features)
        steps = self.stride(hands.reshape(hands.shape[0], -1, self.stride.in_features))
        steps = self.before(self.blocks(steps))
        both = torch.cat([steps, 3 * self.lstm(steps)[0]], dim=-1)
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
