"""Each frame of a sign is an example of that sign."""

import math

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from signloom.adapters.rolling_frames.network import FrameNetwork
from signloom.training.recipes import Run
from signloom.training.rolling_frames.options import Options
from signloom.training.trainer import fit
from signloom.training.video.augmentation import varied
from signloom.training.video.resnets import on_pretrained_resnet
from signloom.training.video.task import VideoTask


class FrameTask(VideoTask):
    network: FrameNetwork

    def __init__(self, run: Run) -> None:
        self.options = Options.model_validate(run.recipe.options)
        super().__init__(run, self.options)
        self.network = on_pretrained_resnet(FrameNetwork, self.options, self.library.glosses)

    def loss(self, random: np.random.Generator) -> Tensor:
        options, frames, labels = self.options, [], []
        chosen = self.draw(math.ceil(options.batch / options.frames_per_video), random)
        for recording, footage in zip(chosen, self.library.footages(chosen), strict=True):
            learned = np.flatnonzero(~options.is_held_out(recording.clip, len(footage.times)))
            for frame in random.choice(learned, options.frames_per_video):
                frames.append(varied(footage.pictures[frame, None], options, random))
                labels.append(self.library.places[recording.gloss])
        logits = self.network(torch.cat(frames))
        return functional.cross_entropy(logits, torch.tensor(labels), label_smoothing=options.smoothing)


def train(run: Run) -> None:
    fit(FrameTask(run), run)
