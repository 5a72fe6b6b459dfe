"""The gloss-English pairs that any writer learns from."""

from dataclasses import dataclass
from random import Random

from signloom.core.gloss import Face
from signloom.language.words import Word, split_sentences
from signloom.training.gloss_to_english.examples import english_words, is_past
from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.variation import vary
from signloom.training.recipes import Run
from signloom.training.text.labelling import label, label_with_questions
from signloom.training.text.sentences import Pair, medasl, own_pairs

LONGEST = 17  # words
PAIR_REPEATS = 6
OWN_GLOSS = 0.6  # the share of a pair's draws that keep its gloss, which is soon known by heart


@dataclass(frozen=True)
class Source:
    """An English sentence, with its own gloss or with the grammar's, which varies at each draw."""

    analysis: Analysis
    words: list[str]
    is_past: bool
    pair: Pair | None = None

    def gloss(self, random: Random) -> tuple[list[str], list[Face]]:
        if self.pair and random.random() < OWN_GLOSS:
            return list(self.pair.gloss), list(self.pair.face)
        return vary(self.analysis, random)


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
    for analysis in label_with_questions([words for words in sentences if len(words) <= LONGEST], run):
        sources.append(Source(analysis, english_words(analysis), is_past(analysis)))
    return sources
