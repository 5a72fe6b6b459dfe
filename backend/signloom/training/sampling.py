"""Part of a data set, where all of it would take too long."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def evenly(items: Sequence[T], most: int | None) -> Sequence[T]:
    """No more than `most`, from all along the list."""
    return items[:: 1 + len(items) // most] if most and len(items) > most else items
