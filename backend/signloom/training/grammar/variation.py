"""The many ways in which signers, teachers and recognisers gloss one sentence."""

from collections import defaultdict
from functools import cache
from random import Random

from signloom.core.gloss import SPELLED_PREFIX, Face
from signloom.language.cues import readings
from signloom.language.tables import capitalised, word_list
from signloom.training.grammar.clauses import ORDER, Clause
from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.parse import Node
from signloom.training.grammar.terms import term

# How often a word that the grammar signs is left out, and the reverse.
LEFT_OUT = {
    "and": 0.5,
    "for": 0.5,
    "in": 0.4,
    "on": 0.4,
    "with": 0.2,
    "about": 0.25,
    "some": 0.5,
    "it": 0.5,
    "get": 0.3,
    "than": 0.2,
    "when": 0.1,
    "from": 0.1,
}
PUT_IN = {
    "to": 0.05,
    "in": 0.15,
    "on": 0.15,
    "at": 0.05,
    "any": 0.3,
    "it": 0.15,
    "will": 0.4,
    "and": 0.3,
    "ever": 0.1,
}
# How often a word is glossed as another.
SWAPS = {
    "ME": ("I", 0.35),
    "YOUR": ("YOU", 0.12),
    "MY": ("ME", 0.06),
    "THEY": ("HE/SHE/IT", 0.3),
    "HE/SHE/IT": ("IT", 0.3),
    "THAT": ("HE/SHE/IT", 0.1),
    "HIM": ("HE", 0.8),
    "THESE": ("THIS", 0.6),
    "THOSE": ("THAT", 0.6),
    "COULD": ("CAN", 0.9),
    "YOURS": ("YOUR", 0.8),
    "WHOSE": ("WHO", 0.7),
    "JOB": ("WORK", 0.5),
    "USUALLY": ("TEND", 0.3),
    "NO": ("NONE", 0.3),
    "MUST": ("NEED", 0.1),
    "LAST": ("PAST", 0.15),
    "AGO": ("PAST", 0.25),
    "HI": ("HELLO", 0.3),
}
SAME_SIGN = 0.08
NOUN_PHRASES = ("dobj", "pobj")


@cache
def _signs_read_as() -> dict[str, list[str]]:
    signs, small = defaultdict(list), word_list("writer-adds", "pronouns", "negations")
    for sign, words in readings().items():
        for word in words:
            if word not in small and sign not in small and sign.isalpha():
                signs[word].append(sign.upper())
    return signs | {"if": ["SUPPOSE"]}


def vary(analysis: Analysis, random: Random) -> tuple[list[str], list[Face]]:
    """One gloss of the sentence, and the faces that a reader would report with it."""
    variation = _Variation(analysis, random)
    gloss = [sign for clause in analysis.clauses for sign in variation.clause(clause)]
    mood = next((clause.mood for clause in reversed(analysis.clauses) if clause.mood), None)
    if not gloss or not mood:
        return gloss or [term(analysis.nodes[0], analysis)], []
    if gloss[-1] == "WHICH" and random.random() < 0.7:
        mood = "wh"
    if mood == "wh" and gloss[-1] == "WHAT" and len(gloss) > 2 and random.random() < 0.06:
        return gloss[:-1], [mood]  # the brows alone ask it
    if random.random() < 0.08:
        return [*gloss[:-1], gloss[-1] + "?"], []
    evident = mood == "wh" or (
        gloss[-1] == "YOU" and analysis.clauses[-1].slots["subject"] != [] and variation.copied
    )
    return gloss, [] if evident and random.random() < 0.2 else [mood]


class _Variation:
    def __init__(self, analysis: Analysis, random: Random) -> None:
        self.analysis, self.random, self.copied = analysis, random, False
        self.signed = set(analysis.plan.order)
        self.marks_phrases = self.chance(0.08)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def clause(self, clause: Clause) -> list[str]:
        slots = {
            slot: [node for node in nodes if self._is_signed(node)] for slot, nodes in clause.slots.items()
        }
        self._move_phrases(slots, clause)
        self._move_question(slots)
        signs = {slot: self._signs(nodes) for slot, nodes in slots.items()}
        self._move_helpers(signs, clause)
        self._move_subject(signs, clause)
        if self.marks_phrases:
            for slot in ("condition", "topic"):
                signs[slot][-1:] = [sign + "," for sign in signs[slot][-1:]]
        return [sign for slot in ORDER for sign in signs[slot]]

    def _is_signed(self, node: Node) -> bool:
        if node.index in self.signed:
            return not self.chance(LEFT_OUT.get(node.key, 0)) or (
                node.key == "when" and node.head is not None and node.head.dep != "advcl"
            )
        return self.chance(PUT_IN.get(node.key, 0))

    def _move_phrases(self, slots: dict[str, list[Node]], clause: Clause) -> None:
        if self.chance(0.25):
            slots["rest"], slots["time"] = slots["rest"] + slots["time"], []
        if self.chance(0.25):
            slots["closing"], slots["condition"] = slots["condition"] + slots["closing"], []
        phrases = [node for node in slots["rest"] if node.dep in NOUN_PHRASES and node.tag != "PRP"]
        if phrases and self.chance(0.3):
            fronted = self.random.choice(phrases).subtree()
            slots["topic"] = slots["topic"] + [node for node in slots["rest"] if node in fronted]
            slots["rest"] = [node for node in slots["rest"] if node not in fronted]
        elif self.chance(0.1):
            slots["topic"], slots["rest"] = slots["topic"] + slots["rest"], []
        if self.marks_phrases and self.chance(0.6):  # verbs last
            slots["rest"], slots["verb"] = [*slots["rest"], *slots["verb"]], []

    def _move_question(self, slots: dict[str, list[Node]]) -> None:
        asked, question = slots["asked"], slots["question"]
        if not question:
            return
        draw = self.random.random()
        if draw < 0.2:
            slots["time"], slots["asked"], slots["question"] = (
                slots["time"] + question + asked,
                [],
                question * self.chance(0.1),
            )
        elif draw < 0.5:
            slots["topic"], slots["asked"] = slots["topic"] + asked, []
        elif draw < 0.6:
            slots["asked"], slots["question"] = question, asked
        elif draw < 0.68 and asked:
            slots["topic"], slots["asked"], slots["question"] = slots["topic"] + asked + question, [], []

    def _move_helpers(self, signs: dict[str, list[str]], clause: Clause) -> None:
        did = clause.mood == "yes-no" and any(node.key == "did" for node in clause.slots["helpers"])
        if did and "NOT" not in signs["helpers"] and self.chance(0.3):
            signs["helpers"].append("FINISH")
        if signs["helpers"] and self.chance(0.4 if signs["helpers"] == ["FINISH"] else 0.15):
            signs["rest"], signs["helpers"] = signs["rest"] + signs["helpers"], []
        if clause.mood == "yes-no" and "OR" in signs["rest"] and self.chance(0.5):
            signs["rest"] = [*(sign for sign in signs["rest"] if sign != "OR" or self.chance(0.3)), "WHICH"]
        elif signs["question"][:1] in (["WHICH"], ["WHO"]) and self.chance(0.5):
            signs.update({slot: [sign for sign in signs[slot] if sign != "OR"] for slot in ("rest", "topic")})

    def _move_subject(self, signs: dict[str, list[str]], clause: Clause) -> None:
        subject, draw = signs["subject"], self.random.random()
        if subject not in (["YOU"], ["ME"], ["I"], ["WE"], ["HE"], ["SHE"]):
            return
        understood = subject == ["YOU"] if clause.mood else subject in (["ME"], ["I"])
        if draw < 0.24:
            signs["question"], self.copied = signs["question"] + subject, True
        if 0.12 < draw < (0.3 if understood else 0.24):
            signs["subject"] = []

    def _signs(self, nodes: list[Node]) -> list[str]:
        nodes = list(nodes)
        for place in range(len(nodes) - 1):
            if (
                nodes[place].dep in ("amod", "nummod")
                and nodes[place].head is nodes[place + 1]
                and self.chance(0.12)
            ):
                nodes[place], nodes[place + 1] = nodes[place + 1], nodes[place]
        return [self._sign(node) for node in nodes]

    def _sign(self, node: Node) -> str:
        word_class = self.analysis.plan.classes[node.index]
        if word_class == "name" and node.key not in capitalised() and node.key not in word_list("titles"):
            return SPELLED_PREFIX * self.chance(0.8) + node.key.upper()
        sign = "HE/SHE/IT" if node.key == "it" else term(node, self.analysis)
        if sign in SWAPS and self.chance(SWAPS[sign][1]):
            return SWAPS[sign][0]
        if node.key in _signs_read_as() and self.chance(0.25 if node.key == "if" else SAME_SIGN):
            return self.random.choice(_signs_read_as()[node.key])
        if word_class == "adverb" and node.key.endswith("ly") and node.dep == "advmod" and self.chance(0.3):
            return (
                node.key[:-2].upper()
                if node.key not in ("only", "early") and node.key[-3] not in "ib"
                else sign
            )
        if word_class in ("noun", "verb", "adjective") and self.chance(
            0.04 if word_class == "verb" else 0.15
        ):
            return SPELLED_PREFIX * self.chance(0.15) + node.key.upper()
        return sign
