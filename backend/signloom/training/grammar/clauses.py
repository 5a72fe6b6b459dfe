"""ASL's order within a clause: conditions and time, a marked topic, subject, verb, object, question word."""

from dataclasses import dataclass, field
from itertools import pairwise

from signloom.core.gloss import Face
from signloom.language.tables import word_list
from signloom.training.grammar import questions
from signloom.training.grammar.classes import is_be
from signloom.training.grammar.parse import Node
from signloom.training.grammar.time import is_condition, names_a_time, time_phrases

SUBJECTS = ("nsubj", "nsubjpass", "csubj")
Slots = dict[str, list[Node]]
ORDER = (
    "opening",
    "condition",
    "time",
    "topic",
    "setting",
    "subject",
    "helpers",
    "verb",
    "rest",
    "asked",
    "question",
    "closing",
)


@dataclass
class Clause:
    head: Node
    unplaced: list[Node]
    mood: Face | None = None
    slots: Slots = field(default_factory=lambda: {slot: [] for slot in ORDER})

    def place(self, slot: str, nodes: list[Node]) -> None:
        """Put those of `nodes` that have no slot yet into this one."""
        nodes = [node for node in nodes if node in self.unplaced]
        self.slots[slot] += nodes
        self.unplaced = [node for node in self.unplaced if node not in nodes]


def arrange(nodes: list[Node]) -> list[Clause]:
    clauses = _main_clauses(nodes)
    if nodes[-1].key == "?":
        for clause in clauses:
            _find_question(clause)
        if not any(clause.mood for clause in clauses):
            asks = any(node.key in word_list("question-words") for node in clauses[-1].unplaced[-3:])
            clauses[-1].mood = "wh" if asks else "yes-no"
    for clause in clauses:
        _fill(clause)
    return clauses


def _main_clauses(nodes: list[Node]) -> list[Clause]:
    """Clauses joined by "and", "but" or a comma are each put in order alone, so none takes another's NOT."""
    heads = [next(node for node in nodes if node.head is None)]
    for head in heads:
        heads += [child for child in head.children if _stands_alone(child, head, nodes)]
    heads.sort(key=lambda head: head.index)
    cuts = [0, *(_cut(before, head, nodes) for before, head in pairwise(heads)), len(nodes)]
    return [
        Clause(head, nodes[start:stop]) for head, (start, stop) in zip(heads, pairwise(cuts), strict=True)
    ]


def _stands_alone(node: Node, head: Node, nodes: list[Node]) -> bool:
    if not node.tag.startswith(("VB", "MD")):
        return False
    if node.dep == "conj":
        return bool(node.find(*SUBJECTS)) or nodes[-1].key != "?"
    between = nodes[min(node.index, head.index) : max(node.index, head.index)]
    run_on = node.dep == "ccomp" and node.index < head.index
    return (run_on or node.dep == "parataxis") and any(other.word.is_mark for other in between)


def _cut(before: Node, head: Node, nodes: list[Node]) -> int:
    edge = before.subtree()[-1].index + 1 if before.head is head else head.subtree()[0].index
    edge = min(max(edge, before.index + 1), head.index)
    return edge - (nodes[edge - 1].tag == "CC" and edge - 1 > before.index)


def _find_question(clause: Clause) -> None:
    span = clause.unplaced
    place = questions.question_word(span)
    if place is None:
        if any(questions.is_helper(span[start]) for start in questions.starts(span)):
            clause.mood = "yes-no"
        if span[0].index and len(span) <= len(["is", "n't", "it", "?"]) and span[-2:][0].tag == "PRP":
            clause.place("closing", span)  # a tag
        return
    clause.mood = "wh"
    if questions.is_fixed(span, place):
        clause.place("opening", span)
        return
    words, asked = questions.question_phrase(span, place)
    clause.place("opening", [node for node in span[:place] if node.tag in ("UH", "CC")])
    clause.place("question", words)
    is_subject = any(node.dep in SUBJECTS and node.head is clause.head for node in asked)
    alone = len(clause.head.find(*SUBJECTS)) == 1 and not (is_be(clause.head) and clause.head.find("attr"))
    if is_subject and alone:
        clause.place("subject", asked)
    else:  # CITY YOU LIVE WHAT, but YOUR CAR COLOR WHAT
        clause.place("asked" if is_be(clause.head) else "setting", asked)


def _fill(clause: Clause) -> None:
    head = clause.head
    _place_edges(clause)
    for verb in (head, *head.find("xcomp")):
        for condition in filter(is_condition, verb.children):
            clause.place("condition", condition.subtree())
    for phrase in time_phrases(head):
        clause.place("time", phrase.subtree())
    if head.key == "used" and head.find("xcomp") and not head.find("auxpass", "neg", "aux"):
        clause.place("time", [head])  # PAST
    _place_setting(clause)
    _place_subject(clause)
    _place_not_yet(clause)
    clause.place("helpers", [node for node in clause.unplaced if node.index < head.index])
    clause.place("helpers", head.find("neg") if head.find("expl") else [])  # NOT HAVE
    clause.place("verb", [head, *head.find("prt")])
    clause.place("rest", clause.unplaced)


def _place_edges(clause: Clause) -> None:
    """Greetings, names called out, "please" and tags stay at the edges; a fronted noun phrase is a topic."""
    span, head = clause.unplaced, clause.head
    commas = [place for place, node in enumerate(span) if node.key == ","]
    if commas and span[commas[-1]].index > head.index:
        tail = [node for node in span[commas[-1] :] if not node.word.is_mark]
        if all(node.tag in ("UH", "NNP", "PRP", "RB") or questions.is_helper(node) for node in tail):
            clause.place("closing", tail)
    if commas and span[commas[0]].index < head.index:
        front = span[: commas[0]]
        clause.place("topic" if _is_topic(front) else "opening", [] if _is_frame(front) else front)
    for node in span:
        if node.tag not in ("UH", "CC") and node.key not in ("then", "so", "maybe", "perhaps"):
            break
        clause.place("opening", [node])


def _is_frame(front: list[Node]) -> bool:
    return any(is_condition(node) or names_a_time(node) or node.dep == "conj" for node in front)


def _is_topic(front: list[Node]) -> bool:
    if [node.key for node in front[:2]] == ["as", "for"]:
        return True
    nominal = all(node.tag in ("DT", "PRP$", "JJ", "NN", "NNS", "POS") for node in front)
    return nominal and len(front) > 1 and front[0].tag in ("DT", "PRP$") and front[-1].tag.startswith("NN")


def _place_setting(clause: Clause) -> None:
    """What is or is counted in a place follows it: YOUR KITCHEN HAVE MICROWAVE. So does a choice."""
    head, asking = clause.head, [node.key for node in clause.slots["question"]]
    if is_be(head) and (head.find("expl") or asking == ["how", "many"]):
        for owner in (head, *head.find("attr", *SUBJECTS)):
            for phrase in owner.find("prep"):
                if phrase.key in ("in", "at", "on", "near") and phrase.find("pobj"):
                    clause.place("setting", phrase.subtree())
    if asking == ["which"]:
        clause.place("setting", questions.offered(clause.unplaced))


def _place_subject(clause: Clause) -> None:
    """A passive is signed as an active, since without "was" it would say the opposite."""
    head = clause.head
    subject = [node for child in head.find(*SUBJECTS) for node in child.subtree()]
    doer = [node for child in head.find("agent") for node in child.subtree()]
    if head.find("auxpass") and (doer or head.lemma in word_list("directional", "acts-on-people")):
        clause.place("subject", doer)
        clause.place("rest", subject)
        return
    if clause.mood and not clause.slots["subject"]:
        subject = questions.inverted_pronoun(clause.unplaced) or subject
    if subject and not clause.mood:
        clause.place("time", [node for node in clause.unplaced if node.index < subject[0].index])
    clause.place("subject", subject)


def _place_not_yet(clause: Clause) -> None:
    negations = [node for node in clause.head.find("neg") if node.key != "never"]
    yet = [node for node in clause.unplaced if node.key == "yet"]
    if negations and yet:
        clause.place("asked", [negations[0], yet[0]])
