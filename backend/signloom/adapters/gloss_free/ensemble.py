"""One or more trained networks, which write a sentence together."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError
from safetensors.torch import load_model, save_model
from torch import Tensor

from signloom.adapters.gloss_free.looks import Images
from signloom.adapters.gloss_free.network import Encoded, GlossFreeNetwork, Size
from signloom.adapters.gloss_free.wording import BLANK, Wording
from signloom.core.animation import Floats
from signloom.core.errors import SignloomError
from signloom.language.beam import Draft, search
from signloom.language.vocabulary import END, PAD, START, UNKNOWN
from signloom.recognition.features import FRAMES_PER_STEP, STEP_RATE, features
from signloom.recognition.motion import left_handedness, mirrored, resampled

SETTINGS_FILE, WEIGHTS_FILE = "model.json", "network-{}.safetensors"
FEWEST_STEPS = 4
SPARE_WORDS = 8  # a sentence may have this many words more than its movement has steps
FAINT, NEUTRAL = 0.01, 0.1  # presences: the least that counts, and that which neither helps nor harms a word


class Decoding(BaseModel):
    beams: int = 1
    length_penalty: float = 0
    guidance: float = 0  # how far the spotted words steer the decoder


class Member(BaseModel):
    size: Size
    image_features: int = 0


class Settings(BaseModel):
    wording: Wording
    members: list[Member]
    images: Images | None = None
    decoding: Decoding = Decoding()
    sure: float | None = None  # the confidence from which a sentence is shown; with none, it never is


@dataclass(frozen=True)
class Translation:
    text: str
    confidence: float  # not a probability: it only ranks answers


@dataclass(frozen=True)
class Ensemble:
    settings: Settings
    networks: Sequence[GlossFreeNetwork] = field(repr=False)

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            settings = Settings.model_validate_json((folder / SETTINGS_FILE).read_bytes())
            networks = [
                GlossFreeNetwork(each.size, settings.wording, each.image_features).eval()
                for each in settings.members
            ]
            for place, network in enumerate(networks):
                load_model(network, folder / WEIGHTS_FILE.format(place))
        except (OSError, ValidationError, SafetensorError, RuntimeError) as error:
            reason = str(error).splitlines()[0]
            raise SignloomError(f"{folder} holds no finished gloss-free model: {reason}") from error
        return cls(settings, networks)

    def save(self, folder: Path) -> None:
        for place, network in enumerate(self.networks):
            save_model(network, str(folder / WEIGHTS_FILE.format(place)))
        (folder / SETTINGS_FILE).write_text(self.settings.model_dump_json(), "utf-8")

    @torch.no_grad()
    def encode(self, motion: Floats, fps: float, looks: Floats | None = None) -> list[Encoded]:
        steps = max(round(len(motion) / fps * STEP_RATE), FEWEST_STEPS)
        motion = mirrored(motion) if left_handedness(motion) > 0.5 else motion
        inputs = torch.as_tensor(features(resampled(motion, steps * FRAMES_PER_STEP)[None]))
        seen = None if looks is None else torch.as_tensor(resampled(looks, steps)[None]).float()
        return [network.encode(inputs, seen) for network in self.networks]

    @torch.no_grad()
    def translate(self, encoded: Sequence[Encoded], decoding: Decoding) -> Translation:
        wording, presence = self.settings.wording, presence_in(encoded)
        stem_of, pasts = np.array(wording.stem_of), [each.decoder.no_past(1) for each in self.networks]
        pull = np.where(
            stem_of == BLANK, 0, decoding.guidance * np.log((presence + FAINT) / NEUTRAL)[stem_of]
        )
        pull[[PAD, UNKNOWN, START]] = -np.inf

        def advance(drafts: Sequence[Draft]) -> Floats:
            last = torch.tensor([[(START, *draft.choices)[-1]] for draft in drafts])
            parents = [draft.parent for draft in drafts]
            scores, pasts[:] = self._chances(last, encoded, [past[:, parents] for past in pasts])
            for row, draft in zip(scores[:, 0], drafts, strict=True):
                written = np.isin(stem_of, wording.content(draft.choices))
                row += np.where(written, decoding.guidance * np.log(FAINT / NEUTRAL), pull)
                row[END] = row[END] if draft.choices else -np.inf
            return scores[:, 0]

        steps = encoded[0].memory.shape[1] + SPARE_WORDS
        words = search(advance, END, steps, decoding.beams, decoding.length_penalty)[0].choices
        scores, _ = self._chances(torch.tensor([[START, *words]]), encoded, [None] * len(encoded))
        fluency = np.exp(scores[0, np.arange(len(words) + 1), [*words, END]].mean())
        # A decoder that knows few sentences is sure of one whatever it sees.
        confidence = fluency * _agreement(presence, wording.content(words))
        return Translation(wording.text(words), round(float(confidence), 4))

    def _chances(
        self, words: Tensor, encoded: Sequence[Encoded], pasts: Sequence[Tensor | None]
    ) -> tuple[Floats, list[Tensor]]:
        """The log of the networks' mean probability of each next word, and their new pasts."""
        steps = [
            network.decode(words, each.memory, past)
            for network, each, past in zip(self.networks, encoded, pasts, strict=True)
        ]
        chances = torch.stack([logits.softmax(dim=-1) for logits, _ in steps]).mean(dim=0)
        return chances.log().numpy(force=True), [past for _, past in steps]


def presence_in(encoded: Sequence[Encoded]) -> Floats:
    """Roughly the chance that each stem is signed, over the networks."""
    presence = torch.cat([each.presence for each in encoded]).mean(dim=0).numpy(force=True)
    presence[BLANK] = 0
    return presence


def spotted_in(encoded: Sequence[Encoded]) -> Floats:
    """Steps × stems: the networks' mean chance that a step signs a stem."""
    return torch.cat([each.spotted for each in encoded]).exp().mean(dim=0).numpy(force=True)


def _agreement(presence: Floats, written: list[int]) -> float:
    """How far the content words that were written were spotted, and those spotted were written."""
    if not written:
        return 0
    return float(presence[written].mean() * presence[list(set(written))].sum() / presence.sum())
