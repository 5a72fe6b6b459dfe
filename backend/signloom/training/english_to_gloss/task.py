"""Teaching the transformer the grammar's plans."""

from random import Random

import numpy as np
import torch
from torch import Tensor

from signloom.language.planner import NETWORK_FILE, decode, features
from signloom.language.vocabulary import UNKNOWN
from signloom.language.words import MAX_WORDS, split_sentences
from signloom.training.english_to_gloss.examples import as_typed, from_grammar, from_pair, joined
from signloom.training.english_to_gloss.losses import labels_of, plan_loss
from signloom.training.english_to_gloss.network import PlanNetwork
from signloom.training.export import export_network
from signloom.training.recipes import Run
from signloom.training.text.batches import NO_LABEL, Buckets, padded
from signloom.training.text.labelling import label, label_with_questions
from signloom.training.text.layers import Size
from signloom.training.text.sentences import commonest, own_pairs, tatoeba, training_sentences
from signloom.training.trainer import fit

PAIR_REPEATS = 4
JOINED_SHARE = 0.05
WORD_DROPOUT = 0.05  # of words past the commonest, so that the network can place a word it never saw
COMMONEST = 300
VALIDATION_SENTENCES = 600


class GlossTask:
    def __init__(self, run: Run) -> None:
        self.run, self.size = run, Size.model_validate(run.recipe.options)
        sentences = training_sentences(run.corpus, self.size.frames, "text/common-voice.tsv.gz")
        self.vocabulary = commonest(
            (word.text for words in sentences for word in words), self.size.vocabulary
        )
        checks = [split_sentences(text)[0][0] for text in tatoeba(run.corpus, "val")]
        checks = Random(0).sample(checks, min(len(checks), VALIDATION_SENTENCES))
        pairs = own_pairs("train")
        paired = [split_sentences(pair.english)[0][0] for pair in pairs]
        analyses = label([*checks, *paired]) + label_with_questions(sentences, run)
        self.checks = [from_grammar(analysis) for analysis in analyses[: len(checks)]]
        examples = [from_grammar(analysis) for analysis in analyses[len(checks) + len(pairs) :]]
        random = Random(0)
        examples += [joined(*random.sample(examples, 2)) for _ in range(int(JOINED_SHARE * len(examples)))]
        for analysis, pair in zip(analyses[len(checks) :], pairs, strict=False):
            examples += [from_pair(analysis, pair.gloss)] * PAIR_REPEATS
        fitting = [example for example in examples if len(example.words) <= MAX_WORDS]
        self.buckets = Buckets(fitting, lambda example: len(example.words))
        torch.manual_seed(run.recipe.schedule.seed)
        self.network = PlanNetwork(self.size, self.vocabulary)

    def loss(self, random: np.random.Generator) -> Tensor:
        typing, total = Random(int(random.integers(2**31))), torch.zeros(())
        for part in self.buckets.draw(random, self.size.batch_words):
            examples = [as_typed(example, typing) for example in part]
            inputs = padded([features(example.words, self.vocabulary) for example in examples])
            words = inputs[..., 0]
            words[(words > COMMONEST) & (torch.rand(words.shape) < WORD_DROPOUT)] = UNKNOWN
            total = total + plan_loss(self.network(inputs), padded(list(map(labels_of, examples)), NO_LABEL))
        return total / self.size.batch_words

    def validate(self) -> dict[str, float]:
        same_order = same_classes = 0.0
        for example in self.checks:
            scores = self.network(torch.as_tensor(features(example.words, self.vocabulary))[None])
            plan = decode(example.words, *(score[0].numpy(force=True) for score in scores))
            same_order += plan.order == example.plan.order
            same_classes += float(np.mean(np.array(plan.classes) == np.array(example.plan.classes)))
        return {"same order": same_order / len(self.checks), "same class": same_classes / len(self.checks)}

    def export(self) -> None:
        self.vocabulary.save(self.run.out)
        inputs = {"features": torch.as_tensor(features(self.checks[0].words, self.vocabulary))[None]}
        export_network(self.network, inputs, {"features": [1]}, self.run.out / NETWORK_FILE)


def train(run: Run) -> None:
    fit(GlossTask(run), run)
