"""The tables of signs that are built from a description."""

from collections.abc import Mapping
from functools import cache

from signloom.core.paths import GLOSSARY
from signloom.core.tables import read_table
from signloom.signing.motion import Motion
from signloom.signing.notation import Description, construct


@cache
def descriptions(table: str) -> Mapping[str, Description]:
    """The rows of `glossary/<table>.tsv`, by each of the names that they list."""
    rows = read_table(GLOSSARY / f"{table}.tsv", "name", "strong", "weak", "movement")
    return {name: Description.of(row) for row in rows for name in row["name"].split()}


@cache
def constructed(name: str) -> Motion:
    return construct(descriptions("constructed")[name])
