"""A point shows no gender, so the writer learns it from sentences about "he" or "she" retold with "they"."""

from dataclasses import replace

from signloom.language.cues import POINT
from signloom.training.grammar.parse import Node

NEUTRAL = {"he": "they", "she": "they", "him": "them", "her": "them", "his": "their"}
UNTELLABLE = ("they", "them", "their", "himself", "herself", "hers")
PLURAL = {"is": "are", "'s": "are", "was": "were", "has": "have", "does": "do"}


def neutralise(nodes: list[Node]) -> None:
    """ "She loves her job" becomes "They love their job". Each changed pronoun gets the lemma `POINT`."""
    pronouns = [node for node in nodes if node.key in NEUTRAL]
    if any(node.key in UNTELLABLE for node in nodes):
        return
    for pronoun in pronouns:
        if pronoun.key in ("he", "she") and pronoun.head:
            for verb in (
                pronoun.head,
                *(verb for verb in pronoun.head.find("conj") if not verb.find("nsubj")),
            ):
                _agree(next(iter(verb.find("aux", "auxpass")), verb))
        _rename(pronoun, "their" if pronoun.tag == "PRP$" else NEUTRAL[pronoun.key])
        pronoun.lemma = POINT


def _agree(verb: Node) -> None:
    if verb.key == "'s" and verb.dep == "aux" and verb.head and verb.head.tag == "VBN":
        _rename(verb, "have")
    elif verb.key in PLURAL or verb.tag == "VBZ":
        _rename(verb, PLURAL.get(verb.key, verb.lemma))


def _rename(node: Node, key: str) -> None:
    node.key, node.word = key, replace(node.word, text=key)
