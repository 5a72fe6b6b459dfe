"""Batches of real sentences, and of synthetic ones that are joined from single signs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor

from signloom.adapters.gloss_free.ensemble import FEWEST_STEPS
from signloom.adapters.gloss_free.wording import BLANK, Wording
from signloom.core.animation import Floats
from signloom.core.errors import InputError
from signloom.core.gloss import canonical
from signloom.language.lexicon import Lexicon
from signloom.language.words import Word
from signloom.recognition.features import FRAMES_PER_STEP, STEP_RATE, features
from signloom.recognition.labels import label_of
from signloom.recognition.utterances import LONGEST_S
from signloom.training.corpus import WLASL, Corpus
from signloom.training.gloss_free.sentences import Sentence
from signloom.training.recogniser import synthesis
from signloom.training.recogniser.augmentation import augmented
from signloom.training.recogniser.reel import Reel, example_of

SPEEDS = (0.8, 1.25)  # times a sentence's own
SIGNS = range(3, 8)  # in a synthetic sequence


@dataclass(frozen=True)
class Batch:
    """Clips of like length, stretched to one number of frames, so that none is padded."""

    motions: Floats
    words: list[list[int]]
    looks: Floats | None = None

    def inputs(self, augmentation: float, random: np.random.Generator) -> tuple[Tensor, Tensor | None]:
        motions = augmented(self.motions, augmentation, random) if augmentation else self.motions
        return torch.as_tensor(features(motions)), None if self.looks is None else torch.as_tensor(self.looks)


class Real:
    def __init__(self, sentences: Sequence[Sentence], wording: Wording) -> None:
        self._reel, self._wording = Reel(each.example for each in sentences), wording
        self._sentences = {each.example.labels: each for each in sentences}

    def draw(self, count: int, random: np.random.Generator) -> Batch:
        reel = self._reel
        chosen = reel.alike(count, random)
        seconds = min(np.median(reel.seconds[chosen]) / random.uniform(*SPEEDS), LONGEST_S)
        steps = max(round(seconds * STEP_RATE), FEWEST_STEPS)
        where = synthesis.uneven(count, steps * FRAMES_PER_STEP, random)
        sentences = [self._sentences[reel.labels[each]] for each in chosen]
        batch = Batch(
            reel.at(chosen[:, None], where, reel.flips(chosen, random)[:, None]),
            [self._wording.encode(each.text) for each in sentences],
        )
        looks = [
            seen[(shares.clip(0, 0.999) * len(seen)).astype(int)]
            for each, shares in zip(sentences, where[:, ::FRAMES_PER_STEP], strict=True)
            if (seen := each.looks) is not None
        ]
        return replace(batch, looks=np.stack(looks)) if looks else batch


class Synthetic:
    """Content words in any order, each signed by a train take that is shortened to conversational timing.

    They link signs to words, and teach no grammar.
    """

    def __init__(self, corpus: Corpus, name: str, sentences: Sequence[Sentence], wording: Wording) -> None:
        takes = corpus.wlasl("train") if name == WLASL else corpus.takes(name, "train")
        counts = Counter(word for each in sentences for word in wording.encode(each.text))
        lexicon = Lexicon(frozenset(take.gloss for take in takes)) if name == WLASL else None
        signs = {
            word: _sign_for(wording.stems[wording.stem_of[word]], lexicon)
            for word in sorted(counts)
            if wording.stem_of[word] != BLANK
        }
        wanted = set(signs.values())
        examples = [example_of(take, [label]) for take in takes if (label := label_of(take.gloss)) in wanted]
        if not examples:
            raise InputError(f"{name} has no sign for any word of the sentences. Set options.synthetic=0.")
        self._reel, places = Reel(examples), defaultdict(list)
        for place, (label,) in enumerate(self._reel.labels):
            places[label].append(place)
        self._takes = {word: places[sign] for word, sign in signs.items() if sign in places}
        weights = np.sqrt([counts[word] for word in self._takes])
        self._chances = weights / weights.sum()

    def draw(self, count: int, random: np.random.Generator) -> Batch:
        words = random.choice(list(self._takes), (count, random.choice(SIGNS)), p=self._chances).tolist()
        chosen = np.array([[random.choice(self._takes[word]) for word in row] for row in words])
        return Batch(synthesis.spliced(self._reel, chosen, random).motions, words)


def _sign_for(stem: str, lexicon: Lexicon | None) -> str:
    """By the lexicon for ASL, and for another language by its spelling."""
    if not lexicon:
        return label_of(canonical(stem))
    signs = lexicon.choose([Word(stem, stem, 0)], 0, "other")
    return label_of(signs[0]) if len(signs) == 1 else ""
