"""What a network learns from scratch: its words and lexicon, and the choice that writes each target word."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from signloom.adapters.seq2seq.lexicon import Edit, Lexicon
from signloom.adapters.seq2seq.words import WordList
from signloom.core.animation import Floats
from signloom.language.vocabulary import END, SPECIAL, START, UNKNOWN, Ids
from signloom.training.seq2seq.alignment import Aligned, Sentences, matched
from signloom.training.seq2seq.options import Network

NEARNESS = 1e-3  # of two cues that could write a word, the nearer does


@dataclass(frozen=True)
class Example:
    features: Ids  # cues × 3
    priors: Floats  # cues × forms
    steps: Ids  # words × (the word before, its cue, the choice to make)


def learn_lexicon(aligned: Aligned, network: Network) -> Lexicon:
    if not (network.edits or network.readings):
        return Lexicon([], 0, {}, {}, [])
    linked = aligned.partners
    # An edit is counted once for each word that it fits: a common word's own is one of its readings.
    edits = Counter(filter(None, (Edit.between(word, target) for word in linked for target in linked[word])))
    return Lexicon(
        [edit for edit, words in edits.most_common(network.edits) if words > 1],
        network.readings,
        dict(aligned.seen),
        {word: dict(counts.most_common()) for word, counts in linked.items()},
        [word for word, count in _counted(aligned.targets).items() if count > 1],
    )


class Labeller:
    def __init__(self, sources: Sentences, targets: Sentences, lexicon: Lexicon, network: Network) -> None:
        target_words, source_words = (
            [
                word
                for word, count in _counted(side).most_common(network.vocabulary)
                if count >= network.rarest
            ]
            for side in (targets, sources)
        )
        # The words that may be added come first, so that a word's choice is also its row.
        self.added, self.words = WordList(target_words).words, WordList(target_words + source_words)
        self.lexicon = lexicon

    def example(self, source: Sequence[str], target: Sequence[str], learned: bool) -> Example:
        """`learned` says whether the lexicon counted this pair."""
        entries = [self.lexicon.entry(word) for word in source]
        places: dict[str, list[int]] = {word: [] for word in target}
        for place, word in enumerate(target):
            places[word].append(place)
        scores = np.zeros((len(source), len(target)))
        for cue, entry in enumerate(entries[1:], 1):
            for word in entry.places.keys() & places.keys():
                form = entry.places[word]
                share = (max(0, entry.counts[form] - learned) + entry.guesses[form]) / (entry.seen + 1)
                for place in places[word]:
                    scores[cue, place] = share * (
                        1 - NEARNESS * (cue / len(source) - place / len(target)) ** 2
                    )
        copies = {place: (cue, entries[cue].places[target[place]]) for cue, place in matched(scores, 0)}
        steps, before = [], (START, 0)
        for place, word in enumerate(target):
            (cue, form), row = copies.get(place, (0, 0)), self.words.index(word)
            added = row if len(SPECIAL) <= row < len(self.added) else UNKNOWN
            steps.append((*before, len(self.added) + cue * self.lexicon.forms + form if cue else added))
            before = row, cue
        written = dict(copies.values())
        priors = [entry.priors(learned, written.get(cue)) for cue, entry in enumerate(entries)]
        return Example(self.words.features(source), np.array(priors), np.array([*steps, (*before, END)]))


def _counted(sentences: Sentences) -> Counter[str]:
    return Counter(word for words in sentences for word in words)
