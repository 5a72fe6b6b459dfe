"""New pairs made by replacing one word, with the text and its gloss kept in step."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from signloom.adapters.seq2seq.lexicon import Edit
from signloom.adapters.seq2seq.words import joined, split_words
from signloom.training.seq2seq.alignment import Aligned
from signloom.training.seq2seq.masked import MaskedModel
from signloom.training.seq2seq.pairs import Pair

Change = tuple[Pair, Pair]  # an original, and what was made from it


@dataclass(frozen=True)
class Slot:
    """A word of a pair's text, and the terms of its gloss that stand for it."""

    pair: Pair
    place: int
    term_places: tuple[int, ...]

    @property
    def word(self) -> str:
        return split_words(self.pair.text)[self.place]

    @property
    def term(self) -> str:
        return split_words(self.pair.gloss)[self.term_places[0]]

    def text_with(self, word: str) -> str:
        return _replaced(self.pair.text, (self.place,), word)

    def filled(self, word: str, term: str) -> Change:
        return self.pair, Pair(self.text_with(word), _replaced(self.pair.gloss, self.term_places, term))


class Replacer:
    def __init__(self, pairs: Sequence[Pair]) -> None:
        self._pairs = pairs
        texts, glosses = ([split_words(line) for line in side] for side in zip(*pairs, strict=True))
        aligned = Aligned(texts, glosses)
        self._seen = aligned.seen
        self.terms: dict[str, str] = {}  # each word's usual gloss, where the pairs leave little doubt of it
        for word, counts in aligned.partners.items():
            ((term, count),) = counts.most_common(1)
            if (
                word.isalnum()
                and 2 * count > self._seen[word]
                and (count > 1 or Edit.between(word.lower(), term))
            ):
                self.terms[word] = term
        self.slots = []
        for pair, words, gloss, its_links in zip(pairs, texts, glosses, aligned.links, strict=True):
            linked = {term_place for _, term_place in its_links}
            for place, term_place in its_links:
                if self.terms.get(words[place]) == (term := gloss[term_place]):
                    # A sign that is repeated for one word changes everywhere.
                    again = (at for at, other in enumerate(gloss) if other == term and at not in linked)
                    self.slots.append(Slot(pair, place, (term_place, *again)))

    def blanks(self, model: MaskedModel, known: int, new: int) -> Iterator[Change]:
        """Each slot's likeliest `known` words with their own gloss, and `new` ones glossed as its word is."""
        texts, alphabet = [slot.text_with(model.mask) for slot in self.slots], set("".join(self._seen))
        for slot, (listed, others) in zip(self.slots, model.fill(texts, list(self.terms)), strict=True):
            word, term = slot.word, slot.term
            for other in [other for other in listed if self.terms[other] != term][:known]:
                yield slot.filled(other, self.terms[other])
            if edit := Edit.between(word.lower(), term):
                others = [other for other in others if other not in self._seen and alphabet.issuperset(other)]
                fitting = [other for other in others if edit.applied(other.lower())]
                yield from (slot.filled(other, edit.applied(other.lower())) for other in fitting[:new])

    def synonyms(self, listed: Sequence[tuple[str, str]], each: int) -> Iterator[Change]:
        """The gloss stays. Synonyms are those `listed`, either way round, and words that share a gloss."""
        same: dict[str, list[str]] = defaultdict(list)
        for word, other in (*listed, *((other, word) for word, other in listed)):
            same[word.lower()].append(other)
        for pair in self._pairs:
            for place, word in enumerate(split_words(pair.text)):
                for other in same.get(word.lower(), [])[:each]:
                    written = other[:1].upper() + other[1:] if word.istitle() else other
                    yield pair, Pair(_replaced(pair.text, (place,), written), pair.gloss)
        sharing: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self.terms, key=self._seen.__getitem__):  # the rarest have most to gain
            sharing[self.terms[word]].append(word)
        for slot in self.slots:
            others = [other for other in sharing[slot.term] if other.lower() != slot.word.lower()]
            yield from (slot.filled(other, slot.term) for other in others[:each])


def _replaced(sentence: str, places: Sequence[int], new: str) -> str:
    return joined(new if place in places else word for place, word in enumerate(split_words(sentence)))
