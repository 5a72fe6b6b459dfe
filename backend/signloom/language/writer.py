"""ASL gloss to English."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from signloom.core.gloss import Face
from signloom.core.paths import MODELS
from signloom.language.constraints import Constraints
from signloom.language.cues import STATEMENT, features, read_cues
from signloom.language.passage import write_passage
from signloom.language.stage import Stage
from signloom.language.tables import word_list
from signloom.language.typesetting import typeset
from signloom.language.vocabulary import Vocabulary

UNASKED_ODDS = 5  # a gloss that nothing marks as a question becomes one only if that is so much likelier


class EnglishWriter(Protocol):
    def english(self, gloss: Sequence[str], face: Sequence[Face] = ()) -> str:
        """The English for glosses in canonical form, signed with these faces."""


class Writer:
    def __init__(self, model: Path = MODELS / "gloss-to-english") -> None:
        self._vocabulary = Vocabulary.load(model)
        self._stage = Stage(model, self._vocabulary.index)

    def english(self, gloss: Sequence[str], face: Sequence[Face] = ()) -> str:
        return write_passage(gloss, face, self._sentence)

    def _sentence(self, gloss: Sequence[str], face: Sequence[Face]) -> str:
        cues = read_cues(gloss, face, self._vocabulary)
        is_statement = cues[0].word == STATEMENT
        has_question_word = any(cue.word in word_list("question-words") for cue in cues)
        best, *_ = self._stage.write(
            [features(cues, self._vocabulary)],
            [cue.forms for cue in cues],
            Constraints(cues, self._stage.added).allowed,
            steps=2 * len(cues) + 8,
            costs={"?": math.log(UNASKED_ODDS)} if is_statement and not has_question_word else None,
        )
        words = list(best)
        stop = words.pop() if words[-1] in (".", "?") else "."
        return typeset([*words, stop if is_statement else "?"])
