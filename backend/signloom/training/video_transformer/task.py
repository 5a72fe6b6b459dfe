"""Fine-tuning on sampled frames of single signs."""

import numpy as np
import torch
from pydantic import NonNegativeInt, PositiveInt
from torch import Tensor
from torch.nn import functional

from signloom.adapters.video_transformer.network import Design, VideoTransformer, sample
from signloom.training.recipes import Run
from signloom.training.trainer import fit
from signloom.training.video.augmentation import varied
from signloom.training.video.options import VideoOptions
from signloom.training.video.task import VideoTask
from signloom.training.video_transformer.starting_weights import Architecture, pretrained_transformer


class Options(VideoOptions, Design):
    architecture: Architecture
    layers: PositiveInt | None = None  # those above are left off
    layers_trained: NonNegativeInt  # counted from the top. With all, the embeddings train too.


class TransformerTask(VideoTask):
    network: VideoTransformer

    def __init__(self, run: Run) -> None:
        self.options = options = Options.model_validate(run.recipe.options)
        super().__init__(run, options)
        self.network = pretrained_transformer(
            options.weights, options.architecture, options, options.layers, self.library.glosses
        )
        base = self.network.model.base_model
        if (frozen := len(base.encoder.layer) - options.layers_trained) > 0:
            for part in (base.embeddings, *base.encoder.layer[:frozen]):
                part.requires_grad_(False)
        for prefix in self.network.learning_rate_shares:
            self.network.learning_rate_shares[prefix] *= options.pretrained_rate

    def loss(self, random: np.random.Generator) -> Tensor:
        chosen, options = self.draw(self.options.batch, random), self.options
        clips = []
        for footage in self.library.footages(chosen):
            places = sample(len(footage.times), options, random.random(options.frames))
            clips.append(varied(footage.pictures[places], options, random))
        labels = torch.tensor([self.library.places[each.gloss] for each in chosen])
        return functional.cross_entropy(
            self.network(torch.stack(clips)), labels, label_smoothing=options.smoothing
        )


def train(run: Run) -> None:
    fit(TransformerTask(run), run)
