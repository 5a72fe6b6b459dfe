"""The grammar's rules, put together."""

from dataclasses import dataclass
from typing import cast

from signloom.language.plan import Plan
from signloom.language.tables import word_list
from signloom.training.grammar.classes import classify
from signloom.training.grammar.clauses import ORDER, Clause, arrange
from signloom.training.grammar.marking import faces, roles
from signloom.training.grammar.omission import is_signed
from signloom.training.grammar.parse import Node
from signloom.training.grammar.repair import repair


@dataclass(frozen=True)
class Analysis:
    nodes: list[Node]
    clauses: list[Clause]
    plan: Plan


def analyse(nodes: list[Node]) -> Analysis:
    repair(nodes)
    classes = tuple(classify(node, nodes) for node in nodes)
    clauses = arrange(nodes)
    ordered = [node for clause in clauses for slot in ORDER for node in clause.slots[slot]]
    order = [
        node.index
        for node in _owners_first(_particles_joined(ordered))
        if is_signed(node, classes[node.index], nodes)
    ]
    # "So it is." has nothing else to sign.
    order = order or [node.index for node in nodes if not node.word.is_mark]
    return Analysis(nodes, clauses, Plan(tuple(order), classes, faces(nodes, clauses), *roles(nodes)))


def _particles_joined(ordered: list[Node]) -> list[Node]:
    """The "up" of "pick you up" goes with its verb, since the two may be one sign."""
    for node in [node for node in ordered if node.dep == "prt" and node.head]:
        ordered.remove(node)
        ordered.insert(ordered.index(cast(Node, node.head)) + 1, node)
    return ordered


def _owners_first(ordered: list[Node]) -> list[Node]:
    """ "The name of your school" is signed as "your school's name"."""
    for node in [node for node in ordered if node.lemma in word_list("attributes")]:
        owner = [word for child in node.find("prep") if child.key == "of" for word in child.subtree()]
        place = ordered.index(node)
        if owner and ordered[place + 1 : place + 1 + len(owner)] == owner and not node.find("amod", "poss"):
            ordered[place : place + 1 + len(owner)] = [*owner, node]
    return ordered
