"""Sentences with their ASL plan: the grammar's, or where there is no parser, the shipped transformer's."""

import logging
from collections.abc import Sequence
from random import Random

from signloom.core.paths import MODELS
from signloom.language.planner import Planner
from signloom.language.words import Word
from signloom.training.grammar.clauses import Clause
from signloom.training.grammar.grammar import Analysis, analyse
from signloom.training.grammar.parse import INSTALL, Node, has_parser, parse
from signloom.training.recipes import Run

log = logging.getLogger(__name__)
SENTENCES_A_STEP = 500


def needed(sentences: list[list[Word]], run: Run) -> list[list[Word]]:
    """Parsing takes minutes, so a short trial gets only as many sentences as it can use."""
    count = (run.max_steps or run.recipe.schedule.steps) * SENTENCES_A_STEP
    return sentences if count >= len(sentences) else Random(0).sample(sentences, count)


def label(sentences: Sequence[Sequence[Word]]) -> list[Analysis]:
    if has_parser():
        return [analyse(nodes) for nodes in parse(sentences)]
    log.warning("The shipped glosser stands in for the grammar, which needs a parser: %s", INSTALL)
    planner = Planner(MODELS / "english-to-gloss")
    return [_unparsed(words, planner) for words in sentences]


def _unparsed(words: Sequence[Word], planner: Planner) -> Analysis:
    plan = planner.plan(words)
    nodes = [Node(index, word, word.key, word.key, "", "") for index, word in enumerate(words)]
    clause = Clause(
        nodes[0], [], next((face for face in plan.faces[plan.order[-1]] if face in ("wh", "yes-no")), None)
    )
    clause.slots["rest"] = [nodes[index] for index in plan.order]
    return Analysis(nodes, [clause], plan)
