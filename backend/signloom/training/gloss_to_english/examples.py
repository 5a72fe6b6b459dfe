"""Training examples: a gloss's cues, and for each word of its English the choice that writes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from signloom.core.gloss import Face
from signloom.language.cues import FORMS, UNMARKED_PAST, Cue, bare, features, read_cues
from signloom.language.tables import capitalised, word_list
from signloom.language.vocabulary import END, SPECIAL, START, UNKNOWN, Ids, Vocabulary
from signloom.training.grammar.grammar import Analysis
from signloom.training.grammar.parse import Node
from signloom.training.text.batches import NO_LABEL

WRITTEN_OUT = {
    "n't": "not",
    "'m": "am",
    "'re": "are",
    "'ve": "have",
    "'ll": "will",
    "'d": "would",
    "!": ".",
    ";": ",",
    ":": ",",
}
LASTING = ("finish", "never", "yet", "since", "long", "been", "ever", "recently")


@dataclass(frozen=True)
class Example:
    features: Ids  # cues × 3
    steps: Ids  # words × (the word before, its cue, the choice to make)


def added_words() -> list[str]:
    return [SPECIAL[END], SPECIAL[UNKNOWN], *sorted(word_list("writer-adds"))]


def english_words(analysis: Analysis) -> list[str]:
    """As the writer puts them: no contractions, and a capital only where a word always has one."""
    words = [_written(node, analysis) for node in analysis.nodes]
    return words if words[-1] in (".", "?") else [*words, "."]


def _written(node: Node, analysis: Analysis) -> str:
    if node.key == "'s" and node.tag.startswith("VB"):
        return "has" if node.dep == "aux" and node.head and node.head.tag == "VBN" else "is"
    if node.key == "an":
        return "a"
    is_name = analysis.plan.classes[node.index] == "name" and node.key not in word_list("titles")
    return (
        capitalised().get(node.key)
        or WRITTEN_OUT.get(node.key)
        or (node.key.title() if is_name else node.key)
    )


def is_past(analysis: Analysis) -> bool:
    def tells(node: Node) -> bool:
        verb = node.head if node.dep in ("aux", "auxpass") and node.head else node
        perfect = node.dep == "aux" and node.lemma in ("have", "'ve")
        return (node.tag == "VBD" or perfect) and verb.lemma not in word_list("past-verbs")

    return "year" not in analysis.plan.classes and any(map(tells, analysis.nodes))


def shows_past(gloss: Sequence[str]) -> bool:
    words = {word for sign in gloss for word in bare(sign).lower().split("-")}
    return not words.isdisjoint(word_list("past-words").union(LASTING))


class Aligner:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.added = {word: choice for choice, word in enumerate(added_words())}

    def example(
        self, gloss: Sequence[str], face: Sequence[Face], words: Sequence[str], past: bool
    ) -> Example:
        """A `past` that no sign shows is flagged. Service never sets the flag, so makes up no tense."""
        cues = read_cues(gloss, face, self.vocabulary)
        if past and not shows_past(gloss):
            cues[0] = replace(cues[0], style=UNMARKED_PAST)
        steps, before = [], (START, 0)
        for word, source in zip(words, _sources(cues, words), strict=True):
            choice = (
                len(self.added) + source[0] * FORMS + source[1]
                if source
                else self.added.get(word.lower(), NO_LABEL)
            )
            steps.append((*before, choice))
            before = self.vocabulary.index(word), source[0] if source else 0
        return Example(
            features(cues, self.vocabulary), np.array([*steps, (*before, self.added[SPECIAL[END]])])
        )


def _sources(cues: Sequence[Cue], words: Sequence[str]) -> list[tuple[int, int] | None]:
    """The cue and the form of each word that comes from one. Exact copies choose first."""
    sources: list[tuple[int, int] | None] = [None] * len(words)
    free = list(range(1, len(cues)))
    # In "What do you do", the sign is the second "do".
    order = sorted(range(len(words)), key=lambda place: -place if words[place] in ("do", "have") else place)
    for exact, places in ((True, order), (False, range(len(words) - 1, -1, -1))):
        for place in places:
            for cue in free if sources[place] is None else ():
                forms = cues[cue].forms
                if forms[0].lower() == words[place].lower() and words[place] not in forms:
                    sources[place] = cue, 0
                elif words[place] in (forms[:1] if exact else forms):
                    sources[place] = cue, forms.index(words[place])
                else:
                    continue
                free.remove(cue)
                break
    return sources
