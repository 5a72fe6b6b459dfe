"""Mends the parser's commonest mistake: missing the verb of a question, as in "Do girls like chocolate?"."""

from signloom.training.grammar.parse import Node

DO = ("do", "does", "did")
MODIFIERS = ("det", "poss", "amod", "compound", "nummod", "nmod")


def repair(nodes: list[Node]) -> None:
    if nodes[-1].key != "?":
        return
    root = next(node for node in nodes if node.head is None)
    helpers = root.find("aux")
    hidden = next((node for node in nodes[root.index + 1 :] if node.key in ("like", "cost")), None)
    if hidden and root.key in DO and not helpers:
        for child in root.find("dobj"):
            child.dep = "nsubj"
        _take_over(hidden, root, "aux", root.children)
    elif root.tag.startswith("VB"):
        if root.tag != "VBG" and [helper.lemma for helper in helpers] == ["have"]:
            root.tag = "VBN"
    elif any(helper.key in DO or helper.tag == "MD" for helper in helpers):
        if hidden and not root.find("nsubj"):  # the subject seemed to head the sentence
            _take_over(hidden, root, "nsubj", root.find("aux", "neg", "advmod", "punct"))
        elif root.find("nsubj", "compound"):
            _make_verb(root)


def _take_over(verb: Node, root: Node, dep: str, children: list[Node]) -> None:
    for child in [child for child in children if child is not verb]:
        _attach(child, verb, child.dep)
    _attach(verb, None, "ROOT")
    _attach(root, verb, dep)
    _make_verb(verb)


def _make_verb(verb: Node) -> None:
    """What seemed to describe it, as in "this flight finish", is its subject."""
    verb.tag, verb.lemma = "VB", verb.key
    for child in verb.find("pobj"):
        child.dep = "dobj"
    helper = verb.find("aux")[0]
    if described := [child for child in verb.find(*MODIFIERS) if child.index > helper.index]:
        for child in described[:-1]:
            _attach(child, described[-1], child.dep)
        described[-1].dep = "nsubj"


def _attach(node: Node, head: Node | None, dep: str) -> None:
    if node.head:
        node.head.children.remove(node)
    node.head, node.dep = head, dep
    if head:
        head.children = sorted([*head.children, node], key=lambda child: child.index)
