"""Gloss in topic-comment order, with each verb after all that it governs: PAIN WORRY ME."""

from random import Random

from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.parse import Node
from signloom.training.grammar.people import acts_on_person

SUBJECTS = ("nsubj", "nsubjpass")
FRAME, NOUN_SUBJECT, COMPLEMENT, HEAD, HELPER, PRONOUN, TAIL = range(7)


def verb_last(analysis: Analysis, random: Random) -> tuple[list[Node], set[Node]]:
    """The words in signing order, and those after which the signer pauses."""
    pauses: set[Node] = set()

    def phrase(head: Node) -> list[Node]:
        rank = _verb_rank if head.tag.startswith(("VB", "MD", "JJ")) else _noun_rank
        parts = [(rank(child, head, random), phrase(child)) for child in head.children]
        pauses.update(words[-1] for place, words in parts if place < HEAD and len(words) > 1)
        return [
            word for _, words in sorted([*parts, (HEAD, [head])], key=lambda part: part[0]) for word in words
        ]

    ordered = [word for node in analysis.nodes if node.head is None for word in phrase(node)]
    asking = [node for clause in analysis.clauses for node in clause.slots["question"]]
    return [node for node in ordered if node not in asking] + asking, pauses


def _verb_rank(child: Node, verb: Node, random: Random) -> int:
    if child.dep in SUBJECTS:
        trails = child.tag == "PRP" and not acts_on_person(verb)
        return PRONOUN if trails and random.random() < 0.75 else NOUN_SUBJECT
    if child.dep in ("aux", "auxpass", "neg"):
        return HELPER if random.random() < 0.85 else COMPLEMENT
    if child.dep in ("conj", "cc", "prt", "punct") or child.key == "please":
        return HEAD + 1 if child.dep == "prt" else TAIL
    if child.dep in ("advcl", "prep", "npadvmod", "mark", "intj"):
        return FRAME if child.index < verb.index or random.random() < 0.6 else COMPLEMENT
    return COMPLEMENT if random.random() < 0.88 else HELPER


def _noun_rank(child: Node, head: Node, random: Random) -> int:
    """Words around a noun or a preposition mostly keep their side."""
    flips = {"amod": 0.3, "poss": 0.4, "det": 0.4, "prep": 0.5, "pobj": 0.5, "pcomp": 0.5}
    before = (child.index < head.index) != (random.random() < flips.get(child.dep, 0))
    return COMPLEMENT if before else TAIL
