"""The grammar's rules, put together."""

from dataclasses import dataclass

from signloom.language.plan import Plan
from signloom.training.grammar.classes import classify
from signloom.training.grammar.clauses import ORDER, Clause, arrange
from signloom.training.grammar.marking import faces, roles
from signloom.training.grammar.omission import is_signed
from signloom.training.grammar.parse import Node


@dataclass(frozen=True)
class Analysis:
    nodes: list[Node]
    clauses: list[Clause]
    plan: Plan


def analyse(nodes: list[Node]) -> Analysis:
    classes = tuple(classify(node, nodes) for node in nodes)
    clauses = arrange(nodes)
    ordered = [node for clause in clauses for slot in ORDER for node in clause.slots[slot]]
    order = [node.index for node in ordered if is_signed(node, classes[node.index], nodes)]
    # "So it is." has nothing else to sign.
    order = order or [node.index for node in nodes if not node.word.is_mark]
    return Analysis(nodes, clauses, Plan(tuple(order), classes, faces(nodes, clauses), *roles(nodes)))
