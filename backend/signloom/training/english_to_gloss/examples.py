"""Training examples: a sentence as someone might type it, with its plan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from signloom.language.plan import ADDRESSEE, Plan, may_omit
from signloom.language.words import Word
from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.terms import term
from signloom.training.text.frames import fillers

STOCK_NAMES = ("Tom", "Mary", "John")  # Tatoeba has little else
UNCASED, UNPUNCTUATED = 0.2, 0.2


@dataclass(frozen=True)
class Example:
    words: Sequence[Word]
    plan: Plan


def from_grammar(analysis: Analysis) -> Example:
    return Example([node.word for node in analysis.nodes], analysis.plan)


def from_pair(analysis: Analysis, gloss: Sequence[str]) -> Example:
    """The pair's own order and omissions where the network may write them, and otherwise the grammar's."""
    example = from_grammar(analysis)
    left, order = [node for node in analysis.nodes if not node.word.is_mark], []
    for part in (
        part for sign in gloss for part in sign.removeprefix("fs-").replace("DON'T", "NOT").split("-")
    ):
        names = ((node.key.upper(), term(node, analysis)) for node in left)
        node = next((node for node, known in zip(left, names, strict=True) if part in known), None)
        if node is None:
            return example
        left.remove(node)
        order.append(node.index)
    if not all(may_omit(example.words, node.index) for node in left) or not _is_unmarked(analysis, order):
        return example
    return replace(example, plan=replace(analysis.plan, order=tuple(order)))


def _is_unmarked(analysis: Analysis, order: Sequence[int]) -> bool:
    """Whether an order keeps subject, verb, object and question word as the grammar has them."""
    core = {
        node.index
        for clause in analysis.clauses
        for slot in ("subject", "helpers", "verb", "rest", "question")
        for node in clause.slots[slot]
        if node.index in order and node.index in analysis.plan.order
    }
    return [*filter(core.__contains__, order)] == [*filter(core.__contains__, analysis.plan.order)]


def joined(first: Example, second: Example) -> Example:
    """Two sentences run together, as in a hurried message."""
    shift, one, two = len(first.words), first.plan, second.plan
    words = [*first.words, *second.words]
    if first.words[-1].is_mark:
        words[shift - 1] = replace(words[shift - 1], text=",")
    if two.classes[0] != "name":
        words[shift] = replace(words[shift], text=words[shift].key)
    places = {ADDRESSEE: ADDRESSEE} | {place: place + shift for place in range(len(second.words))}
    order = one.order + tuple(place + shift for place in two.order)
    agents, targets = one.agents | _moved(two.agents, places), one.targets | _moved(two.targets, places)
    return Example(words, Plan(order, one.classes + two.classes, one.faces + two.faces, agents, targets))


def as_typed(example: Example, random: Random) -> Example:
    words = [
        replace(word, text=random.choice(fillers()["name"])) if word.text in STOCK_NAMES else word
        for word in example.words
    ]
    if random.random() < UNCASED:
        words = [Word(word.key, word.key, word.start) for word in words]
    if random.random() > UNPUNCTUATED:
        return Example(words, example.plan)
    plan, keeps_commas = example.plan, random.random() < 0.5
    kept = [
        place for place, word in enumerate(words) if not word.is_mark or (keeps_commas and word.text == ",")
    ]
    places = {ADDRESSEE: ADDRESSEE} | {place: index for index, place in enumerate(kept)}
    return Example(
        [words[place] for place in kept],
        Plan(
            tuple(places[place] for place in plan.order),
            tuple(plan.classes[place] for place in kept),
            tuple(plan.faces[place] for place in kept),
            _moved(plan.agents, places),
            _moved(plan.targets, places),
        ),
    )


def _moved(roles: dict[int, int], places: dict[int, int]) -> dict[int, int]:
    return {places[verb]: places[who] for verb, who in roles.items() if verb in places and who in places}
