"""The gloss-English pairs that any writer learns from."""

from dataclasses import dataclass, replace
from random import Random

from signloom.core.gloss import Face
from signloom.language.words import Word, split_sentences
from signloom.training.gloss_to_english.examples import english_words, is_past
from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.pointing import neutralise
from signloom.training.grammar.variation import vary
from signloom.training.recipes import Run
from signloom.training.text.labelling import label, label_with_questions
from signloom.training.text.sentences import Pair, medasl, own_pairs

LONGEST = 17  # words
PAIR_REPEATS = 6
OWN_GLOSS = 0.6  # the share of a pair's draws that keep its gloss, which is soon known by heart
POINTED = 0.4  # the share of sentences whose "he" or "she" is a bare point
RUN_ON, SHORT = 0.025, 6  # a share of sources, made of two sentences of up to so many words


@dataclass(frozen=True)
class Source:
    """An English sentence, with its own gloss or with the grammar's, which varies at each draw."""

    analysis: Analysis
    words: list[str]
    is_past: bool
    pair: Pair | None = None
    before: "Source | None" = None  # a statement that runs on into this sentence; `words` has both

    def gloss(self, random: Random) -> tuple[list[str], list[Face]]:
        if self.pair and random.random() < OWN_GLOSS:
            return list(self.pair.gloss), list(self.pair.face)
        gloss, face = vary(self.analysis, random)
        return (self.before.gloss(random)[0] if self.before else []) + gloss, face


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
    sources, random = [], Random(0)
    for analysis in label_with_questions([words for words in sentences if len(words) <= LONGEST], run):
        if random.random() < POINTED:
            neutralise(analysis.nodes)
        sources.append(Source(analysis, english_words(analysis), is_past(analysis)))
    return labelled_pairs(run, "train") * PAIR_REPEATS + sources + _run_ons(sources, random)


def _run_ons(sources: list[Source], random: Random) -> list[Source]:
    """A recogniser marks no full stop, so the writer must find it: ME SICK NEED DOCTOR."""
    short = [source for source in sources if len(source.words) <= SHORT and not source.is_past]
    statements = [source for source in short if source.words[-1] == "."]
    count = min(len(statements), int(RUN_ON * len(sources)))
    return [
        replace(second, words=first.words + second.words, before=first)
        for first, second in zip(random.sample(statements, count), random.sample(short, count), strict=True)
    ]
