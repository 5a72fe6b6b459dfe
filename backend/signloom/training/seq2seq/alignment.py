"""Which word of a sentence is which word of its translation.

IBM Model 1 is fitted in each direction, and a link is what the two agree on. Words that are spelled alike, or
stand at about the same place, are likelier partners.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import linear_sum_assignment

Weights = NDArray[Any]
Sentences = Sequence[Sequence[str]]
Links = list[tuple[int, int]]  # places in the source and in the target; no place is linked twice

ROUNDS = 5
LIKENESS = 20  # how many times likelier two words are when spelled the same
BY_CHANCE = 0.35  # the share of letter pairs that unrelated words may have in common, as "the" and BE do
DISTANCE = 2.0  # the log odds that are lost between a sentence's two ends
UNLINKED = 0.02  # the weight of a word's having no partner
SMOOTHING = 0.5  # keeps a rare word from claiming all its neighbours
SURE = 0.25  # the least agreement that makes a link
USUAL = 0.2  # the share of a word's uses in which it must have a partner for that to be no accident


class Aligned:
    def __init__(self, sources: Sentences, targets: Sentences) -> None:
        self.targets, self.links = targets, align(sources, targets)
        self.seen = Counter(word for words in sources for word in words)
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for source, target, links in zip(sources, targets, self.links, strict=True):
            for left, right in links:
                counts[source[left]][target[right]] += 1
        self.partners = dict(counts)  # how often each source word is linked to each target word

    def usual(self) -> dict[str, list[str]]:
        """Each source word's usual partners, commonest first."""
        return {
            word: [target for target, count in counts.most_common() if count >= USUAL * self.seen[word]]
            for word, counts in self.partners.items()
        }


def align(sources: Sentences, targets: Sentences) -> list[Links]:
    (source_ids, source_words), (target_ids, target_words) = _numbered(sources), _numbered(targets)
    shapes = [(len(source), len(target)) for source, target in zip(sources, targets, strict=True)]
    # A cell for each pair of words of a sentence: `rows` and `columns` number them through the whole corpus.
    heights, widths = np.array(shapes).T
    row_widths = np.repeat(widths, heights)
    rows = np.repeat(np.arange(len(source_ids)), row_widths)
    first_columns = np.repeat(np.cumsum(widths) - widths, heights) - (np.cumsum(row_widths) - row_widths)
    columns = np.arange(len(rows)) + first_columns[rows]
    kinds, cells = np.unique(source_ids[rows] * len(target_words) + target_ids[columns], return_inverse=True)
    left, right = np.divmod(kinds, len(target_words))
    dice = _likeness(source_words, target_words, left, right)
    likeness = 1 + LIKENESS * np.maximum(0, dice - BY_CHANCE) / (1 - BY_CHANCE)
    bias = likeness[cells] * np.exp(-DISTANCE * np.abs(_places(heights)[rows] - _places(widths)[columns]))
    forward = backward = np.full(len(kinds), 0.1)
    for _ in range(ROUNDS):
        ahead, back = _shares(forward[cells] * bias, columns), _shares(backward[cells] * bias, rows)
        forward = _shares(np.bincount(cells, ahead), left, SMOOTHING)
        backward = _shares(np.bincount(cells, back), right, SMOOTHING)
    tables = np.split(np.sqrt(ahead * back), np.cumsum(heights * widths)[:-1])
    return [matched(table.reshape(shape), SURE) for table, shape in zip(tables, shapes, strict=True)]


def matched(scores: Weights, least: float) -> Links:
    """The one-to-one links with the best total, of those that score over `least`."""
    rows, columns = linear_sum_assignment(np.where(scores > least, scores, 0), maximize=True)
    kept = scores[rows, columns] > least
    return list(zip(rows[kept].tolist(), columns[kept].tolist(), strict=True))


def _numbered(sentences: Sentences) -> tuple[NDArray[np.int64], list[str]]:
    ids: dict[str, int] = {}
    return np.array([ids.setdefault(word, len(ids)) for words in sentences for word in words]), list(ids)


def _places(lengths: NDArray[np.int64]) -> Weights:
    """Each word's place in its sentence, from 0 to 1."""
    starts = np.repeat(np.cumsum(lengths) - lengths, lengths)
    return (np.arange(len(starts)) - starts + 0.5) / np.repeat(lengths, lengths)


def _shares(weights: Weights, groups: NDArray[np.int64], rest: float = UNLINKED) -> Weights:
    return weights / (np.bincount(groups, weights) + rest)[groups]


def _likeness(
    sources: Sequence[str], targets: Sequence[str], left: NDArray[np.int64], right: NDArray[np.int64]
) -> Weights:
    """Dice's coefficient over the letter pairs of each `left` source word and `right` target word."""
    marked = [f" {word.lower()} " for word in (*sources, *targets)]
    bigrams = [sorted({word[at : at + 2] for at in range(len(word) - 1)}) for word in marked]
    sizes, ids = np.array(list(map(len, bigrams))), _numbered(bigrams)[0]
    table = sparse.csr_array((np.ones(len(ids), np.float32), ids, np.r_[0, np.cumsum(sizes)]))
    right = right + len(sources)
    return 2 * table[left].multiply(table[right]).sum(axis=1) / (sizes[left] + sizes[right])
