"""English to ASL gloss: the transformer plans each sentence, then the glossary gives the signs."""

from pathlib import Path

from signloom.core.gloss import Glossing
from signloom.core.paths import MODELS
from signloom.glossary.glossary import Glossary
from signloom.language.planner import Planner
from signloom.language.selection import Selection
from signloom.language.words import read_passage


class Glosser:
    def __init__(self, glossary: Glossary, model: Path = MODELS / "english-to-gloss") -> None:
        self.glossary, self.planner = glossary, Planner(model)

    def gloss(self, text: str) -> Glossing:
        sentences, omitted = read_passage(text)
        now, tokens = self.glossary.now(), []
        for words in sentences:
            signed, left_out = Selection(
                words, self.planner.plan(words), now, self.planner.vocabulary
            ).tokens()
            tokens += signed
            omitted += left_out
        omitted.sort(key=lambda word: word.start)
        return Glossing(tuple(tokens), tuple(word.typed for word in omitted))
