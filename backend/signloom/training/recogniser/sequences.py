"""Grammatical gloss sequences, and the gloss language model that is counted from them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

from signloom.glossary.glossary import Glossary
from signloom.language.glosser import Glosser
from signloom.recognition.labels import label_of
from signloom.training.corpus import Corpus
from signloom.training.files import drafted
from signloom.training.text.sentences import tatoeba

NAMED_SHARE = 0.15  # kept of Tatoeba's sentences about Tom, which would make spelling seem commonest of all


def texts(corpus: Corpus, split: str, count: int) -> list[str]:
    random = Random(0)
    kept = [text for text in tatoeba(corpus, split) if "Tom" not in text or random.random() < NAMED_SHARE]
    return random.sample(kept, min(count, len(kept)))


def sequences(corpus: Corpus, count: int, cache: Path) -> list[list[str]]:
    """Tatoeba's train split as the shipped glosser writes it. `cache` spares a resumed run the work."""
    lines = cache.read_text("utf-8").splitlines() if cache.exists() else []
    if len(lines) < count:
        glosser = Glosser(Glossary())
        lines = [" ".join(glosser.gloss(text).gloss) for text in texts(corpus, "train", count)]
        with drafted(cache) as draft:
            draft.write_text("\n".join(lines), "utf-8")
    return [[label_of(term) for term in line.split()] for line in lines]


def counts(sequences: Iterable[Sequence[str]], labels: Sequence[str]) -> np.ndarray:
    """Rows of a label, the next one, and how often. The label past the last is a sentence's edge."""
    places, edge = {label: place for place, label in enumerate(labels)}, len(labels)
    pairs = Counter(
        pair
        for sequence in sequences
        for pair in pairwise([edge, *(places[label] for label in sequence if label in places), edge])
    )
    return np.array([(*pair, count) for pair, count in sorted(pairs.items())], np.int32)
