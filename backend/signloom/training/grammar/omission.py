"""The English words that ASL does not sign."""

from signloom.language.plan import WordClass, may_omit
from signloom.language.tables import word_list
from signloom.training.grammar.classes import is_be
from signloom.training.grammar.parse import Node
from signloom.training.grammar.time import names_a_time

ALWAYS = ("the", "ever", "would", "'d", "um", "uh", "oh", "s")


def is_signed(node: Node, word_class: WordClass, nodes: list[Node]) -> bool:
    if node.word.is_mark:
        return False
    if word_class in ("name", "timing", "existential", "degree", "number"):
        return True
    if not may_omit([other.word for other in nodes], node.index):
        return True
    if node.key in ALWAYS or node.tag in ("POS", "EX"):
        return False
    if node.key in ("do", "does", "did") and _opens_question(node, nodes):
        return False
    if (node.key in ("will", "'ll", "shall") and word_class == "modal") or (
        node.key == "going" and word_class == "auxiliary"
    ):
        return not any(other.key in word_list("future-words") for other in nodes)
    if node.tag.startswith("VB"):
        return _verb_is_signed(node, word_class, nodes)
    if word_class == "preposition" or node.key in ("to", "of"):
        return _preposition_is_signed(node, nodes)
    return _small_word_is_signed(node, nodes)


def _opens_question(node: Node, nodes: list[Node]) -> bool:
    before = nodes[node.index - 1].key if node.index else ","
    return nodes[-1].key == "?" and (before == "," or before in ("where", "when", "why", "how"))


def is_negated(verb: Node) -> bool:
    return any(child.key in word_list("negations") for child in verb.children)


def _verb_is_signed(node: Node, word_class: WordClass, nodes: list[Node]) -> bool:
    keys = [other.key for other in nodes]
    if node.key == "been" and keys[node.index + 1 : node.index + 2] == ["to"] and word_class == "verb":
        return True  # GO
    if node.key == "got":  # "have got" is HAVE
        return word_class == "modal" or not any(child.lemma in ("have", "'ve") for child in node.find("aux"))
    if node.key == "doing":
        return not any(child.key == "how" for child in node.children)
    if node.key == "let":
        return keys[node.index + 1 : node.index + 2] != ["us"] or nodes[node.index + 1].word.typed == "us"
    if node.dep in ("aux", "auxpass") and node.head:
        return node.key in ("have", "has", "had", "'ve") and _perfect_is_signed(node.head, keys)
    return not is_be(node) or (node.key == "be" and node.dep == "xcomp" and bool(node.find("attr")))  # BECOME


def _perfect_is_signed(verb: Node, keys: list[str]) -> bool:
    """FINISH marks a completed act: not a state, an act still going on, or one that never happened."""
    following = keys[verb.index + 1 : verb.index + 2]
    if verb.key == "got":
        return following != ["to"]
    lasting = {"since", "always", "long", "just", "already", "never"}.intersection(keys)
    unreal = any(child.tag == "MD" for child in verb.children)
    once = "ever" in keys or (verb.key == "been" and following == ["to"])
    state = verb.lemma in word_list("states") and not once
    return verb.tag == "VBN" and not (lasting or unreal or state or is_negated(verb))


def _preposition_is_signed(node: Node, nodes: list[Node]) -> bool:
    objects, head = node.find("pobj", "pcomp"), node.head
    if node.key == "to":  # only a range keeps it: 2 to 3, from Monday to Friday
        between = 0 < node.index < len(nodes) - 1 and nodes[node.index - 1].word.is_number
        return (between and nodes[node.index + 1].word.is_number) or bool(head and head.key == "from")
    if node.key in ("in", "on", "into", "onto"):
        if any(child.word.is_number for noun in objects for child in noun.find("nummod")):
            return True  # in 3 days
        places = [noun for noun in objects if noun.index > node.index and _is_place(noun)]
        return bool(places and head and head.lemma in word_list("placing") and not _is_counted(head))
    if node.key == "for":
        counted = any(noun.find("nummod") or noun.key in word_list("rates") for noun in objects)
        meal = any(noun.key in word_list("meals") for noun in objects)
        own = head is not None and (head.lemma in word_list("own-preposition") or head.key == "as")
        return counted or not (own or meal)
    if node.key == "like":
        return bool(objects) or not (head and is_be(head))  # what is it like?
    if node.key == "by":
        return node.dep != "agent" and any(names_a_time(noun) or noun.word.is_number for noun in objects)
    compares = any(other.key == "as" for other in nodes[: node.index])
    return node.key == "as" and compares


def _is_place(noun: Node) -> bool:
    return not (names_a_time(noun) or noun.word.is_number or noun.lemma in word_list("no-place"))


def _is_counted(verb: Node) -> bool:
    """The place comes first in "There are ..." and "How many are ...", and needs no IN."""
    return is_be(verb) and (bool(verb.find("expl")) or any(node.key == "many" for node in verb.subtree()[:2]))


def _small_word_is_signed(node: Node, nodes: list[Node]) -> bool:
    head = node.head
    match node.key:
        case "a" | "an":
            return node.tag != "DT"  # the letter
        case "that" | "which" | "who" | "whom":
            relative = (
                head is not None and head.dep == "relcl" and node.index < head.index and node.tag[0] == "W"
            )
            return node.dep != "mark" and not relative
        case "it":
            empty = head is not None and (is_be(head) or head.lemma in word_list("weather"))
            return node.dep != "dobj" and not (empty and node.dep == "nsubj")
        case "and":
            return head is not None and head.tag.startswith(("NN", "PRP", "CD"))
        case "any":
            return node.dep != "det" or (head is not None and head.key in ("time", "day"))
        case "in" | "on" | "at":  # left over at the end of a question
            return not (nodes[-1].key == "?" and node.index == len(nodes) - 2 and nodes[0].tag[:1] == "W")
        case "some":
            return not (node.dep == "det" and head is not None and head.dep == "dobj")
        case "yet":
            return node.tag == "CC" or any(other.key in ("not", "n't") for other in nodes)
        case "there":
            return not (
                nodes[-1].key == "?" and node.index > 0 and nodes[node.index - 1].key in ("is", "are")
            )
        case "well":
            return node.tag != "UH"
        case "just":
            return head is not None and not head.tag.startswith(("VB", "IN"))  # ONLY
        case "so" | "as" | "for" | "or":
            return False
    return True
