"""Training the speller on the figure's fingerspelling, with the hands of photographs."""

import jiwer
import numpy as np
import torch
from pydantic import BaseModel, ConfigDict
from torch import Tensor

from signloom.core.animation import Floats
from signloom.recognition.features import FEATURES, FRAME_RATE
from signloom.recognition.labels import SPELLED
from signloom.recognition.motion import NOSE_POINT
from signloom.recognition.spelling import LETTERS, NETWORK_FILE, WORDS_FILE, hand_features, plainly
from signloom.signing.spelling import spell
from signloom.training.ctc import ctc_of_scores
from signloom.training.export import export_network
from signloom.training.recipes import Run
from signloom.training.recogniser.augmentation import augmented
from signloom.training.recogniser.figure import Figure, spelling_rate
from signloom.training.recogniser.real_hands import RealHands
from signloom.training.recogniser.synthesis import uneven
from signloom.training.speller.habits import with_habits
from signloom.training.speller.network import SpellerNetwork
from signloom.training.speller.words import word_list
from signloom.training.trainer import fit

RANDOM_SHARE = 0.6  # of the words that are random letters, so that the network itself knows no dictionary
LONGEST_S = 4.0
REALISM = ((0.1, 0.3, 1), (0, 1, 1.3))  # quantiles: some hands are the figure's own, and some are far from it
BLANK_COST = 0.4  # nats


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    width: int = 128
    words: int = 16  # in a step, each seen twice
    augmentation: float = 1.3


class SpellerTask:
    def __init__(self, run: Run) -> None:
        self.run, self.options = run, Options.model_validate(run.recipe.options)
        self.chances = word_list(run.corpus)
        self.words = list(self.chances)
        self.figure = Figure(RealHands(run.corpus), self.words)
        torch.manual_seed(run.recipe.schedule.seed)
        self.network = SpellerNetwork(self.options.width)

    def loss(self, random: np.random.Generator) -> Tensor:
        motions, words = self._batch(random)
        motions, words = np.concatenate([motions, motions]), words + words
        # The hand may be anywhere, as in a close-up that shows no body.
        motions[..., :2, :NOSE_POINT] += random.normal(0, 0.2, (len(words), 1, 1, 2, 1))
        drift = random.normal(0, 0.012, (*motions.shape[:2], 1, 2, 1)).cumsum(axis=1)
        motions[..., :2, :NOSE_POINT] += drift * random.random((len(words), 1, 1, 1, 1))
        motions[..., :NOSE_POINT] += random.normal(0, 0.002, motions[..., :NOSE_POINT].shape)
        inputs = hand_features(augmented(motions, self.options.augmentation, random, losing=False))
        scores = self.network(torch.as_tensor(inputs)).float().log_softmax(dim=-1)
        # A blank costs something, so that a held letter is given in all its frames and not in just one.
        costed = scores - BLANK_COST * (torch.arange(scores.shape[-1]) == 0)
        targets = [[LETTERS.index(letter) for letter in word] for word in words]
        return ctc_of_scores(costed, targets) / scores[..., 0].numel()

    def _batch(self, random: np.random.Generator) -> tuple[Floats, list[str]]:
        """Words of one length at one mean rate, each with some of its rise and fall."""
        rate = spelling_rate(random)
        length = int(random.integers(1, min(int(LONGEST_S * rate), 9) + 1))
        frames, words, motions = round((length / rate + 0.4) * FRAME_RATE), [], []
        for _ in range(self.options.words):
            words.append(self._word(length, random))
            spelled = with_habits(spell(words[-1], rate * random.uniform(0.85, 1.2)), random)
            example = self.figure.perform(
                [SPELLED], [spelled], random, np.interp(random.random(), *REALISM).item()
            )
            cut = np.minimum(random.uniform(0, 1.6, 2), 1)
            start, end = [0, 1] + cut * (example.strokes[0] - [0, 1])
            where = start + (end - start) * uneven(1, frames, random)[0].clip(0, 0.999)
            motions.append(example.motion[(where * len(example.motion)).astype(int)])
        return np.stack(motions), words

    def _word(self, length: int, random: np.random.Generator) -> str:
        letters = ""
        while len(letters) < length:
            if random.random() < RANDOM_SHARE:
                letters += "".join(
                    letter * (1 + (random.random() < 0.1)) for letter in random.choice([*LETTERS], length)
                )
            else:
                letters += self.words[random.integers(len(self.words))]
        return letters[:length]

    def validate(self) -> dict[str, float]:
        random, truth, heard = np.random.default_rng(0), list[str](), list[str]()
        for motions, words in (self._batch(random) for _ in range(12)):
            heard += map(plainly, self.network(torch.as_tensor(hand_features(motions))).numpy(force=True))
            truth += words
        return {"character_error": jiwer.cer(truth, heard)}

    def export(self) -> None:
        example = {"features": torch.zeros(1, 8, FEATURES)}
        export_network(self.network, example, {"features": [1]}, self.run.out / NETWORK_FILE)
        chances = np.array(list(self.chances.values()), np.float32)
        np.savez_compressed(self.run.out / WORDS_FILE, words=np.array(self.words, "S"), chances=chances)


def train(run: Run) -> None:
    fit(SpellerTask(run), run)
