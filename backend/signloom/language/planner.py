"""The English-to-gloss transformer and its constrained decoding.

The network only points at words of its input. It says which are signed, in what order and with what
face, so it cannot invent one; the constraints keep it from losing one that matters.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from signloom.core.animation import Floats
from signloom.core.gloss import Face
from signloom.core.network import Network
from signloom.language.inflection import bases
from signloom.language.plan import FACES, NUMBER_CLASSES, WORD_CLASSES, Plan, WordClass, is_tag, may_omit
from signloom.language.tables import word_list
from signloom.language.vocabulary import SPECIAL, START, Ids, Vocabulary
from signloom.language.words import Word

NETWORK_FILE = "network.onnx"
LINKS = ("next", "precedes", "agent", "target")  # the network scores each between every two words
PLAIN, FIRST_CAPITAL, CAPITAL, ALL_CAPITALS = range(4)


def capitals(words: Sequence[Word]) -> list[int]:
    """How each word is capitalised. In A SHOUT or A Title, capitals say nothing."""
    lettered = [word.text for word in words if word.typed[0].isalpha() and word.text[0].isalpha()]
    shouted = all(word.typed == word.typed.upper() for word in words)
    if shouted or (len(lettered) > 3 and all(text[0].isupper() for text in lettered)):
        return [PLAIN] * len(words)
    return [
        _capital(word.text, place == 0 or words[place - 1].key == ":") for place, word in enumerate(words)
    ]


def _capital(text: str, opens: bool) -> int:
    if not text[0].isupper() or text == "I":
        return PLAIN
    return ALL_CAPITALS if text.isupper() and len(text) > 1 else FIRST_CAPITAL if opens else CAPITAL


def features(words: Sequence[Word], vocabulary: Vocabulary) -> Ids:
    return vocabulary.encode([SPECIAL[START], *(word.text for word in words)], [PLAIN, *capitals(words)])


class Planner:
    def __init__(self, model: Path) -> None:
        self.vocabulary = Vocabulary.load(model)
        self._network = Network(model / NETWORK_FILE)

    def plan(self, words: Sequence[Word]) -> Plan:
        return decode(words, *(scores[0] for scores in self._network(features(words, self.vocabulary)[None])))


def decode(words: Sequence[Word], signed: Floats, classes: Floats, faces: Floats, links: Floats) -> Plan:
    """The best plan that the constraints allow. Row 0 of each score is the start token's."""
    # A capital after a comma may only open a quotation, so the network decides there.
    named = [style == CAPITAL and not words[place - 1].is_mark for place, style in enumerate(capitals(words))]
    signable = [place for place, word in enumerate(words) if not word.is_mark]
    kept = [
        place for place in signable if signed[place + 1] > 0 or named[place] or not may_omit(words, place)
    ]
    order = _order(words, kept or signable, links[0], links[1])
    verbs = [place for place in order if _is_directional(words[place].key)]
    agents, targets = ({verb: int(link[verb + 1].argmax()) - 1 for verb in verbs} for link in links[2:])
    return Plan(
        order,
        tuple(_word_class(words, place, classes[place + 1], named[place]) for place in range(len(words))),
        _faces(words, order, faces[1:]),
        {verb: agent for verb, agent in agents.items() if agent != verb},
        {verb: target for verb, target in targets.items() if target != verb},
    )


def _is_directional(word: str) -> bool:
    return not word_list("directional").isdisjoint((word, *bases(word, "s", "past", "participle", "ing")))


def _order(words: Sequence[Word], kept: list[int], follows: Floats, precedes: Floats) -> tuple[int, ...]:
    """Each kept word once. Next comes the one that best follows the last and precedes all the others.

    A number is followed by its unit, and a negation by a word of its own clause.
    """
    units = {after for before, after in pairwise(kept) if _is_unit(words, before, after)}
    denies, clauses = _denials(words), clause_numbers(words)
    before_others = -np.logaddexp(0, precedes.T - precedes)[1:, 1:]
    np.fill_diagonal(before_others, 0)
    order: list[int] = []
    left, last = list(kept), -1
    while left:
        free = [last + 1] if last + 1 in units else [place for place in left if place not in units]
        if order and denies[last]:
            free = [place for place in free if clauses[place] == clauses[last]] or free
        last = free[int((follows[last + 1, 1:][free] + before_others[free][:, left].sum(1)).argmax())]
        order.append(last)
        left.remove(last)
    return tuple(order)


def clause_numbers(words: Sequence[Word]) -> list[int]:
    return list(accumulate(int(word.is_mark or word.key in word_list("clause-openers")) for word in words))


def _denials(words: Sequence[Word]) -> list[bool]:
    return [
        word.key in word_list("negations") and not is_tag(words, place) for place, word in enumerate(words)
    ]


def _is_unit(words: Sequence[Word], before: int, after: int) -> bool:
    counted = after == before + 1 and (words[before].is_number or words[before].key in ("one", "half"))
    return counted and not word_list("units").isdisjoint((words[after].key, *bases(words[after].key, "s")))


def _is_amount(words: Sequence[Word], place: int) -> bool:
    """Whether a number has a unit, its own or that of its range: 500 to 1000 mg."""
    last = place + 2 if [word.key for word in words[place + 1 : place + 2]] == ["to"] else place
    return last + 1 < len(words) and _is_unit(words, last, last + 1)


def _word_class(words: Sequence[Word], place: int, scores: Floats, named: bool) -> WordClass:
    if words[place].is_number:
        allowed = ("number", "clock") if _is_amount(words, place) else NUMBER_CLASSES
        return max(allowed, key=lambda word_class: scores[WORD_CLASSES.index(word_class)])
    if is_tag(words, place):
        return "tag"
    if named and words[place].key not in word_list("negations", "pronouns", "question-words"):
        return "name"
    ranked = (WORD_CLASSES[index] for index in np.argsort(-scores))
    return next(word_class for word_class in ranked if word_class not in ("tag", *NUMBER_CLASSES[1:]))


def _faces(words: Sequence[Word], order: Sequence[int], scores: Floats) -> tuple[tuple[Face, ...], ...]:
    """A head shake goes with every negation and stays in its clause; a question mark always shows."""
    marked = scores > 0
    denies, clauses = _denials(words), clause_numbers(words)
    negation, asking = FACES.index("negation"), [FACES.index("wh"), FACES.index("yes-no")]
    marked[:, negation] = (marked[:, negation] & np.isin(clauses, np.array(clauses)[denies])) | denies
    marked[np.arange(len(words)), np.array(asking)[scores[:, asking].argmin(1)]] = False
    if words[-1].key == "?" and not marked[list(order)][:, asking].any():
        marked[:, asking[int(scores[list(order)][:, asking].sum(0).argmax())]] = True
    return tuple(tuple(face for face, on in zip(FACES, row, strict=True) if on) for row in marked.tolist())
