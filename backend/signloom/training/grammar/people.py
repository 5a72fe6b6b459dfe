"""Verbs whose object is a person, which could be mistaken for their subject."""

from functools import cache

from signloom.training.grammar.parse import Node
from signloom.training.text.frames import fillers


def acts_on_person(verb: Node) -> bool:
    """Such a verb keeps its subject before it: MOTHER HELP ME cannot stand for "I help mother"."""
    objects = verb.find("dobj", "dative")
    return any(
        (node.tag in ("PRP", "NNP") and node.key != "it") or node.lemma in _people() for node in objects
    )


@cache
def _people() -> frozenset[str]:
    return frozenset(word for slot in ("kin", "person", "job") for word in fillers()[slot])
