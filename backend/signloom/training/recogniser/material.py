"""All that the recogniser learns from, and each step's draw from it."""

from collections import Counter, defaultdict

import numpy as np

from signloom.recognition.labels import IDLE, SPELLED, label_of
from signloom.training.recipes import Run
from signloom.training.recogniser import synthesis
from signloom.training.recogniser.figure import NUMBERS, Figure
from signloom.training.recogniser.options import Options
from signloom.training.recogniser.real_hands import RealHands
from signloom.training.recogniser.reel import Integers, Reel, example_of
from signloom.training.recogniser.sequences import sequences
from signloom.training.recogniser.synthesis import Clips
from signloom.training.recogniser.takes import medasl_labels, withheld_signs, without_signers
from signloom.training.sampling import evenly
from signloom.training.speller.words import word_list

SEQUENCES_FILE = "glosses.txt"
SEQUENCES, FIGURE_SENTENCES = 30_000, 3500
FULL_AT_STEPS = 1000  # a shorter trial makes less
TRIAL_TAKES = 1000
SIGNS = range(2, 7)  # in a sentence
COPIES = {"fitted": 1, "constructed": 5, "number": 18, SPELLED: 800, IDLE: 700}  # of a sign, by the figure
PROLIFIC = 150  # takes that a signer needs for sentences in their style


class Material:
    def __init__(self, run: Run, options: Options) -> None:
        self._options, corpus, random = options, run.corpus, np.random.default_rng(0)
        share = min((run.max_steps or run.recipe.schedule.steps) / FULL_AT_STEPS + 0.02, 1)
        withheld = withheld_signs(corpus, options.withheld_signs)
        takes = [
            take
            for take in without_signers(corpus, options.splits, options.withheld_signers)
            if label_of(take.gloss) not in withheld
        ]
        figure = Figure(RealHands(corpus), list(word_list(corpus)), takes)
        made = sorted({*figure.entries, *NUMBERS, SPELLED, IDLE} - withheld)
        self.labels = sorted({*made, *(label_of(take.gloss) for take in takes)})
        self.sequences = sequences(corpus, round(share * SEQUENCES), run.out / SEQUENCES_FILE)
        known = set(self.labels)
        self._grammatical = {
            signs: [each for each in self.sequences if len(each) == signs and known.issuperset(each)]
            for signs in SIGNS
        }
        # Fitted signs come from every signer's takes, so a run that holds some signers out cannot use them.
        fitted = not options.withheld_signers
        if not fitted:
            figure.forget_fitted()
        real = Counter(label_of(take.gloss) for take in takes)
        copies = [
            label
            for label in filter(figure.knows, made)
            for copy in range(COPIES[_origin(label, figure)])
            if random.random() < share or not (copy or real[label])
        ]
        drawn = evenly(takes, TRIAL_TAKES) if run.is_trial else takes
        self.signs = Reel(
            [
                *(example_of(take, [label_of(take.gloss)]) for take in drawn),
                *(figure.single(label, random) for label in copies),
            ]
        )
        self._index_signs()
        self._performed = {
            signs: Reel(
                figure.sentence(labels, random)
                for _ in range(round(share * FIGURE_SENTENCES / len(SIGNS)))
                if all(map(figure.can_sign, labels := self._sequence(signs, random)))
            )
            for signs in SIGNS
        }
        spoken = [take for take in corpus.takes("medasl") if take.split in options.splits]
        self._real = Reel(example_of(take, medasl_labels(take)) for take in spoken)

    def draw(self, random: np.random.Generator) -> list[Clips]:
        options, (few, many) = self._options, random.choice(SIGNS, 2).tolist()
        chosen = np.array([self._one_signers(few, random) for _ in range(max(options.spliced // few, 1))])
        return [
            *(
                synthesis.singles(self.signs, self.signs.alike(options.singles // 2, random), random)
                for _ in range(2)
            ),
            synthesis.spliced(self.signs, chosen, random),
            synthesis.sentences(self._performed[many], max(options.performed // many, 1), random),
            synthesis.sentences(self._real, options.real_sentences, random),
        ]

    def _index_signs(self) -> None:
        self._by_label: dict[tuple[str, str | None], list[int]] = defaultdict(list)
        for place, ((label,), signer) in enumerate(zip(self.signs.labels, self.signs.signers, strict=True)):
            self._by_label[label, signer].append(place)
            self._by_label[label, None].append(place)
        counts = Counter(filter(None, self.signs.signers))
        prolific = min(PROLIFIC, max(counts.values()))
        self._by_signer = {
            signer: np.flatnonzero(self.signs.signers == signer)
            for signer, count in counts.items()
            if count >= prolific
        }
        self._styles = [signer for signer in self._by_signer for _ in range(counts[signer] // prolific)]

    def _sequence(self, signs: int, random: np.random.Generator) -> list[str]:
        """A grammatical one, with some of its signs swapped for any other so that rare ones are seen too."""
        found = self._grammatical[signs] or [[SPELLED] * signs]
        return [
            self.signs.labels[random.integers(len(self.signs))][0] if random.random() < 0.4 else label
            for label in found[random.integers(len(found))]
        ]

    def _one_signers(self, signs: int, random: np.random.Generator) -> Integers:
        """A sentence's takes, by one signer as far as they made its signs."""
        signer = self._styles[random.integers(len(self._styles))]
        chosen = random.choice(self._by_signer[signer], signs)
        for place, label in enumerate(self._sequence(signs, random)):
            borrowed = self._by_label.get((label, None)) if random.random() < 0.4 else None
            if takes := self._by_label.get((label, signer)) or borrowed:
                chosen[place] = takes[random.integers(len(takes))]
        return chosen


def _origin(label: str, figure: Figure) -> str:
    if label in (SPELLED, IDLE):
        return label
    return "number" if label in NUMBERS else min(entry.origin for entry in figure.entries[label])
