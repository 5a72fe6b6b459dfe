"""The words and names that people are likely to spell."""

import re
from collections import Counter

from faker.providers.person.en_US import Provider as Americans

from signloom.training.corpus import Corpus

NAMES_SHARE = 0.5
FLATTENING = 0.4  # common words have signs, so they are spelled far less often than they are written


def word_list(corpus: Corpus) -> dict[str, float]:
    """Each word's chance, in alphabetical order."""
    texts = (
        row["text"] for name in ("tatoeba", "common-voice") for row in corpus.table(f"text/{name}.tsv.gz")
    )
    words = Counter(re.findall(r"\b[A-Z]{2,}\b(?!')", " ".join(texts).upper()))
    chances: dict[str, float] = {}
    for counts, share in (
        ({word: count for word, count in words.items() if count > 1}, 1 - NAMES_SHARE),
        (Americans.first_names, 0.75 * NAMES_SHARE),
        (Americans.last_names, 0.25 * NAMES_SHARE),
    ):
        total = sum(count**FLATTENING for count in counts.values())
        for word, count in counts.items():
            chances[word.upper()] = chances.get(word.upper(), 0) + share * count**FLATTENING / total
    return dict(sorted(chances.items()))
