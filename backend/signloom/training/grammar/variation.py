"""The many orders in which signers, teachers and recognisers gloss one sentence."""

from random import Random

from signloom.core.gloss import Face
from signloom.training.grammar.clauses import ORDER, Clause
from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.parse import Node
from signloom.training.grammar.people import acts_on_person
from signloom.training.grammar.terms import term
from signloom.training.grammar.verb_last import verb_last
from signloom.training.grammar.wording import Wording

VERB_LAST, ENGLISH_ORDER = 0.12, 0.08  # shares of sentences; the rest vary the grammar's own order
NOUN_PHRASES = ("dobj", "pobj")
COPIED = (["YOU"], ["ME"], ["I"], ["WE"], ["HE"], ["SHE"], ["THEY"], ["HE/SHE/IT"])


def vary(analysis: Analysis, random: Random) -> tuple[list[str], list[Face]]:
    """One gloss of the sentence, and the faces that a reader would report with it."""
    draw = random.random()
    wording = Wording(analysis, random, terse=draw < VERB_LAST)
    variation = _Variation(wording)
    if wording.terse:
        nodes, pauses = verb_last(analysis, random)
        nodes = wording.signed(nodes)
        commas = ["," * (node in pauses and wording.chance(0.4)) for node in nodes[:-1]] + [""]
        gloss = [wording.sign(node) + comma for node, comma in zip(nodes, commas, strict=False)]
    elif draw > 1 - ENGLISH_ORDER:
        gloss = [wording.sign(node) for node in wording.signed(analysis.nodes)]
    else:
        gloss = [sign for clause in analysis.clauses for sign in variation.clause(clause)]
    mood = next((clause.mood for clause in reversed(analysis.clauses) if clause.mood), None)
    if not gloss or not mood:
        return gloss or [term(analysis.nodes[0], analysis)], []
    if (gloss[-1] == "WHICH" and wording.chance(0.7)) or wording.chance(0.01):
        mood = "wh"
    if mood == "wh" and "WHAT" in gloss and len(gloss) > 2 and wording.chance(0.1):
        return [sign for sign in gloss if sign != "WHAT"], [mood]  # the brows alone ask it
    if wording.chance(0.7 if wording.terse else 0.08):
        return [*gloss[:-1], gloss[-1] + "?"], []
    evident = mood == "wh" or (gloss[-1] == "YOU" and variation.copied)
    inverted = gloss[0] in ("CAN", "WILL", "SHOULD") and gloss[1:2] in COPIED
    if wording.chance(0.5 if inverted else 0.2 * evident):
        return gloss, []
    return gloss, [mood if wording.chance(0.99) else "yes-no"]


class _Variation:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.random, self.chance, self.copied = wording, wording.random, wording.chance, False

    def clause(self, clause: Clause) -> list[str]:
        slots = {slot: self.wording.signed(nodes) for slot, nodes in clause.slots.items()}
        self._move_phrases(slots)
        self._move_question(slots)
        signs = {slot: self._signs(nodes) for slot, nodes in slots.items()}
        self._mark_tense(signs, clause)
        self._move_helpers(signs, clause)
        self._move_subject(signs, clause)
        if self.chance(0.05):
            for slot in ("condition", "topic"):
                signs[slot][-1:] = [sign + "," for sign in signs[slot][-1:]]
        return [sign for slot in ORDER for sign in signs[slot]]

    def _move_phrases(self, slots: dict[str, list[Node]]) -> None:
        if self.chance(0.3):
            slots["rest"], slots["time"] = slots["rest"] + slots["time"], []
        if self.chance(0.25):
            slots["closing"], slots["condition"] = slots["condition"] + slots["closing"], []
        phrases = [
            node for node in slots["rest"] if node.dep in NOUN_PHRASES and node.tag not in ("PRP", "CD")
        ]
        if phrases and self.chance(0.3):
            fronted = self.random.choice(phrases).subtree()
            slots["topic"] = slots["topic"] + [node for node in slots["rest"] if node in fronted]
            slots["rest"] = [node for node in slots["rest"] if node not in fronted]
        elif self.chance(0.12):
            slots["topic"], slots["rest"] = slots["topic"] + slots["rest"], []
        elif self.chance(0.04):
            slots["rest"], slots["verb"] = slots["rest"] + slots["verb"], []

    def _move_question(self, slots: dict[str, list[Node]]) -> None:
        question, asked = slots["question"], slots["setting"] + slots["asked"]
        if not question:
            return
        if question[-1].key == "many" and self.chance(0.3):  # SISTER HOW-MANY YOU
            slots["verb"] = [node for node in slots["verb"] if node.lemma != "have"]
        # Where the question word and what it asks about go; None leaves both where the grammar put them.
        layout = self.random.choices(
            [
                None,
                {"time": question + asked},
                {"time": question + asked, "question": question},
                {"time": asked + question},
                {"question": asked + question},
                {"question": question + asked},
                {"topic": asked, "question": question},
            ],
            [40, 20, 2, 7, 11, 12, 8],
        )[0]
        if layout:
            slots.update(setting=[], asked=[], question=[])
            slots.update({slot: slots[slot] + nodes for slot, nodes in layout.items()})

    def _mark_tense(self, signs: dict[str, list[str]], clause: Clause) -> None:
        keys = {node.key for node in clause.slots["helpers"]}
        if clause.mood == "yes-no" and "did" in keys and "NOT" not in signs["helpers"] and self.chance(0.25):
            signs["helpers"].append("FINISH")
        elif ("did" in keys or clause.head.tag == "VBD") and not clause.slots["time"] and self.chance(0.12):
            signs["time"].insert(0, "PAST")
        elif "WILL" in signs["helpers"] and self.chance(0.1):
            signs["helpers"].remove("WILL")
            signs["time"].insert(0, "FUTURE")

    def _move_helpers(self, signs: dict[str, list[str]], clause: Clause) -> None:
        if signs["helpers"] and self.chance(0.4 if signs["helpers"] == ["FINISH"] else 0.15):
            signs["rest"], signs["helpers"] = signs["rest"] + signs["helpers"], []
        elif (
            signs["rest"] and signs["verb"] in (["WANT"], ["LIKE"], ["NEED"], ["HAVE"]) and self.chance(0.06)
        ):
            signs["rest"], signs["helpers"], signs["verb"] = (
                signs["rest"] + signs["helpers"] + signs["verb"],
                [],
                [],
            )
        if clause.mood == "yes-no" and "OR" in signs["rest"] + signs["topic"] and self.chance(0.5):
            signs["question"].append("WHICH")
        if signs["question"][:1] in (["WHICH"], ["WHO"]) and self.chance(0.6):
            signs.update({slot: [sign for sign in signs[slot] if sign != "OR"] for slot in ("rest", "topic")})

    def _move_subject(self, signs: dict[str, list[str]], clause: Clause) -> None:
        subject, draw = signs["subject"], self.random.random()
        if subject[:1] in (["YOUR"], ["YOU"]) and len(subject) > 1 and clause.mood and self.chance(0.08):
            signs["question"].append("YOU")  # NAME WHAT YOU
            signs["subject"] = subject[self.chance(0.5) :]
        elif subject in COPIED:
            understood = subject == ["YOU"] if clause.mood else subject in (["ME"], ["I"])
            if draw < 0.27:
                signs["question"], self.copied = signs["question"] + subject, True
            needed = (signs["topic"] or not signs["verb"]) and acts_on_person(clause.head)
            if 0.1 < draw < (0.34 if understood else 0.27) and not needed:
                signs["subject"] = []
        elif signs["rest"] and not signs["verb"] and self.chance(0.08):  # DEAF YOUR UNCLE
            signs["subject"], signs["rest"] = signs["rest"], subject
        elif subject and self.chance(0.05):  # a point that places the subject
            subject.append("HE/SHE/IT")

    def _signs(self, nodes: list[Node]) -> list[str]:
        nodes = list(nodes)
        for place in range(len(nodes) - 1):
            describes = nodes[place].dep in ("amod", "nummod") and nodes[place].head is nodes[place + 1]
            if describes and self.chance(0.12):
                nodes[place], nodes[place + 1] = nodes[place + 1], nodes[place]
        return [self.wording.sign(node) for node in nodes]
