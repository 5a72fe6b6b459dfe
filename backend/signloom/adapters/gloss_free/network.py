"""An encoder of movement, a layer that spots content words in it, and a decoder that writes the sentence."""

from dataclasses import dataclass

import torch
from pydantic import NonNegativeInt, PositiveInt
from torch import Tensor, nn

from signloom.adapters.gloss_free.wording import BLANK, Wording
from signloom.adapters.layers import DecoderLayers, EncoderLayers, embedding
from signloom.adapters.shape import Shape
from signloom.adapters.temporal import ConvolutionBlock
from signloom.recognition.features import FEATURES, FRAMES_PER_STEP

BLANK_ODDS = 6.0  # at the start, so that a step means no word until it learns to
WAVES = 8  # cosines that say how far through its clip a step is


class Size(Shape):
    decoder_layers: PositiveInt
    convolutions: NonNegativeInt


@dataclass(frozen=True)
class Encoded:
    """Each is clips × steps × …"""

    memory: Tensor
    spotted: Tensor  # each stem's log probability, from the movement near the step alone

    @property
    def presence(self) -> Tensor:
        """Clips × stems: roughly the chance that each is signed at all."""
        return self.spotted.exp().sum(dim=1).clamp(max=1)


class GlossFreeNetwork(nn.Module):
    def __init__(self, size: Size, wording: Wording, image_features: int = 0) -> None:
        super().__init__()
        width, stems = size.width, len(wording.stems)
        self.hand = nn.Sequential(
            nn.Linear(FEATURES, width), nn.SiLU(), nn.Linear(width, width // 2), nn.SiLU()
        )
        self.stride = nn.Linear(FRAMES_PER_STEP * 2 * (width // 2), width)
        self.looks = nn.Linear(image_features, width, bias=False) if image_features else None
        self.blocks = nn.Sequential(
            *(ConvolutionBlock(width, size.dropout) for _ in range(size.convolutions)), nn.LayerNorm(width)
        )
        self.dropout = nn.Dropout(size.dropout)
        self.spotting, self.aligning = nn.Linear(width, stems), nn.Linear(width, stems)
        self.spotting.bias.data[BLANK] = self.aligning.bias.data[BLANK] = BLANK_ODDS
        self.stems, self.words = embedding(stems, size), embedding(len(wording.words), size)
        self.places = embedding(WAVES, size)
        self.stem_of = nn.Buffer(torch.tensor(wording.stem_of), persistent=False)
        self.encoder, self.decoder = EncoderLayers(size), DecoderLayers(size)

    def encode(self, features: Tensor, looks: Tensor | None = None) -> Encoded:
        """`looks` are image features for each step. A clip may have none, as a synthetic one has not."""
        steps = self.stride(self.hand(features).reshape(len(features), -1, self.stride.in_features))
        if self.looks is not None and looks is not None:
            steps = steps + self.looks(self.dropout(looks))
        steps = self.blocks(steps)
        spotted = self.spotting(self.dropout(steps)).float().log_softmax(dim=-1)
        progress = torch.linspace(0, torch.pi, steps.shape[1], device=steps.device)
        angles = progress[:, None] * torch.arange(1, WAVES + 1, device=steps.device)
        named = spotted.detach().exp() @ self.stems.weight + angles.cos() @ self.places.weight / 2
        return Encoded(self.encoder(steps + named * steps.shape[-1] ** 0.5, steps.new_zeros(())), spotted)

    def decode(self, words: Tensor, memory: Tensor, past: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """The logits of the word after each of `words`, and the new `past`."""
        # A word shares its stem's row with the encoder, which makes it easy to write what was spotted.
        table = self.words.weight + self.stems(self.stem_of)
        past = self.decoder.no_past(len(words)) if past is None else past
        states, past = self.decoder(table[words] * table.shape[1] ** 0.5, past, memory)
        return (states @ table.T).float(), past
