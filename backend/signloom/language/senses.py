"""`words.tsv` and `phrases.tsv`: which sign an English word or phrase takes, in which use."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache

from signloom.core.errors import InputError
from signloom.core.gloss import canonical
from signloom.language.plan import WORD_CLASSES, WordClass
from signloom.language.tables import FOLDER, choices, rows, word_list

SPELL, GRAMMAR, PREPOSITION = "spell", "grammar", "preposition"
Signs = tuple[str, ...]


@dataclass(frozen=True)
class Sense:
    classes: tuple[str, ...]  # empty for any
    near: frozenset[str]  # one of these words must be close by; empty for no such need
    cell: str
    note: str

    @property
    def options(self) -> list[Signs]:
        return read_signs(self.cell)

    @property
    def is_general(self) -> bool:
        """Whether the row only offers a synonym, which a sign with the word's own label outranks."""
        return not (self.classes or self.near or not self.options or self.note == GRAMMAR)

    def fits(self, word_class: WordClass, around: Collection[str]) -> bool:
        return (not self.classes or word_class in self.classes) and (
            not self.near or not self.near.isdisjoint(around)
        )


def read_signs(cell: str) -> list[Signs]:
    """`NOT-YET|NOT YET` is two options, the second of two signs. `spell` is none; `SPELL` is a sign."""
    options = (option for option in choices(cell) if option not in (SPELL, SPELL.title()))
    return [tuple(map(canonical, option.split())) for option in options]


@cache
def senses() -> Mapping[str, list[Sense]]:
    """Each word's senses, in the table's order: the first that fits is meant."""
    found = defaultdict(list)
    for row in rows("words", "english", "class", "near", "signs", "note"):
        classes, near = choices(row["class"].lower()), frozenset(choices(row["near"].lower()))
        sense = Sense(classes, near, row["signs"], row["note"].lower())
        if unknown := set(sense.classes) - set(WORD_CLASSES):
            raise InputError(
                f"{FOLDER / 'words.tsv'}: {row['english']} has the class {min(unknown)}. "
                f"The classes are {', '.join(WORD_CLASSES)}."
            )
        for word in choices(row["english"].lower()):
            found[word].append(sense)
    return dict(found)


@cache
def phrases() -> Mapping[tuple[str, ...], dict[str, str]]:
    table = rows("phrases", "english", "signs", "note")
    return {tuple(phrase.split()): row for row in table for phrase in choices(row["english"].lower())}


def is_grammar_word(word: str) -> bool:
    """Pronouns, negations, modals and the like have their own signs, whatever the label."""
    return word in word_list("omissible") or any(sense.note == GRAMMAR for sense in senses().get(word, ()))
