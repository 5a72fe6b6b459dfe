"""The gloss-English pairs that any writer learns from."""

from dataclasses import dataclass
from random import Random

from signloom.core.gloss import Face
from signloom.language.words import Word, split_sentences
from signloom.training.gloss_to_english.examples import english_words, hides_past
from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.variation import vary
from signloom.training.recipes import Run
from signloom.training.text.labelling import label, needed
from signloom.training.text.sentences import Pair, medasl, own_pairs

LONGEST = 17  # words
PAIR_REPEATS = 5
QUESTION_REPEATS = 2  # of questions to the listener, which is most of what people first say to each other


@dataclass(frozen=True)
class Source:
    """An English sentence, with its own gloss or with the grammar's, which varies at each draw."""

    analysis: Analysis
    words: list[str]
    hides_past: bool
    pair: Pair | None = None

    def gloss(self, random: Random) -> tuple[list[str], list[Face]]:
        return (list(self.pair.gloss), list(self.pair.face)) if self.pair else vary(self.analysis, random)


def labelled_pairs(run: Run, split: str) -> list[Source]:
    pairs = own_pairs(split) + medasl(run.corpus, split)
    analyses = label(
        [[word for words in split_sentences(pair.english)[0] for word in words] for pair in pairs]
    )
    return [
        Source(analysis, english_words(analysis), False, pair)
        for analysis, pair in zip(analyses, pairs, strict=True)
    ]


def training_sources(run: Run, sentences: list[list[Word]]) -> list[Source]:
    sources = labelled_pairs(run, "train") * PAIR_REPEATS
    for analysis in label([words for words in needed(sentences, run) if len(words) <= LONGEST]):
        source = Source(analysis, english_words(analysis), hides_past(analysis))
        asks_you = source.words[-1] == "?" and ("you" in source.words or "your" in source.words)
        sources += [source] * (QUESTION_REPEATS if asks_you else 1)
    return sources
