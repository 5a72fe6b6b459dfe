"""A sample of the glosser's sense and synonym choices on held-out Tatoeba, for a person to read through.

Run it as `python -m signloom.training.english_to_gloss.choices CORPUS [SPLIT]`.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from signloom.core.gloss import Token
from signloom.glossary.glossary import Glossary
from signloom.language.glosser import Glosser
from signloom.language.lexicon import forms
from signloom.language.senses import is_grammar_word, senses
from signloom.training.corpus import Corpus
from signloom.training.text.sentences import tatoeba

SAMPLE = 200


def choices(texts: list[str]) -> Iterator[str]:
    glosser = Glosser(Glossary())
    for text in texts:
        signs: dict[str, dict[str, None]] = {}
        for token in filter(_was_chosen, glosser.gloss(text).tokens):
            signs.setdefault(token.source, {})[token.gloss] = None
        yield from (f"{source}\t{' '.join(glosses)}\t{text}" for source, glosses in signs.items())


def _was_chosen(token: Token) -> bool:
    """Whether a synonym stands in, or the word's sign depends on its sense. Grammar words do not count."""
    word = token.source.lower()
    rows = [sense for form, _, _ in forms(word, "verb") for sense in senses().get(form, ())]
    by_sense = any(sense.options and not sense.is_general for sense in rows) and not is_grammar_word(word)
    return token.kind == "sign" and (token.synonym or by_sense)


def main(corpus: str, split: str = "test") -> None:
    print(*Random(0).sample(list(choices(tatoeba(Corpus(Path(corpus)), split))), SAMPLE), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
