"""The many choices of sign, and of what to leave unsigned, in glosses of one sentence."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from random import Random

from signloom.core.gloss import SPELLED_PREFIX
from signloom.language.cues import POINT, readings
from signloom.language.tables import capitalised, word_list
from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.parse import Node
from signloom.training.grammar.terms import term

# How often a word that the grammar signs is left out, and the reverse.
LEFT_OUT = {"and": 0.5, "for": 0.5, "it": 0.5, "some": 0.3, "in": 0.4, "on": 0.4, "get": 0.35, "be": 0.4}
LEFT_OUT |= {"with": 0.25, "about": 0.3, "than": 0.2, "from": 0.15, "when": 0.15, "or": 0.15, "one": 0.2}
PUT_IN = {"to": 0.04, "in": 0.15, "on": 0.12, "at": 0.05, "for": 0.2, "any": 0.3, "some": 0.2, "or": 0.5}
PUT_IN |= {"it": 0.15, "will": 0.4, "going": 0.4, "and": 0.3, "ever": 0.1}
TERSELY_LEFT_OUT = {"i": 0.4, "we": 0.6, "you": 0.3, "my": 0.4, "your": 0.6, "their": 0.6, "me": 0.5}
# How often a word is glossed as another.
SWAPS = {
    "ME": ("I", 0.35),
    "YOUR": ("YOU", 0.15),
    "MY": ("ME", 0.06),
    "THEY": ("HE/SHE/IT", 0.1),
    "HIS/HER/ITS": ("HE/SHE/IT", 0.3),
    "OLD": ("AGE", 0.1),
    "HIM": ("HE", 0.8),
    "THESE": ("THIS", 0.6),
    "THOSE": ("THAT", 0.6),
    "COULD": ("CAN", 0.9),
    "YOURS": ("YOUR", 0.8),
    "WHOSE": ("WHO", 0.7),
    "JOB": ("WORK", 0.5),
    "USUALLY": ("TEND", 0.4),
    "NO": ("NONE", 0.3),
    "MUST": ("NEED", 0.1),
    "LAST": ("PAST", 0.2),
    "AGO": ("PAST", 0.25),
    "IF": ("SUPPOSE", 0.25),
    "BORN": ("BIRTH", 0.3),
}
SAME_SIGN = 0.08


@cache
def _signs_read_as() -> dict[str, list[str]]:
    signs, small = defaultdict(list), word_list("writer-adds", "pronouns", "negations")
    for sign, words in readings().items():
        for word in words:
            if word not in small and sign not in small and sign.isalpha():
                signs[word].append(sign.upper())
    return dict(signs)


class Wording:
    """One draw of those choices. A `terse` gloss drops pronouns and keeps plurals, as notes do."""

    def __init__(self, analysis: Analysis, random: Random, terse: bool) -> None:
        self.analysis, self.random, self.terse = analysis, random, terse
        self._signed = set(analysis.plan.order)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def signed(self, nodes: Iterable[Node]) -> list[Node]:
        return [node for node in nodes if self.chance(self._signed_share(node))]

    def sign(self, node: Node) -> str:
        word_class = self.analysis.plan.classes[node.index]
        if word_class == "name" and node.key not in capitalised() and node.key not in word_list("titles"):
            return SPELLED_PREFIX * self.chance(0.9) + node.key.upper()
        if node.key == "at" and self._is_before_clock(node):
            return "TIME"
        if node.key == "that" and node.dep in ("nsubj", "dobj") and self.chance(0.3):
            return "HE/SHE/IT"
        point = "HIS/HER/ITS" if node.key == "their" else "HE/SHE/IT"
        sign = point if node.lemma == POINT else term(node, self.analysis)
        if sign in SWAPS and self.chance(SWAPS[sign][1]):
            return SWAPS[sign][0]
        if node.key in _signs_read_as() and self.chance(SAME_SIGN):
            return self.random.choice(_signs_read_as()[node.key])
        if node.dep == "advmod" and node.key.endswith("ly") and self.chance(0.3):
            regular = node.key not in ("only", "early") and node.key[-3:-2] not in "ib"
            return node.key[:-2].upper() if regular else sign
        as_written = {"verb": 0.06, "adjective": 0.15, "noun": 0.6 if self.terse else 0.15}
        if self.chance(as_written.get(word_class, 0)):
            return SPELLED_PREFIX * self.chance(0.12) + node.key.upper()
        return sign

    def _is_before_clock(self, node: Node) -> bool:
        return any(
            self.analysis.plan.classes[after.index] == "clock" or (after.word.is_number and ":" in after.key)
            for after in self.analysis.nodes[node.index + 1 : node.index + 2]
        )

    def _signed_share(self, node: Node) -> float:
        key, head, nodes = node.key, node.head, self.analysis.nodes
        if node.index not in self._signed:
            return 0.5 if key == "at" and self._is_before_clock(node) else PUT_IN.get(key, 0)
        if key == "years" and head and head.key == "old" and node.find("nummod"):
            return 0.4
        if self.terse and key in TERSELY_LEFT_OUT:
            return 1 - TERSELY_LEFT_OUT[key]
        if key in ("my", "your") and head and head.dep in ("dobj", "pobj"):  # YOU BRUSH TEETH
            owner = "i" if key == "my" else "you"
            return 0.65 if any(other.key == owner for other in nodes[: node.index]) else 1
        if key == "how" and {other.key for other in nodes[node.index + 1 : node.index + 2]} & {"to", "old"}:
            return 0.65
        if (key == "when" and head and head.dep != "advcl") or node.find("prt"):
            return 1
        return 1 - LEFT_OUT.get(key, 0)
