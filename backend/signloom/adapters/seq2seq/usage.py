"""What a trained model reads and writes, and how it is asked."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, Protocol

from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, PositiveInt

from signloom.core.gloss import Face
from signloom.language.beam import WIDTH
from signloom.language.cues import spelled_word

USAGE_FILE = "usage.json"
Rewrites = dict[re.Pattern[str], str]  # applied in order


class Asking(BaseModel):
    """The settings that a recipe and a stage of a cascade share."""

    model_config = ConfigDict(extra="forbid")

    source_language: str = ""  # codes such as NLLB's deu_Latn; a model that has none ignores them
    target_language: str = ""
    prompt: str = ""  # put before the source of a pretrained model
    beams: int = Field(default=WIDTH, ge=1, le=64)
    length_penalty: NonNegativeFloat = 1.0


class Usage(Asking):
    reads: Literal["text", "gloss", "asl"] = "text"  # "asl" is the product's own gloss, with its faces
    writes: Literal["text", "gloss"] = "text"
    gloss_rewrites: Rewrites = {}  # made in every gloss that is learned from, read or scored
    sign_rewrites: Rewrites = {}  # turn a written gloss into the glossary's names
    lost_letters: str = ""  # which the pairs' gloss lacks inside its words, by a fault in their making
    spellings: dict[str, str] = Field(default_factory=dict)  # the table's own, where ours differ: THANK_YOU
    usual: dict[str, list[str]] = Field(default_factory=dict)  # what the pairs write for a source word
    longest: PositiveInt = 100  # words in a source; a longer one is served in parts

    def save(self, folder: Path) -> None:
        (folder / USAGE_FILE).write_text(self.model_dump_json(indent=1) + "\n", "utf-8")

    def prepared(self, source: str) -> str:
        """Pretrained vocabularies cut words in capitals to pieces, so a gloss is read in lower case."""
        return rewritten(source, self.gloss_rewrites).lower() if self.reads == "gloss" else source


class Model(Protocol):
    @property
    def usage(self) -> Usage: ...

    def translate(self, source: str, count: int = 1) -> list[str]:
        """From one to `count` translations of a sentence, the best first."""


def rewritten(gloss: str, rewrites: Mapping[re.Pattern[str], str]) -> str:
    for pattern, replacement in rewrites.items():
        gloss = " ".join(pattern.sub(replacement, gloss).split())
    return gloss


def asl_source(gloss: Sequence[str], face: Sequence[Face]) -> str:
    """The product's gloss and faces as plain text: `coffee like you (yes-no)`."""
    words = [spelled_word(term).title() or term.lower() for term in gloss]
    return " ".join([*words, *(f"({marker})" for marker in face)])
