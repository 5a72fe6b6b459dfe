"""`glossary/signs.tsv`: every sign that Signloom ships or can read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from signloom.core.errors import InputError
from signloom.core.paths import GLOSSARY
from signloom.core.tables import read_table
from signloom.glossary.names import plain_english

TABLE = GLOSSARY / "signs.tsv"
ORIGINS = ("fitted", "constructed", "")
COLUMNS = ("id", "gloss", "sense", "variant", "group", "english", "origin")


@dataclass(frozen=True)
class Entry:
    id: str
    gloss: str
    sense: str  # set where two signs share a gloss
    variant: int  # 1 is the default
    group: str  # shared by glosses that are one and the same sign, as MOM and MOTHER are
    english: tuple[str, ...]  # the dictionary meaning first
    origin: str  # "fitted", "constructed", or empty for a sign that is read but has no starter motion

    @property
    def name(self) -> str:
        return f"{self.gloss}({self.sense})" if self.sense else self.gloss


@cache
def inventory() -> Mapping[str, tuple[Entry, ...]]:
    """Each name's variants, the default first."""
    variants: dict[str, tuple[Entry, ...]] = {}
    for entry in sorted(map(_entry, read_table(TABLE, *COLUMNS)), key=lambda entry: entry.variant):
        variants[entry.name] = (*variants.get(entry.name, ()), entry)
    return variants


def listed_english(name: str) -> tuple[str, ...]:
    """A name's English, leaving aside what signers have said."""
    variants = inventory().get(name)
    return variants[0].english if variants else (plain_english(name),)


def same_sign_groups(glosses: Iterable[str]) -> list[str]:
    """For each gloss, a label that it shares with the glosses that are the same sign."""
    return [(inventory()[gloss][0].group if gloss in inventory() else "") or f"={gloss}" for gloss in glosses]


def _entry(row: dict[str, str]) -> Entry:
    variant, origin = row["variant"], row["origin"].lower()
    if not (row["id"] and row["gloss"] and variant.isdecimal() and origin in ORIGINS):
        raise InputError(
            f"In {TABLE}, the row {row['id'] or row['gloss']!r} needs an id, a gloss, a variant such as 1, "
            "and an origin that is fitted, constructed or empty."
        )
    english = tuple(" ".join(word.split()) for word in row["english"].split("|") if word.strip())
    return Entry(row["id"], row["gloss"], row["sense"], int(variant), row["group"], english, origin)
