"""The plain gloss of a parsed word, whether or not the glossary has a sign for it."""

from signloom.language.senses import senses
from signloom.language.tables import word_list
from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.parse import Node

CLOSED_CLASSES = ("auxiliary", "modal", "existential", "timing", "tag")
KEPT_AS_WRITTEN = (
    "born",
    "children",
    "people",
    "parents",
    "clothes",
    "glasses",
    "hearing",
    "best",
    "better",
    "worse",
    "more",
    "most",
)


def term(node: Node, analysis: Analysis) -> str:
    word_class = analysis.plan.classes[node.index]
    if word_class in CLOSED_CLASSES or node.key in ("i", "n't", "us", "them", "been", "be"):
        for sense in senses().get(node.key, ()):
            if sense.fits(word_class, ()) and sense.options:
                return "-".join(sense.options[0]).partition("(")[0]
    inflects = word_class in ("noun", "verb", "adjective") and node.key not in KEPT_AS_WRITTEN
    return (node.lemma if inflects and node.key not in word_list("pronouns") else node.key).upper()
