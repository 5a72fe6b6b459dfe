"""What is signed along with the hands: the face, and the direction of a verb."""

from signloom.core.gloss import Face
from signloom.language.plan import ADDRESSEE, FACES, is_tag
from signloom.language.tables import word_list
from signloom.training.grammar.clauses import SUBJECTS, Clause
from signloom.training.grammar.parse import Node
from signloom.training.grammar.time import is_condition

NEGATED = ("dobj", "acomp", "attr", "xcomp", "prt", "dative", "pobj", "pcomp", "prep")


def faces(nodes: list[Node], clauses: list[Clause]) -> tuple[tuple[Face, ...], ...]:
    marked: dict[Face, set[Node]] = {face: set() for face in FACES}
    for node in nodes:
        if is_condition(node):
            marked["condition"].update(node.subtree())
        if node.key in word_list("negations") and not is_tag([other.word for other in nodes], node.index):
            marked["negation"].update(_scope(node))
    for clause in clauses:
        marked["topic"].update(clause.slots["topic"])
        if clause.mood:
            marked[clause.mood].update(set(_asking(clause)) - marked["condition"] - marked["topic"])
    return tuple(tuple(face for face in FACES if node in marked[face]) for node in nodes)


def _asking(clause: Clause) -> list[Node]:
    """All of a question but a greeting before it."""
    opening = clause.slots["opening"]
    commas = [node.index for node in opening if node.key == ","]
    if not clause.slots["verb"]:  # a fixed phrase
        return [node for node in opening if not commas or node.index > commas[0] or opening[0].tag[0] == "W"]
    return [node for slot, nodes in clause.slots.items() if slot != "opening" for node in nodes]


def _scope(negation: Node) -> list[Node]:
    """The head shake runs from the negation over what it denies."""
    head = negation.head if negation.dep in ("neg", "det") and negation.head else negation
    denied = [node for child in head.find(*NEGATED) for node in child.subtree()]
    helpers = [child for child in head.children if child.key in ("can", "could", "yet")]
    return [negation, head, *helpers, *(node for node in denied if node.index > negation.index)]


def roles(nodes: list[Node]) -> tuple[dict[int, int], dict[int, int]]:
    """Who acts and who is acted on, for each directional verb."""
    agents, targets = {}, {}
    for verb in nodes:
        if not verb.tag.startswith("VB") or verb.lemma not in word_list("directional"):
            continue
        agent, target = _agent(verb), _target(verb)
        if verb.find("auxpass"):
            doers = [noun.index for by in verb.find("agent") for noun in by.find("pobj")]
            agent, target = next(iter(doers), None), agent
        if agent is not None:
            agents[verb.index] = agent
        if target is not None:
            targets[verb.index] = target
    return agents, targets


def _agent(verb: Node) -> int | None:
    if subjects := verb.find(*SUBJECTS):
        return subjects[-1].index
    if verb.head is None:
        return ADDRESSEE if verb.tag == "VB" else None
    if verb.dep == "xcomp" and (objects := verb.head.find("dobj")):
        return objects[0].index  # I asked *him* to help
    return _agent(verb.head) if verb.dep in ("xcomp", "conj", "ccomp", "advcl") else None


def _target(verb: Node) -> int | None:
    found = [child for child in verb.find("dative") if child.key not in ("to", "for")]
    towards = {"look": "at", "borrow": "from", "meet": "with"}.get(verb.lemma, "to")
    found += [
        noun for child in verb.find("dative", "prep") if child.key == towards for noun in child.find("pobj")
    ]
    for child in verb.find("dobj"):
        person = child.tag in ("PRP", "NNP") or verb.find("xcomp", "ccomp")
        if child.key != "it" and (person or verb.lemma not in word_list("two-objects")):
            found.append(child)
    if verb.lemma == "help":
        found += [subject for child in verb.find("ccomp") for subject in child.find("nsubj")]
    return found[0].index if found else None
