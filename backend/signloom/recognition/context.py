"""The gloss language model: which sign is likely after which."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Floats

WEIGHT = 0.6  # it was counted from translated English, so it is not trusted in full
LONE_WEIGHT = 0.2  # a sign by itself is as likely to be looked up as said
UNSEEN, TAUGHT = 3, 40  # counts that are added to a trained label, and given to a taught one
BACKING = 30  # counts by which a label's successors lean on the commonness of all labels


class Context:
    def __init__(self, pairs: NDArray[np.integer], trained: int, labels: int) -> None:
        """`pairs` are rows of a label, the next and a count. Label number `trained` is a sentence's edge."""
        pairs = np.c_[np.where(pairs[:, :2] == trained, labels, pairs[:, :2]), pairs[:, 2]]
        self._edge, self._totals = labels, np.bincount(pairs[:, 0], pairs[:, 2], labels + 1)
        counts = self._totals + np.where(np.arange(labels + 1) < trained, UNSEEN, TAUGHT)
        self._common = counts / counts.sum()
        self._after: dict[int, dict[int, int]] = defaultdict(dict)
        for label, following, count in pairs.tolist():
            self._after[label][following] = count

    def chances(self, odds: Floats, candidates: Sequence[NDArray[np.intp]]) -> Floats:
        """Signs × labels: the probability of each candidate, given all the signs of its sentence.

        `odds` are against an unknown sign, which takes the chance that the candidates leave.
        """
        weight = WEIGHT if len(odds) > 1 else LONE_WEIGHT
        edge, even = np.array([self._edge]), np.mean(self._common**weight)
        # After each sign's candidates comes one more state: a sign that is not among them.
        rests = odds @ (self._common[:-1] ** weight / even) + 1
        own, steps = [], []
        for sign, (before, here) in enumerate(zip([edge, *candidates], [*candidates, edge], strict=True)):
            step = np.ones((len(before) + 1, len(here) + 1))
            step[:, :-1] = self._following(before, here) ** weight / even
            steps.append(step)
            if sign < len(odds):
                own.append(np.r_[odds[sign, here], max(rests[sign] - odds[sign, here] @ step[-1, :-1], 1)])
        forward, backward = [steps[0][0] * own[0]], [steps[-1][:, 0]]
        for step, each in zip(steps[1:-1], own[1:], strict=True):
            forward.append(forward[-1] / forward[-1].sum() @ step * each)
        for step, each in zip(steps[-2:0:-1], own[:0:-1], strict=True):
            backward.append(step @ (each * backward[-1] / backward[-1].sum()))
        chances = np.zeros_like(odds)
        for sign, (here, ahead, behind) in enumerate(zip(candidates, forward, backward[::-1], strict=True)):
            chances[sign, here] = (ahead * behind / (ahead @ behind))[:-1]
        return chances

    def _following(self, before: NDArray[np.intp], here: NDArray[np.intp]) -> NDArray[np.float64]:
        """(`before` and an unknown sign) × `here`: the chance of each after each."""
        rows = [*(self._after.get(label, {}) for label in before.tolist()), {}]
        counts = np.array([[row.get(label, 0) for label in here.tolist()] for row in rows])
        totals = np.r_[self._totals[before], 0][:, None]
        backing = BACKING + totals / 3
        return (counts + backing * self._common[here]) / (totals + backing)
