"""Training the recogniser on WLASL's single signs and on sentences joined from them."""

import numpy as np
import torch
from pydantic import BaseModel, ConfigDict
from torch import Tensor
from torch.nn import functional

from signloom.recognition.features import FEATURES, features
from signloom.recognition.model import NETWORK_FILE, ROWS_FILE
from signloom.training.export import export_network
from signloom.training.recipes import Run
from signloom.training.recogniser.augmentation import augmented
from signloom.training.recogniser.calibration import calibrate
from signloom.training.recogniser.network import RecogniserNetwork, cosines
from signloom.training.recogniser.phonology import phonology
from signloom.training.recogniser.synthesis import Clips, Takes
from signloom.training.trainer import fit

SCALE = 20.0  # logits per unit of cosine
EMITTING = (0.25, 0.85)  # the part of a sign in which CTC may emit it, so that emissions also time the signs
NEVER = -30.0


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    splits: list[str] = ["train"]
    width: int = 256
    blocks: int = 2
    skip: float = 0.1  # chance that a clip skips a block
    dropout: float = 0.15
    margin: float = 0.1  # cosine
    augmentation: float = 1.0
    singles: int = 160  # signs per step
    joined: int = 96
    ctc_weight: float = 0.3
    phonology_weight: float = 1.0


class RecogniserTask:
    def __init__(self, run: Run) -> None:
        self.run, self.options = run, Options.model_validate(run.recipe.options)
        takes = run.corpus.wlasl(*self.options.splits)
        self.glosses = sorted({take.gloss for take in takes})
        self.takes = Takes(takes, self.glosses)
        strangers = [take for take in run.corpus.takes("asl-citizen") if take.split == "val"]
        self.strangers = Takes([take for take in strangers if take.gloss in self.glosses], self.glosses)
        self.properties = torch.from_numpy(phonology(run.corpus, self.glosses))
        self.classes = (self.properties.amax(dim=0).clamp(min=0) + 1).tolist()
        torch.manual_seed(run.recipe.schedule.seed)
        self.network = RecogniserNetwork(
            len(self.glosses), sum(self.classes), self.options.width, self.options.blocks, self.options.skip
        )

    def loss(self, random: np.random.Generator) -> Tensor:
        options, signs = self.options, int(random.integers(2, 7))
        batches = [self.takes.singles(options.singles // 2, random) for _ in range(2)]
        batches.append(self.takes.sentences(options.joined // signs, signs, random))
        labels = torch.cat([torch.from_numpy(clips.labels).flatten() for clips in batches])
        pooled, ctc = [], torch.zeros(())
        for clips in batches:
            motions = augmented(clips.motions, options.augmentation, random)
            embeddings, emits = self.network.encoder(torch.from_numpy(features(motions)))
            pooled.append(_pooled(embeddings, clips))
            ctc = ctc + self._ctc(embeddings, emits.float(), clips, labels.unique()) / len(labels)
        whole = functional.dropout(torch.cat(pooled), options.dropout)
        return (
            self._naming(whole, labels)
            + options.ctc_weight * ctc
            + options.phonology_weight * self._describing(whole, labels)
        )

    def _naming(self, whole: Tensor, labels: Tensor) -> Tensor:
        margins = self.options.margin * functional.one_hot(labels, len(self.glosses))
        logits = SCALE * (cosines(whole, self.network.rows.weight) - margins)
        return functional.cross_entropy(logits, labels, label_smoothing=0.1)

    def _describing(self, whole: Tensor, labels: Tensor) -> Tensor:
        logits = (SCALE * cosines(whole, self.network.side.weight)).split(self.classes, dim=1)
        losses = [
            functional.cross_entropy(scores, targets, reduction="sum", label_smoothing=0.1)
            for scores, targets in zip(logits, self.properties[labels].T, strict=True)
        ]
        return torch.stack(losses).mean() / len(labels)

    def _ctc(self, embeddings: Tensor, emits: Tensor, clips: Clips, rivals: Tensor) -> Tensor:
        """CTC among the step's own signs, which costs an eighth of CTC among all of them."""
        early, late = (1 - EMITTING[0], EMITTING[0]), (1 - EMITTING[1], EMITTING[1])
        starts, ends = (a * clips.edges[:, :-1] + b * clips.edges[:, 1:] for a, b in (early, late))
        barred = NEVER * (_overlaps(starts, ends, emits.shape[1]).sum(dim=1) < 0.45)
        signs = (SCALE * cosines(embeddings, self.network.rows(rivals)).float()).log_softmax(dim=-1)
        signs = signs + (functional.logsigmoid(emits) + barred)[..., None]
        scores = torch.cat([functional.logsigmoid(-emits)[..., None], signs], dim=-1).transpose(0, 1)
        targets = torch.searchsorted(rivals, torch.from_numpy(clips.labels)) + 1
        # torch's CTC gradient holds only for normalised scores, so the barred mass is counted apart.
        totals = scores.logsumexp(dim=-1, keepdim=True)
        lengths = torch.full((len(targets),), len(scores)), torch.full((len(targets),), targets.shape[1])
        return (
            functional.ctc_loss(scores - totals, targets, *lengths, reduction="sum", zero_infinity=True)
            - totals.sum()
        )

    def validate(self) -> dict[str, float]:
        random, ranks = np.random.default_rng(0), []
        for clips in (self.strangers.singles(50, random) for _ in range(60)):
            embeddings, _ = self.network.encoder(torch.from_numpy(features(clips.motions)))
            scores = cosines(_pooled(embeddings, clips), self.network.rows.weight)
            ranks.append((scores > scores.gather(1, torch.from_numpy(clips.labels))).sum(dim=1))
        return {f"top{k}": (torch.cat(ranks) < k).float().mean().item() for k in (1, 5)}

    def export(self) -> None:
        example = {"features": torch.zeros(2, 8, 2, FEATURES)}
        export_network(self.network.encoder, example, {"features": [0, 1]}, self.run.out / NETWORK_FILE)
        rows = functional.normalize(self.network.rows.weight.detach()).half().numpy()
        np.savez(self.run.out / ROWS_FILE, glosses=self.glosses, rows=rows)


def train(run: Run) -> None:
    fit(RecogniserTask(run), run)
    calibrate(run.out, run.corpus)


def _pooled(embeddings: Tensor, clips: Clips) -> Tensor:
    """One embedding per sign: the sum over its steps."""
    return (_overlaps(clips.edges[:, :-1], clips.edges[:, 1:], embeddings.shape[1]) @ embeddings).flatten(
        0, 1
    )


def _overlaps(starts: np.ndarray, ends: np.ndarray, steps: int) -> Tensor:
    """Clips × signs × steps: how much of each step lies in each span."""
    step = np.arange(steps)
    shares = np.minimum(ends[..., None], step + 1) - np.maximum(starts[..., None], step)
    return torch.from_numpy(shares.clip(0)).float()
