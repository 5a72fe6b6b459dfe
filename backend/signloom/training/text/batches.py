"""Batches of sentences of about one length, so that little work goes to padding."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

T = TypeVar("T")
NO_LABEL = -100  # what torch's losses pass over
PARTS = 3  # one length alone would make each step's gradient lean to short or long sentences


class Buckets(Generic[T]):
    def __init__(self, items: Sequence[T], length: Callable[[T], int]) -> None:
        self._items, self._length = sorted(items, key=length), length
        self._lengths = np.array([length(item) for item in self._items])
        self._words_before = np.cumsum(self._lengths)

    def draw(self, random: np.random.Generator, words: int) -> list[list[T]]:
        """About `words` words, in a part each of short, middling and long items."""
        shares = (np.arange(PARTS) + random.random(PARTS)) / PARTS
        parts = []
        for length in self._lengths[np.searchsorted(self._words_before, shares * self._words_before[-1])]:
            start, stop = np.searchsorted(self._lengths, [length, length + 1])
            count = min(max(1, words // PARTS // length), stop - start)
            parts.append([self._items[index] for index in random.integers(start, stop, count)])
        return parts


def padded(arrays: Sequence[NDArray[Any]], fill: int = 0) -> Tensor:
    """Arrays stacked, each filled out to the largest on every axis."""
    stacked = np.full(
        (len(arrays), *map(max, zip(*(array.shape for array in arrays), strict=True))), fill, arrays[0].dtype
    )
    for row, array in zip(stacked, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return torch.as_tensor(stacked)
