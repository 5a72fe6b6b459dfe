"""Which takes show the same sign."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from signloom.glossary.inventory import same_sign_groups
from signloom.signing.geometry import Array
from signloom.training.starter_signs.alignment import Metric, Pairs
from signloom.training.starter_signs.samples import Sample

UNRELATED_PAIRS = 20_000
FEWEST_TO_CALIBRATE = 25  # pairs
ALIKE_SHARE = 0.4  # of the pairs with one label, the closest are taken to be one sign


@dataclass(frozen=True)
class Agreement:
    samples: Sequence[Sample]
    metric: Metric
    unrelated: Array  # sorted distances between takes of different signs

    def between(self, members: Sequence[int]) -> Array:
        distances, upper = np.zeros((len(members), len(members))), np.triu_indices(len(members), 1)
        distances[upper] = self.metric.distances(np.array(members, np.intp)[np.stack(upper, 1)])
        return distances + distances.T

    def threshold(self, passing: float) -> float:
        """The distance that lets through this share of the pairs of different signs."""
        return float(np.quantile(self.unrelated, passing))

    def clusters(self, members: Sequence[int], threshold: float) -> list[list[int]]:
        """Average linkage."""
        distances, groups = self.between(members), [[index] for index in range(len(members))]
        np.fill_diagonal(distances, np.inf)
        while len(members) > 1 and distances.min() <= threshold:
            kept, merged = np.unravel_index(distances.argmin(), distances.shape)
            sizes = [len(groups[kept]), len(groups[merged])]
            distances[kept] = distances[:, kept] = np.average(distances[[kept, merged]], 0, sizes)
            distances[merged] = distances[:, merged] = np.inf
            groups[kept], groups[merged] = groups[kept] + groups[merged], []
        return [[members[index] for index in group] for group in groups if group]


def agreement_of(samples: Sequence[Sample], seed: int) -> Agreement:
    glosses = [sample.row["gloss"] for sample in samples]
    groups = np.array(same_sign_groups(glosses))
    labelled = _pairs_within(glosses)
    labelled = labelled[[samples[a].signer != samples[b].signer for a, b in labelled]]
    metric = Metric.plain(samples)
    metric = metric.learned(_closest(metric, labelled))
    alike = _closest(metric, labelled)
    samples = _calibrated(samples, metric, alike)
    metric = replace(Metric.plain(samples), projection=metric.projection).learned(alike)
    drawn = np.random.default_rng(seed).integers(len(samples), size=(UNRELATED_PAIRS, 2))
    unrelated = drawn[groups[drawn[:, 0]] != groups[drawn[:, 1]]]
    return Agreement(samples, metric, np.sort(metric.distances(unrelated)))


def _pairs_within(labels: Iterable[str]) -> Pairs:
    members = defaultdict(list)
    for index, label in enumerate(labels):
        members[label].append(index)
    return np.array([pair for indices in members.values() for pair in combinations(indices, 2)])


def _closest(metric: Metric, pairs: Pairs) -> Pairs:
    return pairs[metric.distances(pairs).argsort()[: int(ALIKE_SHARE * len(pairs)) + 1]]


def _calibrated(samples: Sequence[Sample], metric: Metric, alike: Pairs) -> list[Sample]:
    """Most takes have estimated shoulders, which err alike for one signer. Match them to measured ones."""
    guessed = np.array([sample.row.get("body") == "estimated" for sample in samples])
    signers = np.array([sample.signer for sample in samples])
    pairs = np.concatenate([alike, alike[:, ::-1]])
    pairs = pairs[guessed[pairs[:, 0]] & ~guessed[pairs[:, 1]]]
    calibrated = list(samples)
    for signer in np.unique(signers):
        if len(own := pairs[signers[pairs[:, 0]] == signer]) < FEWEST_TO_CALIBRATE:
            continue
        theirs, true = (side[..., :2].reshape(-1, 2) for side in metric.aligned(own))
        scale = float(np.sqrt(true.var(0).sum() / theirs.var(0).sum()))
        shift = np.append(np.median(true - scale * theirs, 0), np.float32(0))
        for index in np.flatnonzero(guessed & (signers == signer)).tolist():
            calibrated[index] = replace(samples[index], tracked=samples[index].tracked * scale + shift)
    return calibrated
