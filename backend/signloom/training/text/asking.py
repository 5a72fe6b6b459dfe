"""Questions to the listener, made from statements. Tatoeba has five statements for each question."""

from random import Random

from signloom.language.typesetting import typeset
from signloom.training.grammar.classes import is_be
from signloom.training.grammar.parse import Node
from signloom.training.text.frames import expand

LONGEST = 12  # words
TO_LISTENER = {"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your"}
TO_LISTENER |= {"mine": "yours", "myself": "yourself", "ourselves": "yourselves"}
WRITTEN_OUT = {"am": "are", "'m": "are", "'re": "are", "'ve": "have", "'ll": "will"}
UNASKABLE = {
    "you",
    "your",
    "not",
    "n't",
    "never",
    "no",
    "nothing",
    ",",
    "'d",
    "must",
    "might",
    "may",
    "but",
    "just",
}
OPENERS = ("", "", "", "", "", "", "", "why", "why", "when", "where", "how")


def as_question(nodes: list[Node], random: Random) -> str | None:
    """ "I walk my dog." becomes "Do you walk your dog?", and Tom becomes someone that the listener knows."""
    verb = next(node for node in nodes if node.head is None)
    subjects = verb.find("nsubj", "nsubjpass")
    plain = (
        len(nodes) <= LONGEST and nodes[-1].key == "." and UNASKABLE.isdisjoint(node.key for node in nodes)
    )
    if not (plain and len(subjects) == 1 and verb.tag.startswith("VB")) or verb.find("conj"):
        return None
    subject = subjects[0].subtree()
    if subject[0].index or subject[0].key not in ("i", "we", "my", "our", "tom"):
        return None
    person = expand("your {person}", random)
    words = [person if node.key == "tom" else _to_listener(node, nodes) for node in nodes[:-1]]
    helper = next(iter(verb.find("aux", "auxpass")), verb if is_be(verb) else None)
    if helper:
        front, words[helper.index] = words[helper.index], ""
    elif verb.tag in ("VBD", "VBZ", "VBP") and verb.key != "used":
        front, words[verb.index] = {"VBD": "did", "VBZ": "does"}.get(verb.tag, "do"), verb.lemma
    else:
        return None
    if front == "'s":
        front = "has" if helper and helper.dep == "aux" and verb.tag == "VBN" else "is"
    opener = random.choice(
        OPENERS if not (is_be(verb) or verb.find("ccomp", "prep", "npadvmod")) else OPENERS[:8]
    )
    return typeset([*filter(None, [opener, front, *words]), "?"])


def _to_listener(node: Node, nodes: list[Node]) -> str:
    if node.key == "was" and nodes[node.index - 1].key == "i":
        return "were"
    return TO_LISTENER.get(node.key) or WRITTEN_OUT.get(node.key) or node.word.text
