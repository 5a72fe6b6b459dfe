"""Sentences with their ASL plan: the grammar's, or where there is no parser, the shipped transformer's."""

import gc
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from signloom.core.paths import MODELS
from signloom.language.planner import Planner
from signloom.language.words import Word, split_sentences
from signloom.training.grammar.clauses import Clause
from signloom.training.grammar.grammar import Analysis, analyse
from signloom.training.grammar.parse import INSTALL, Node, has_parser, parse
from signloom.training.recipes import Run
from signloom.training.text.asking import as_question
from signloom.training.text.sentences import unseen

log = logging.getLogger(__name__)
SENTENCES_A_STEP = 500


def _needed(sentences: list[list[Word]], run: Run) -> list[list[Word]]:
    """Parsing takes minutes, so a short trial gets only as many sentences as it can use."""
    count = (run.max_steps or run.recipe.schedule.steps) * SENTENCES_A_STEP
    return sentences if count >= len(sentences) else Random(0).sample(sentences, count)


def label(sentences: Sequence[Sequence[Word]]) -> list[Analysis]:
    if has_parser():
        with _uncollected():
            return [analyse(nodes) for nodes in parse(sentences)]
    log.warning("The shipped glosser stands in for the grammar, which needs a parser: %s", INSTALL)
    planner = Planner(MODELS / "english-to-gloss")
    return [_unparsed(words, planner) for words in sentences]


def label_with_questions(sentences: list[list[Word]], run: Run) -> list[Analysis]:
    """The sentences, and the questions to the listener that their statements turn into."""
    analyses, random = label(_needed(sentences, run)), Random(0)
    asked = unseen(filter(None, (as_question(analysis.nodes, random) for analysis in analyses)), run.corpus)
    return analyses + label([split_sentences(text)[0][0] for text in dict.fromkeys(asked)])


@contextmanager
def _uncollected() -> Iterator[None]:
    """Keeps the garbage collector from walking two million parsed words again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _unparsed(words: Sequence[Word], planner: Planner) -> Analysis:
    plan = planner.plan(words)
    nodes = [Node(index, word, word.key, word.key, "", "") for index, word in enumerate(words)]
    clause = Clause(
        nodes[0], [], next((face for face in plan.faces[plan.order[-1]] if face in ("wh", "yes-no")), None)
    )
    clause.slots["rest"] = [nodes[index] for index in plan.order]
    return Analysis(nodes, [clause], plan)
