"""The glossary at one moment: what people have stored, lying over the starter signs."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from signloom.core.gloss import fold_accents
from signloom.glossary.inventory import Entry, inventory, listed_english
from signloom.glossary.names import english_key, is_name_sign, plain_english, typed_name
from signloom.glossary.records import RECORDED, Choice, Sign, Take
from signloom.glossary.search import Index

UNCHANGED = Sign()


@dataclass(frozen=True)
class Variant:
    """One way to sign a name: a starter sign's `entry`, or the `takes` under one label."""

    id: str
    entry: Entry | None = None
    takes: tuple[Take, ...] = ()
    hidden: bool = False

    @property
    def take(self) -> Take | None:
        """The one that is signed."""
        return self.takes[-1] if self.takes else None

    @property
    def origin(self) -> str:
        return self.entry.origin if self.entry else "recorded"

    @property
    def label(self) -> str:
        return "" if self.entry else self.id.removeprefix(RECORDED)


def variants_of(name: str, sign: Sign) -> list[Variant]:
    """Every variant, the default first and the hidden ones last."""
    variants = [
        Variant(entry.id, entry, hidden=entry.id in sign.hidden)
        for entry in inventory().get(name, ())
        if entry.origin
    ]
    variants += [
        Variant(RECORDED + label, takes=takes, hidden=RECORDED + label in sign.hidden)
        for label, takes in sign.recorded.items()
    ]
    return sorted(variants, key=lambda variant: (variant.hidden, variant.id != sign.default))


class Catalogue:
    """Never changes once it is handed out. Its look-ups take the same time however many signs it holds."""

    def __init__(self) -> None:
        self.signs: dict[str, Sign] = {}
        self.choices: dict[str, Choice] = {}
        self.starters = _starter_names()  # the inventory's names that can be signed
        self.longest_phrase = 1  # words, in the English of a choice, a taught sign or a name sign
        self._added: set[str] = set()  # the other names that can
        self._meanings: dict[tuple[bool, str], tuple[str, ...]] = {}  # by being a name sign, and English
        self._spellings = _starter_spellings()
        self._summaries: dict[str, dict[str, object]] = {}

    def changed(self, signs: Mapping[str, Sign], choices: Mapping[str, Choice | None]) -> "Catalogue":
        new = Catalogue()
        new.signs, new._added = self.signs | dict(signs), set(self._added)
        new._meanings, new._spellings = dict(self._meanings), self._spellings | _spellings(signs)
        new.choices = {
            english: choice for english, choice in {**self.choices, **choices}.items() if choice is not None
        }
        new.longest_phrase = max([self.longest_phrase, *(english.count(" ") + 1 for english in choices)])
        starters, listed = set(self.starters), inventory()
        for name, sign in signs.items():
            names = starters if name in listed else new._added
            signable = bool(sign.recorded) if not sign.hidden and name not in listed else new.variants(name)
            (names.add if signable else names.discard)(name)
            new._mean(name, self._taught_english(name), new._taught_english(name))
        new.starters = self.starters if starters == self.starters else frozenset(starters)
        return new

    def __contains__(self, name: object) -> bool:
        """Whether it can be signed without spelling."""
        return name in self.starters or name in self._added

    def __len__(self) -> int:
        return len(self.starters) + len(self._added)

    def variants(self, name: str) -> tuple[Variant, ...]:
        """Those that are not hidden, the default first."""
        every = variants_of(name, self.signs.get(name, UNCHANGED))
        return tuple(variant for variant in every if not variant.hidden)

    def english(self, name: str) -> tuple[str, ...]:
        given = self.signs.get(name, UNCHANGED).english
        if name in inventory():
            return tuple(dict.fromkeys(listed_english(name) + given))
        return given or listed_english(name)

    def provenance(self, name: str) -> dict[str, str | int]:
        """Where the default variant comes from, and how many there are. A spelled word has no origin."""
        variants = self.variants(name)
        return {"origin": variants[0].origin if variants else "", "variants": max(len(variants), 1)}

    def summary(self, name: str) -> dict[str, object]:
        """A sign's line in a list."""
        if name not in self._summaries:
            self._summaries[name] = {"name": name, "english": self.english(name), **self.provenance(name)}
        return self._summaries[name]

    def choice(self, english: str) -> Choice | None:
        """What a signer chose for a word or phrase. A choice of a sign that has since gone does not count."""
        choice = self.choices.get(english_key(english)) if self.choices else None
        return choice if choice is None or all(name in self for name in choice) else None

    def taught(self, english: str) -> str | None:
        """The recorded sign for an ordinary word or phrase."""
        return self._meant(english, name_sign=False)

    def name_sign(self, english: str) -> str | None:
        """The sign of the person with this name."""
        return self._meant(english, name_sign=True)

    def knows(self, name: str) -> bool:
        """Whether some sign has this name, or has it among its English."""
        return name in self or bool(self.index.exactly(plain_english(name)))

    def resolve(self, typed: str) -> str:
        """The name that someone means, who may leave out its apostrophes or differ in accents."""
        name = typed_name(typed)
        folded = fold_accents(name)
        known = (each for each in (name, folded) if each in self.signs or each in inventory())
        return next(known, self._spellings.get(folded, name))

    @cached_property
    def index(self) -> Index:
        return Index([*self.starters, *self._added], self.english)

    def _meant(self, english: str, name_sign: bool) -> str | None:
        if not self._meanings:
            return None
        key = english_key(english)
        names = self._meanings.get((name_sign, key), ())
        return min(names, key=lambda name: (english_key(name) != key, name), default=None)

    def _taught_english(self, name: str) -> Collection[str]:
        """A starter sign that is only recorded again keeps the meanings that the shipped tables give it."""
        if name not in self.signs or name not in self:
            return ()
        given = self.signs[name].english
        return {
            english_key(each) for each in (given if name in inventory() else (*given, plain_english(name)))
        }

    def _mean(self, name: str, before: Collection[str], after: Collection[str]) -> None:
        personal = is_name_sign(name)
        for english in before:
            names = self._meanings[personal, english]
            self._meanings[personal, english] = tuple(other for other in names if other != name)
        for english in after:
            self._meanings[personal, english] = (*self._meanings.get((personal, english), ()), name)
            self.longest_phrase = max(self.longest_phrase, english.count(" ") + 1)


@cache
def _starter_names() -> frozenset[str]:
    return frozenset(name for name, entries in inventory().items() if any(entry.origin for entry in entries))


@cache
def _starter_spellings() -> dict[str, str]:
    return _spellings(inventory())


def _spellings(names: Iterable[str]) -> dict[str, str]:
    """Names that have accents or apostrophes, by how they look without. WE'LL is not WELL."""
    return {
        spelling: name
        for name in names
        if "'" in name or not name.isascii()
        for spelling in (fold_accents(name), re.sub("'(?!LL|RE|D)", "", fold_accents(name)))
    }
