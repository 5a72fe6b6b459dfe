"""The class of each word, as far as the choice of a sign depends on it."""

from signloom.language.plan import WordClass, is_tag
from signloom.language.tables import word_list
from signloom.training.grammar.parse import Node

BY_TAG: dict[str, WordClass] = {
    "NN": "noun",
    "VB": "verb",
    "JJ": "adjective",
    "RB": "adverb",
    "WR": "adverb",
    "PR": "pronoun",
    "WP": "pronoun",
    "DT": "determiner",
    "PD": "determiner",
    "WD": "determiner",
    "IN": "preposition",
    "TO": "preposition",
    "RP": "particle",
    "CC": "conjunction",
    "MD": "modal",
    "CD": "number",
}
DESTINATIONS = ("bed", "church", "class", "college", "school", "work")  # no verbs after "going to"
FIRST_YEAR, LAST_YEAR = 1100, 2099


def classify(node: Node, nodes: list[Node]) -> WordClass:
    if node.word.is_number:
        return _number_class(node, nodes)
    if node.key == "n't" and is_tag([other.word for other in nodes], node.index):
        return "tag"
    if node.tag.startswith("NNP") and node.word.text[0].isupper():
        return "name"
    if node.tag.startswith("VB"):
        return _verb_class(node, nodes)
    if node.tag == "PRP$" or (node.dep == "poss" and node.tag == "PRP"):
        return "possessive"
    if node.dep == "prt":
        return "particle"
    if node.dep == "mark":
        return "conjunction"
    if _means_one(node, nodes):
        return "number"
    if _tells_time(node, nodes):
        return "timing"
    if node.dep == "advmod" and node.head and node.head.index == node.index + 1 and _is_gradable(node.head):
        return "degree" if node.key in ("too", "so", "pretty", "quite", "that", "rather") else "adverb"
    return BY_TAG.get(node.tag[:2], "other")


def is_be(node: Node) -> bool:
    return node.lemma == "be" or node.key in ("'m", "'re") or (node.key == "'s" and node.tag == "VBZ")


def _is_gradable(node: Node) -> bool:
    return node.tag.startswith(("JJ", "RB", "VBN"))


def _verb_class(node: Node, nodes: list[Node]) -> WordClass:
    following = nodes[node.index + 1 : node.index + 3]
    to_verb = len(following) == 2 and following[0].key == "to" and following[0].dep == "aux"
    helpers = {child.key for child in node.find("aux")}
    if to_verb and node.key == "going":
        return "verb" if following[1].key in DESTINATIONS else "auxiliary"
    if to_verb and node.key == "used" and not node.find("auxpass"):
        return "auxiliary"
    if node.key == "hearing" and not node.find("dobj", "ccomp", "prep"):
        return "adjective"
    if (to_verb and (node.lemma == "have" or node.key == "got")) or (
        node.key == "like" and helpers & {"would", "'d"}
    ):
        return "modal"
    if is_be(node) and node.find("expl"):
        return "existential"
    return "auxiliary" if node.dep in ("aux", "auxpass") else "verb"


def _means_one(node: Node, nodes: list[Node]) -> bool:
    """The "an" of "for an hour" and "an hour ago"."""
    before, after = nodes[: node.index][-1:], nodes[node.index + 1 : node.index + 3]
    if node.key not in ("a", "an") or not after or after[0].key not in word_list("rates"):
        return False
    counting = ("for", "in", "about", "within", "than", "ago", "later")
    return any(other.key in counting for other in before + after[1:])


def _tells_time(node: Node, nodes: list[Node]) -> bool:
    if node.key == "just":
        return node.head is not None and node.head.tag in ("VBD", "VBN") and not is_be(node.head)
    if node.key in ("a", "an") and 0 < node.index < len(nodes) - 1:  # twice a day
        earlier, period = nodes[: node.index], nodes[node.index + 1]
        counted = any(other.tag == "CD" or other.key in ("once", "twice", "many") for other in earlier)
        return counted and earlier[-1].tag not in ("IN", "CC") and period.key in word_list("rates")
    return False


def _number_class(node: Node, nodes: list[Node]) -> WordClass:
    if not node.key.isdigit():
        return "number"
    before = [other.key for other in nodes[: node.index] if not is_be(other)][-1:]
    after = nodes[node.index + 1] if node.index + 1 < len(nodes) else None
    if after and after.key in ("am", "pm", "o'clock"):
        return "clock"
    if after and (after.lemma in word_list("units") or (after.tag == "NNS" and node.dep == "nummod")):
        return "number"
    if len(node.key) > 2 and word_list("digit-cues").intersection(before):
        return "digits"
    if FIRST_YEAR <= int(node.key) <= LAST_YEAR:
        return "year"
    hour = 1 <= int(node.key) <= 12 and node.dep != "nummod"
    return "clock" if hour and word_list("clock-cues").intersection(before) else "number"
