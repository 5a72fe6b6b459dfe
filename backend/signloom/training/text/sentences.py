"""The sentences and pairs that the text models learn from and are scored on."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import cast

from signloom.core.gloss import Face, canonical
from signloom.core.tables import read_table
from signloom.language.vocabulary import Vocabulary, entry
from signloom.language.words import Word, split_sentences
from signloom.training.corpus import Corpus
from signloom.training.text.frames import DATA, framed_sentences


@dataclass(frozen=True)
class Pair:
    english: str
    gloss: tuple[str, ...]
    face: tuple[Face, ...] = ()


def split_of(text: str, every: int) -> str:
    """One text in `every` is test and one is val, by a hash that ignores case and punctuation."""
    return {0: "test", 1: "val"}.get(zlib.crc32(letters(text).encode()) % every, "train")


def letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def tatoeba(corpus: Corpus, split: str) -> list[str]:
    return [text for text, its_split in _tatoeba(corpus) if its_split == split]


@cache
def _tatoeba(corpus: Corpus) -> list[tuple[str, str]]:
    return [(row["text"], split_of(row["text"], 100)) for row in corpus.table("text/tatoeba.tsv.gz", "text")]


def own_pairs(split: str) -> list[Pair]:
    """The model-labelled pairs. The test split was written first, before the grammar."""
    if split == "test":
        return _pairs("held-out.tsv")
    held_out = {letters(pair.english) for pair in own_pairs("test")}
    pairs = [pair for pair in _pairs("pairs.tsv") if letters(pair.english) not in held_out]
    return [pair for pair in pairs if (split_of(pair.english, 6) == "val") == (split == "val")]


def _pairs(name: str) -> list[Pair]:
    return [
        Pair(row["english"], _glosses(row["gloss"]), cast(tuple[Face, ...], tuple(row["face"].split())))
        for row in read_table(DATA / name, "english", "gloss", "face")
    ]


def medasl(corpus: Corpus, split: str) -> list[Pair]:
    """Its glosses keep their punctuation, which marks its questions."""
    table = corpus.table("medasl/clips.tsv", "gloss", "text", "split")
    return list(
        dict.fromkeys(Pair(row["text"], _glosses(row["gloss"])) for row in table if row["split"] == split)
    )


def _glosses(line: str) -> tuple[str, ...]:
    return tuple(map(canonical, line.split()))


def instructions() -> list[str]:
    return [row["english"] for row in read_table(DATA / "instructions.tsv", "english")]


def unseen(texts: Iterable[str], corpus: Corpus) -> list[str]:
    """Those of `texts` that are in no test or validation set."""
    held_out = instructions()
    for split in ("val", "test"):
        held_out += tatoeba(corpus, split) + [
            pair.english for pair in own_pairs(split) + medasl(corpus, split)
        ]
    taken = set(map(letters, held_out))
    return [text for text in texts if letters(text) not in taken]


def training_sentences(corpus: Corpus, frames: int, *more: str) -> list[list[Word]]:
    """Tatoeba's train split, the framed sentences, and all of each table named in `more`."""
    texts = tatoeba(corpus, "train") + [row["text"] for name in more for row in corpus.table(name, "text")]
    return [
        words
        for text in unseen(texts + framed_sentences(frames), corpus)
        for words in split_sentences(text)[0]
    ]


def commonest(words: Iterable[str], size: int, *always: str) -> Vocabulary:
    counts = Counter(map(entry, words))
    return Vocabulary([*always, *(word for word, _ in counts.most_common(size))])
