"""Which word of a sentence each sign came from, since a model that writes freely does not say.

A word counts as signed only where a sign can be traced to it, so a doubtful word is listed as omitted.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from signloom.adapters.seq2seq.words import denies
from signloom.core.gloss import SPELLED_PREFIX, Glossing, Token, canonical, fold_accents
from signloom.language.cues import bare
from signloom.language.inflection import bases
from signloom.language.numerals import number_tokens
from signloom.language.words import split_sentences

PIECE = re.compile(r"(?:(?<!\w)-)?\d+(?:[.:/]\d+)*|[^\W\d_]+|\S")
MEANT = "%&@"  # punctuation that stands for a word
AROUND = "\"'“”‘’«»()[]{},;:!?،؛؟…"
Terms = Callable[[str], Iterable[str]]  # the other terms that a word, in lower case, is known to be signed as


def traced(sentence: str, tokens: Sequence[Token], terms: Terms) -> Glossing:
    """The tokens with their sources, and the words that none came from. One sign serves one word."""
    words = [word.lstrip(AROUND).rstrip(AROUND + ".") for word in sentence.split()]
    left = {place: word for place, word in enumerate(words) if _pieces(word)}
    holders: dict[str, list[int]] = defaultdict(list)  # of each piece that no word has claimed
    for at, token in enumerate(tokens):
        for piece in _pieces_of_gloss(token.gloss):
            holders[piece].append(at)
    sources: dict[int, list[int]] = defaultdict(list)
    for loosely in (False, True):  # so that "mom" cannot take the sign of "mother"
        for place, word in list(left.items()):
            for pieces in _other_forms(word, terms) if loosely else [_pieces(word)]:
                if pieces and all(len(holders[piece]) >= pieces.count(piece) for piece in pieces):
                    for at in {holders[piece].pop(0) for piece in pieces}:
                        sources[at].append(place)
                    del left[place]
                    break
    signed = (
        replace(token, source=" ".join(words[place] for place in sorted(sources[at])))
        for at, token in enumerate(tokens)
    )
    return Glossing(tuple(signed), tuple(left.values()))


def _other_forms(word: str, terms: Terms) -> Iterator[list[str]]:
    key = unicodedata.normalize("NFKC", word).replace("’", "'").lower()
    glosses = [*bases(key, "s", "ing", "past", "participle"), key.removesuffix("'s"), *terms(key)]
    sentences, unreadable = split_sentences(word)
    if not unreadable:  # short forms in full, and numbers in digits
        glosses.append(" ".join(part.key.replace("n't", "not") for parts in sentences for part in parts))
    if re.fullmatch(r"\d[\d./-]*", key):  # a date or a phone number is signed in parts
        glosses.append(" ".join(token.gloss for token in number_tokens(key, "number")))
    return (_pieces_of_gloss(gloss) for gloss in glosses if denies(gloss) == denies(key))


def _pieces_of_gloss(gloss: str) -> list[str]:
    names = (bare(canonical(term)).removeprefix(SPELLED_PREFIX) for term in gloss.split())
    return _pieces(" ".join(names))


def _pieces(text: str) -> list[str]:
    """Its runs of letters, its numbers and its symbols, without case, accents or apostrophes."""
    found = PIECE.findall(re.sub(r"['’]|(?<=\d),(?=\d{3})", "", fold_accents(text).casefold()))
    return [each for each in found if each in MEANT or unicodedata.category(each[-1])[0] in "LNS"]
