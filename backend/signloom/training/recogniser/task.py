"""Training the recogniser on single signs, on sentences made from them, and on MedASL's real sentences."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from signloom.core.paths import RECIPE_FILE
from signloom.recognition.features import FEATURES, features
from signloom.recognition.labels import label_of
from signloom.recognition.model import NETWORK_FILE, ROWS_FILE, SCALE
from signloom.recognition.vocabulary import describe
from signloom.training.devices import device
from signloom.training.export import export_network
from signloom.training.recipes import CHECKPOINT_FILE, Run, read_recipe
from signloom.training.recogniser import losses, synthesis
from signloom.training.recogniser.augmentation import augmented
from signloom.training.recogniser.calibration import calibrate
from signloom.training.recogniser.material import Material
from signloom.training.recogniser.network import RecogniserNetwork, cosines
from signloom.training.recogniser.options import Options
from signloom.training.recogniser.phonology import Phonology
from signloom.training.recogniser.reel import Reel, example_of
from signloom.training.recogniser.sequences import counts
from signloom.training.trainer import fit, load

TRIAL_STRANGERS = 40


class RecogniserTask:
    def __init__(self, run: Run) -> None:
        self.run, self.options = run, Options.model_validate(run.recipe.options)
        self.material = Material(run, self.options)
        self.places = {label: place for place, label in enumerate(self.material.labels)}
        self.strangers = Reel(
            example_of(take, [label_of(take.gloss)])
            for take in run.corpus.takes("asl-citizen", "val")
            if label_of(take.gloss) in self.places
        )
        self.phonology = Phonology(run.corpus, self.material.labels)
        self.teachers = [self._teacher(Path(folder)) for folder in self.options.teachers]
        torch.manual_seed(run.recipe.schedule.seed)
        self.network = self._network(self.options)

    def loss(self, random: np.random.Generator) -> Tensor:
        options, batches = self.options, self.material.draw(random)
        present = {label for clips in batches for labels in clips.labels for label in labels}
        # CTC runs among the step's own signs, which costs an eighth of CTC among all of them.
        rivals = {label: place for place, label in enumerate(sorted(present & self.places.keys()))}
        among = torch.tensor([self.places[label] for label in rivals])
        timing, signs, labels, advice = torch.zeros(()), [], [], []
        for clips in batches:
            inputs = torch.as_tensor(features(augmented(clips.motions, options.augmentation, random)))
            embeddings, marks = self.network.encoder(inputs)
            emits, starts = marks.float().unbind(dim=-1)
            targets = [[rivals.get(label, len(rivals)) for label in each] for each in clips.labels]
            logits = SCALE * self.network.likeness(embeddings, among)
            timing = timing + options.ctc_weight * losses.ctc(logits, emits, targets, clips.edges)
            if clips.edges is not None:
                timing = timing + options.cut_weight * losses.cutting(starts, clips.edges)
                signs.append(losses.pooled(embeddings, clips.edges))
                labels += [self.places[label] for each in clips.labels for label in each]
                advice += [self._advice(inputs, clips.edges)] if self.teachers else []
        whole = functional.dropout(torch.cat(signs), options.dropout)
        allowed, sizes = torch.as_tensor(self.phonology.allowed[labels]), self.phonology.sizes.tolist()
        described = losses.describing(
            SCALE * cosines(whole, self.network.side.weight).float(), allowed, sizes
        )
        named = self._naming(whole, torch.tensor(labels), advice)
        return named + (timing + options.phonology_weight * described) / len(labels)

    def _naming(self, whole: Tensor, labels: Tensor, advice: list[Tensor]) -> Tensor:
        logits = SCALE * self.network.likeness(whole)
        margins = torch.zeros_like(logits).scatter_(1, labels[:, None], SCALE * self.options.margin)
        loss = functional.cross_entropy(logits - margins, labels, label_smoothing=losses.SMOOTHING)
        return (loss + functional.cross_entropy(logits, torch.cat(advice))) / 2 if advice else loss

    @torch.no_grad()
    def _advice(self, inputs: Tensor, edges: np.ndarray) -> Tensor:
        answers = [each.likeness(losses.pooled(each.encoder(inputs)[0], edges)) for each in self.teachers]
        return (SCALE * torch.stack(answers).mean(dim=0)).softmax(dim=1)

    def _network(self, options: Options) -> RecogniserNetwork:
        return RecogniserNetwork(len(self.places), int(self.phonology.sizes.sum()), options)

    def _teacher(self, folder: Path) -> RecogniserNetwork:
        teacher = self._network(Options.model_validate(read_recipe(folder / RECIPE_FILE).options))
        teacher.load_state_dict(load(folder / CHECKPOINT_FILE)["network"])
        return teacher.to(device()).eval()

    def validate(self) -> dict[str, float]:
        embeddings, labels = self._embedded(self.strangers, 4)
        scores = self.network.likeness(embeddings)
        ranks = (scores > scores.gather(1, labels[:, None])).sum(dim=1)
        return {f"top{k}": (ranks < k).float().mean().item() for k in (1, 5)}

    @torch.no_grad()
    def export(self) -> None:
        example = {"features": torch.zeros(2, 8, 2, FEATURES)}
        export_network(self.network.encoder, example, {"features": [0, 1]}, self.run.out / NETWORK_FILE)
        rows, classes = (
            functional.normalize(each, dim=-1) for each in (self.network.variants(), self.network.side.weight)
        )
        embeddings, labels = self._embedded(self.material.signs, 1)
        # Takes that are nearest to one row are one variant. Their mean shows how that variant is made.
        variants = labels + len(self.places) * (rows[:, labels] * embeddings).sum(dim=-1).argmax(dim=0)
        used, variants = variants.unique(return_inverse=True)
        means = functional.normalize(
            torch.zeros(len(used), rows.shape[-1]).index_add(0, variants, embeddings)
        )
        np.savez_compressed(
            self.run.out / ROWS_FILE,
            labels=self.material.labels,
            rows=rows.half().numpy(),
            classes=classes.half().numpy(),
            class_counts=self.phonology.sizes,
            listed=np.c_[self.phonology.owners, self.phonology.descriptions].astype(np.int16),
            observed=np.c_[
                used % len(self.places), describe(means.numpy(), classes.numpy(), self.phonology.sizes)
            ].astype(np.int16),
            pairs=counts(self.material.sequences, self.material.labels),
        )
        calibrate(self.run.out, self.run.corpus, TRIAL_STRANGERS if self.run.is_trial else None)

    def _embedded(self, reel: Reel, passes: int) -> tuple[Tensor, Tensor]:
        """Unit embeddings of all the single signs on a reel, and their labels."""
        random, embeddings, labels = np.random.default_rng(0), [], []
        for chosen in np.array_split(np.arange(len(reel)), len(reel) // 64 + 1) * passes:
            clips = synthesis.singles(reel, chosen, random)
            embeddings.append(self.network.encoder(torch.as_tensor(features(clips.motions)))[0].sum(dim=1))
            labels += [self.places[label] for (label,) in clips.labels]
        return functional.normalize(torch.cat(embeddings)), torch.tensor(labels)


def train(run: Run) -> None:
    fit(RecogniserTask(run), run)
