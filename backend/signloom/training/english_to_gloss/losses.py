"""A plan as labels for each word, and how far the network's scores are from them."""

from itertools import pairwise

import numpy as np
from torch import Tensor
from torch.nn import functional

from signloom.adapters.layers import MASKED
from signloom.language.plan import FACES, WORD_CLASSES
from signloom.language.tables import word_list
from signloom.language.vocabulary import Ids
from signloom.training.english_to_gloss.examples import Example
from signloom.training.text.batches import NO_LABEL

SIGNED, CLASS, RANK, NEXT, AGENT, TARGET, FACE = range(7)  # columns of a word's labels; the faces come last


def labels_of(example: Example) -> Ids:
    plan = example.plan
    labels = np.full((1 + len(example.words), FACE + len(FACES)), NO_LABEL)
    labels[1:, SIGNED] = 0
    labels[1:, CLASS] = [WORD_CLASSES.index(word_class) for word_class in plan.classes]
    labels[1:, FACE:] = [[face in faces for face in FACES] for faces in plan.faces]
    rows = [place + 1 for place in plan.order]
    labels[rows, SIGNED], labels[rows, RANK] = 1, range(len(rows))
    for row, following in pairwise([0, *rows]):
        labels[row, NEXT] = following
    for place in plan.order:
        if (
            place in plan.agents
            or place in plan.targets
            or example.words[place].key in word_list("directional")
        ):
            labels[place + 1, AGENT : TARGET + 1] = (
                plan.agents.get(place, place) + 1,
                plan.targets.get(place, place) + 1,
            )
    return labels


def plan_loss(scores: tuple[Tensor, ...], labels: Tensor) -> Tensor:
    signed, classes, faces, links = scores
    known, kept, ranks = labels[..., SIGNED] >= 0, labels[..., SIGNED] == 1, labels[..., RANK]
    earlier = kept[:, :, None] & (ranks[:, :, None] < ranks[:, None, :])
    margins = (links[:, 1] - links[:, 1].transpose(1, 2)) * earlier
    follows = links[:, 0] + MASKED * ~kept[:, None]
    choices = ((classes, CLASS), (follows, NEXT), (links[:, 2], AGENT), (links[:, 3], TARGET))
    answers = ((signed[known], kept[known]), (faces[kept], labels[..., FACE:][kept]))
    total = (functional.softplus(-margins) * earlier).sum() * 4 / max(4, labels.shape[1])
    for logits, column in choices:
        total += functional.cross_entropy(
            logits.flatten(0, 1), labels[..., column].flatten(), reduction="sum"
        )
    for logits, truth in answers:
        total += functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="sum")
    return total
