"""Direct questions, whose question word ASL signs last."""

from signloom.language.tables import word_list
from signloom.training.grammar.classes import is_be
from signloom.training.grammar.parse import Node

GREETINGS = (("how", "are", "you"), ("what", "'s", "up"), ("what", "is", "up"))
LEAD_INS = (("how", "about"), ("what", "about"), ("what", "if"), ("how", "come"))
OPENERS = ("and", "but", "so", "then", "or", "now", "well", "just", "exactly")


def is_helper(node: Node) -> bool:
    return is_be(node) or node.tag == "MD" or (node.lemma in ("do", "have") and node.dep == "aux")


def starts(span: list[Node]) -> list[int]:
    """The places in a clause where a question can begin: at its start, and after a comma."""
    places = [place for place in range(len(span)) if place == 0 or span[place - 1].word.is_mark]
    return [place + (span[place].key in OPENERS and place + 1 < len(span)) for place in places]


def question_word(span: list[Node]) -> int | None:
    """The place of the word that makes the clause a direct wh-question."""
    for start in starts(span):
        place = start + (span[start].tag == "IN" and start + 1 < len(span))  # "In which city"
        word, after = span[place], span[place + 1 : place + 2]
        if word.key not in word_list("question-words"):
            continue
        subordinate = word.key == "when" or (start > 0 and word.head is not None and word.head.dep == "relcl")
        if not subordinate or not after or after[0].word.is_mark or is_helper(after[0]):
            return place
    return None


def inverted_pronoun(span: list[Node]) -> list[Node]:
    """The subject in "did you" or "can't she". Parsers miss the subjects of questions more than others."""
    words = [node for node in span if node.key != "n't"]
    helper = next((place for place, node in enumerate(words) if is_helper(node)), len(words))
    after = words[helper + 1 : helper + 3]
    if not after or after[0].key not in ("i", "you", "he", "she", "we", "they"):
        return []
    joined = [node for child in after[0].find("cc", "conj") for node in child.subtree()]
    return [after[0], *joined, *(node for node in after[1:] if node.key in ("all", "both", "2"))]


def is_fixed(span: list[Node], place: int) -> bool:
    """HOW YOU and its kind keep their order, and so does a question with no verb."""
    keys = tuple(node.key for node in span[place:] if node.key not in ("doing", "today"))
    if not any(node.tag.startswith(("VB", "MD")) for node in span[place:]):
        return True
    greeting = keys[:3] in GREETINGS and (len(keys) == 3 or keys[3] in "?,.!")
    return greeting or keys[:2] in LEAD_INS


def question_phrase(span: list[Node], place: int) -> tuple[list[Node], list[Node]]:
    """The question words ("how many") and what they ask about ("red apples")."""
    word, after = span[place], span[place + 1 :]
    ends = (index for index, node in enumerate(after) if _ends_phrase(node, after[:index]))
    phrase = after[: next(ends, len(after))]
    if not phrase:
        return [word], []
    first = phrase[0]
    if word.key == "how" or first.key in word_list("asks-with-noun"):
        return [word, first], phrase[1:]
    return ([word], phrase) if word.key in ("what", "which", "whose") else ([word], [])


def offered(span: list[Node]) -> list[Node]:
    """The options at the end of "Which do you want, tea or coffee?"."""
    comma = next((place for place, node in enumerate(span) if node.key in (",", ":")), len(span))
    return span[comma:] if any(node.key == "or" for node in span[comma:]) else []


def _ends_phrase(node: Node, before: list[Node]) -> bool:
    stray_subject = node.tag == "PRP" and not (before and before[-1].tag == "IN")
    return node.word.is_mark or is_helper(node) or node.tag in ("VBD", "VBZ", "VBP", "VB") or stray_subject
