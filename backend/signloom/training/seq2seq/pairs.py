"""A table of text and gloss, split before anything is made from it."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from signloom.adapters.seq2seq.usage import rewritten
from signloom.core.errors import InputError, TooLargeError
from signloom.core.tables import read_table
from signloom.training.corpus import SPLITS, Corpus
from signloom.training.seq2seq.options import Options
from signloom.training.text.sentences import split_of

EVERY = 7  # with no `split` column, one text in so many is val and one is test
LONGEST = 200  # words


class Pair(NamedTuple):
    text: str
    gloss: str

    def facing(self, writes: str) -> tuple[str, str]:
        """The source and the target."""
        return (self.text, self.gloss) if writes == "gloss" else (self.gloss, self.text)


def find_table(name: str, corpus: Corpus, setting: str) -> Path:
    for path in (corpus.root / name, Path(name)):
        if path.is_file():
            return path
    raise InputError(f"There is no {name} in {corpus.root} or the current folder. Set {setting} to a table.")


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def read_pairs(options: Options, corpus: Corpus) -> dict[str, list[Pair]]:
    """The pairs of each split. A gzipped table is a corpus's, whose quotes are text."""
    path = find_table(options.pairs, corpus, "options.pairs")
    splits: dict[str, list[Pair]] = {split: [] for split in SPLITS.values()}
    for row in read_table(path, "text", "gloss", quoted=path.suffix != ".gz"):
        pair = Pair(tidy(row["text"]), rewritten(tidy(row["gloss"]), options.gloss_rewrites))
        if not (row["text"] and row["gloss"]):
            raise InputError(
                f'{path}: the row of "{" ".join(row.values()).strip():.60}" lacks a text or a gloss.'
            )
        if max(side.count(" ") for side in pair) >= LONGEST:
            raise TooLargeError(
                f'{path}: "{pair.text:.60}" has over {LONGEST} words. Give a sentence in each row.'
            )
        named = next((cell for column, cell in row.items() if column.lower() == "split"), None)
        if named is not None and named.lower() not in SPLITS:
            raise InputError(f'{path}: the split of "{pair.text:.60}" is "{named}". Use train, val or test.')
        if pair.gloss:
            splits[split_of(pair.text, EVERY) if named is None else SPLITS[named.lower()]].append(pair)
    if empty := [split for split in ("train", "val") if not splits[split]]:
        raise InputError(f"{path} has no {empty[0]} pairs. Add more, or name some in a column called split.")
    return splits
