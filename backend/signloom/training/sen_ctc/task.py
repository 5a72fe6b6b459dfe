"""CTC on whole sentences, after the BiLSTM and also before it."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from signloom.adapters.sen_ctc.network import SenNetwork
from signloom.training.ctc import ctc_of_scores
from signloom.training.recipes import Run
from signloom.training.sen_ctc.options import Options
from signloom.training.sen_ctc.sentences import by_signer, fixed_sentences, setting_of
from signloom.training.trainer import fit
from signloom.training.video.augmentation import varied
from signloom.training.video.resnets import on_pretrained_resnet
from signloom.training.video.task import Sentence, VideoTask, gloss_of

TEMPERATURE = 8  # of the distillation
UNKNOWN = -1  # the gloss of a frame whose sentence is not aligned


class SenTask(VideoTask):
    network: SenNetwork
    mode = "sentence"

    def __init__(self, run: Run) -> None:
        self.options = Options.model_validate(run.recipe.options)
        super().__init__(run, self.options)
        self._signers = by_signer(self.recordings)
        if self.library.has_single_signs:
            self.options.drop_rest = True  # signs that are joined go without the rest around them
            self.checks = fixed_sentences(self.library.split("val"), self.options.joined_signs)
        self.network = on_pretrained_resnet(SenNetwork, self.options, self.library.glosses)

    def loss(self, random: np.random.Generator) -> Tensor:
        sentences = self._sentences(random)
        clips, aligned = zip(*(self._shown(each, random) for each in sentences), strict=True)
        parts = zip(self.network(list(clips)), sentences, aligned, strict=True)
        return torch.stack([self._loss(*logits, *truth) for logits, *truth in parts]).mean()

    def _sentences(self, random: np.random.Generator) -> list[Sentence]:
        sentences = [[first] for first in self.draw(self.options.batch, random)]
        for sentence in sentences if self.library.has_single_signs else ():
            others = self._signers[setting_of(sentence[0])]
            more = min(int(random.integers(self.options.joined_signs)), len(others) - 1)
            sentence += [others[place] for place in random.choice(len(others), more, replace=False)]
        return list(sentences)

    def _shown(self, sentence: Sentence, random: np.random.Generator) -> tuple[Tensor, NDArray[np.intp]]:
        """The frames, and the gloss that each belongs to."""
        frames, glosses = [], []
        for recording, footage in zip(sentence, self.library.footages(sentence), strict=True):
            frames.append(
                footage.pictures[rescaled(len(footage.times), self.options.temporal_scaling, random)]
            )
            glosses += [self.library.places.get(recording.gloss, UNKNOWN)] * len(frames[-1])
        return varied(np.concatenate(frames), self.options, random), np.array(glosses)

    def _loss(self, local: Tensor, whole: Tensor, sentence: Sentence, aligned: NDArray[np.intp]) -> Tensor:
        options, places = self.options, self.library.places
        target = [places[term] for term in gloss_of(sentence).split() if term in places]
        both = torch.stack([local, whole])
        loss = ctc_of_scores(both.log_softmax(dim=-1), [target, target])
        pupil, teacher = (both[..., 1:] / TEMPERATURE).log_softmax(dim=-1)
        apart = functional.kl_div(pupil, teacher.detach(), reduction="batchmean", log_target=True)
        steps = torch.as_tensor(aligned[:: options.frames_per_step]).expand(2, -1)
        naming = functional.cross_entropy(
            both[..., 1:].mT, steps, ignore_index=UNKNOWN, reduction="sum", label_smoothing=options.smoothing
        )
        return loss + options.distillation * TEMPERATURE**2 * apart + options.alignment * naming


def rescaled(length: int, scaling: float, random: np.random.Generator) -> NDArray[np.intp]:
    """The places of `length` frames in order, with some left out or some shown twice."""
    wanted = max(round(length * random.uniform(1 - scaling, 1 + scaling)), 1)
    return np.sort(np.resize(random.permutation(length), wanted))


def train(run: Run) -> None:
    fit(SenTask(run), run)
