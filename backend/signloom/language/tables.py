"""The plain tables of English in `glossary/english/`."""

from functools import cache

from signloom.core.paths import GLOSSARY
from signloom.core.tables import read_table

FOLDER = GLOSSARY / "english"


@cache
def rows(name: str, *columns: str) -> tuple[dict[str, str], ...]:
    return tuple(read_table(FOLDER / f"{name}.tsv", *columns))


def choices(cell: str) -> tuple[str, ...]:
    """The entries of a cell that lists several, as in `job|work`."""
    return tuple(choice.strip() for choice in cell.split("|") if choice.strip())


@cache
def word_list(*names: str) -> frozenset[str]:
    """The words of one or more of the lists in `word-lists.tsv`."""
    lists = {row["list"]: choices(row["words"]) for row in rows("word-lists", "list", "words")}
    return frozenset(word for name in names for word in lists[name])


@cache
def capitalised() -> dict[str, str]:
    """monday -> Monday, asl -> ASL."""
    return {word.lower(): word for word in word_list("capitalised")}
