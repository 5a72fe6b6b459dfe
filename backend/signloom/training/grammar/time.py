"""Time phrases and conditions, which ASL signs first."""

from signloom.language.tables import word_list
from signloom.training.grammar.classes import is_be
from signloom.training.grammar.parse import Node

POINTERS = ("this", "next", "last", "every", "each", "tomorrow", "yesterday", "that")


def names_a_time(node: Node) -> bool:
    return bool({node.key, node.lemma, node.key.removesuffix("s")} & word_list("days", "periods"))


def is_condition(node: Node) -> bool:
    """Whether a node heads a clause such as "if it rains" or "when I was young"."""
    if node.dep != "advcl":
        return False
    first = next((other.key for other in node.subtree() if other.key not in ("even", "only")), "")
    return first in word_list("condition-words")


def time_phrases(verb: Node) -> list[Node]:
    """The heads of the phrases that say when `verb` happens. A dose's "every 4 hours" is not one."""
    if is_be(verb) and len(verb.find("acomp", "attr", "prep", "advmod", "npadvmod")) < 2:
        return []  # "The party is tomorrow": the time is the news
    words = verb.subtree()
    if sum(node.word.is_number for node in words) > 1 and any(node.key in ("and", "or") for node in words):
        return []  # "3 pills today and 2 tomorrow": each time stays with its amount
    measured = {node.index + 1 for node in words if node.lemma in word_list("units") and node.find("nummod")}
    found = [child for child in verb.children if _says_when(child)]
    found = [phrase for phrase in found if not _is_measured(phrase.subtree()[0], measured)]
    return found + [phrase for child in verb.find("xcomp", "acomp") for phrase in time_phrases(child)]


def _is_measured(first: Node, after_units: set[int]) -> bool:
    """As in "1 hour before bed", which must stay in one piece."""
    return first.key in word_list("sequence-words") and first.index in after_units


def _says_when(node: Node) -> bool:
    below = node.subtree()
    if any(other.key in word_list("negations", "question-words") for other in below):
        return False
    if node.dep in ("npadvmod", "advmod"):
        pointed = any(child.key in POINTERS or names_a_time(child) for child in node.children)
        dated = node.lemma in word_list("days") or (names_a_time(node) and pointed)
        return dated and (node.key == "ago" or not any(other.word.is_number for other in below))
    if node.dep == "advcl":
        return below[0].key in word_list("sequence-words")
    if node.dep != "prep" or not (objects := node.find("pobj", "pcomp")):
        return False
    if any(other.word.is_number for other in below):
        return node.key == "in" and len(below) == 2 and len(objects[0].key) == len("1999")
    sequence = node.key in word_list("sequence-words") and objects[0].tag != "PRP"
    meal = node.key == "for" and objects[0].key in word_list("meals")
    return sequence or meal or (node.key in ("in", "on", "at") and names_a_time(objects[0]))
