"""The live glossary: recorded signs lying over the starter signs."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING

from signloom.core.animation import Animation
from signloom.core.gloss import canonical
from signloom.glossary.inventory import inventory

if TYPE_CHECKING:
    from signloom.glossary.store import Store


@dataclass(frozen=True)
class Word:
    name: str
    english: tuple[str, ...]
    origin: str  # "recorded", "fitted" or "constructed"; empty for a spelled word or a number
    variants: int


@cache
def starter_names() -> frozenset[str]:
    return frozenset(name for name, variants in inventory().items() if variants[0].origin)


class Glossary:
    """Names are in canonical form. Each call sees what any process has published by then."""

    def __init__(self, store: "Store | None" = None) -> None:
        self.store = store

    def recorded(self) -> dict[str, int]:
        """Each published name and the id of its newest take. A take never changes, so the id is a cache key."""
        return self.store.published() if self.store else {}

    def take(self, take_id: int) -> Animation:
        """A take as it was recorded."""
        assert self.store
        return self.store.take(take_id)

    def names(self) -> frozenset[str]:
        """Everything that can be signed without spelling."""
        return starter_names().union(self.recorded())

    def search(self, query: str) -> list[str]:
        """The names whose gloss or English holds `query`, exact and leading matches first."""
        gloss, words = canonical(query).upper(), query.strip().casefold()
        found = [
            name
            for name in self.names()
            if gloss in name.upper() or any(words in word.casefold() for word in self.english(name))
        ]
        return sorted(
            found, key=lambda name: (name.upper() != gloss, not name.upper().startswith(gloss), name)
        )

    def describe(self, names: Iterable[str]) -> list[Word]:
        recorded, words = self.recorded(), []
        for name in names:
            starters = [entry.origin for entry in inventory().get(name, ()) if entry.origin]
            origin = "recorded" if name in recorded else next(iter(starters), "")
            words.append(Word(name, self.english(name), origin, max(len(starters), 1)))
        return words

    def near(self, name: str) -> list[str]:
        return get_close_matches(name, self.names(), n=5)

    @staticmethod
    def english(name: str) -> tuple[str, ...]:
        variants = inventory().get(name)
        return variants[0].english if variants else (name.partition("(")[0].replace("-", " ").lower(),)
