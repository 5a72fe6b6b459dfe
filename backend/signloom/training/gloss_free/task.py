"""Training a translator on sentences without glosses, or joining trained ones."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from signloom.adapters.gloss_free.ensemble import Decoding, Ensemble, Member, Settings
from signloom.adapters.gloss_free.network import GlossFreeNetwork
from signloom.adapters.gloss_free.wording import BLANK, Wording
from signloom.core.errors import InputError
from signloom.language.vocabulary import END, PAD, START
from signloom.training.ctc import ctc_of_scores
from signloom.training.gloss_free.batches import Batch, Real, Synthetic
from signloom.training.gloss_free.calibration import answers, calibrated, translations
from signloom.training.gloss_free.options import Options
from signloom.training.gloss_free.pretraining import Pretraining, pretrain
from signloom.training.gloss_free.sentences import sentences
from signloom.training.recipes import Run
from signloom.training.sampling import evenly
from signloom.training.text.batches import padded
from signloom.training.trainer import fit

CHECKED = 200  # val clips at most, at each check


class GlossFreeTask:
    def __init__(self, run: Run, options: Options) -> None:
        self._run, self._options, images = run, options, options.looks
        train, self._val = (
            sentences(run.corpus, options.data_set, split, images, run.out) for split in ("train", "val")
        )
        self._wording = Wording.of((each.text for each in train), options.vocabulary)
        if len(self._wording.stems) < 2:
            raise InputError(f"The sentences of {options.data_set} hold no content word.")
        self._real = Real(train, self._wording)
        self._synthetic = (
            Synthetic(run.corpus, options.signs, train, self._wording) if options.synthetic else None
        )
        member = Member(size=options.size, image_features=images.features if images else 0)
        torch.manual_seed(run.recipe.schedule.seed)
        self.network = GlossFreeNetwork(member.size, self._wording, member.image_features)
        self._alone = Ensemble(
            Settings(wording=self._wording, members=[member], images=images), [self.network]
        )

    def pretraining(self) -> Pretraining:
        return Pretraining(self.network, self._options, self._real, Real(self._val, self._wording))

    def loss(self, random: np.random.Generator) -> Tensor:
        batches = [self._real.draw(self._options.sentences, random)]
        batches += [self._synthetic.draw(self._options.synthetic, random)] if self._synthetic else []
        total = torch.stack([self._loss(batch, random) for batch in batches]).sum()
        return total / sum(len(words) + 1 for batch in batches for words in batch.words)

    def _loss(self, batch: Batch, random: np.random.Generator) -> Tensor:
        options, content = self._options, [self._wording.content(words) for words in batch.words]
        encoded = self.network.encode(*batch.inputs(options.augmentation, random))
        words = padded([np.array([START, *each, END]) for each in batch.words], PAD)
        writing = functional.cross_entropy(
            self.network.decode(words[:, :-1], encoded.memory)[0].flatten(0, 1),
            words[:, 1:].flatten(),
            ignore_index=PAD,
            reduction="sum",
            label_smoothing=options.smoothing,
        )
        aligned = self.network.aligning(encoded.memory).float().log_softmax(dim=-1)
        aligning = ctc_of_scores(aligned, [[stem - 1 for stem in each] for each in content])
        return (
            writing
            + options.ctc_weight * aligning
            + options.spotting_weight * _spotting(encoded.spotted, content)
        )

    def validate(self) -> dict[str, float]:
        checked = evenly(self._val, CHECKED)
        greedy = Decoding(guidance=self._options.guidance[0])
        scored = answers(checked, translations(self._alone, checked, greedy))
        return {"BLEU-4": scored.score("BLEU-4"), "chrF": scored.score("chrF")}

    def export(self) -> None:
        val = evenly(self._val, self._run.max_steps) if self._run.is_trial else self._val
        calibrated(self._alone, val, self._options).save(self._run.out)


def _spotting(spotted: Tensor, content: list[list[int]]) -> Tensor:
    """That each content word takes one step, wherever that is: signs do not come in the order of the words.

    This is known as aggregation cross-entropy.
    """
    _, steps, stems = spotted.shape
    counts = np.stack([np.bincount(np.array(each, int), minlength=stems) for each in content])
    counts[:, BLANK] = np.maximum(steps - counts.sum(axis=1), 0)
    wanted = torch.as_tensor(counts).float()
    return (torch.xlogy(wanted, wanted) - wanted * spotted.logsumexp(dim=1)).sum()


def _join(run: Run, options: Options) -> None:
    parts = [Ensemble.load(Path(folder)) for folder in options.ensemble]
    first, images = parts[0].settings, [each.settings.images for each in parts if each.settings.images]
    if any(each.settings.wording != first.wording for each in parts) or any(
        each != images[0] for each in images
    ):
        raise InputError("The runs of options.ensemble must share their data_set, vocabulary and any images.")
    members = [member for each in parts for member in each.settings.members]
    settings = Settings(wording=first.wording, members=members, images=images[0] if images else None)
    joined = Ensemble(settings, [network for each in parts for network in each.networks])
    val = sentences(run.corpus, options.data_set, "val", settings.images, run.out)
    calibrated(joined, val, options).save(run.out)


def train(run: Run) -> None:
    options = Options.model_validate(run.recipe.options)
    if options.ensemble:
        if run.leads:
            _join(run, options)
        return
    task = GlossFreeTask(run, options)
    if steps := options.pretraining_steps:
        pretrain(task.pretraining(), run, steps)
        if run.max_steps and run.max_steps < steps:
            return  # a resumed run must start from the finished pretraining
    fit(task, run)
