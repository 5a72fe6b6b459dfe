"""What a recogniser makes of a clip."""

from dataclasses import dataclass
from typing import Literal

from signloom.core.gloss import Face, Kind

Status = Literal["ok", "unsure", "no_signing"]
Mode = Literal["sentence", "word"]


@dataclass(frozen=True)
class Candidate:
    gloss: str
    confidence: float


@dataclass(frozen=True)
class ReadSign:
    gloss: str
    start: float  # seconds
    end: float
    confidence: float
    candidates: tuple[Candidate, ...]  # best first
    kind: Kind = "sign"
    face: tuple[Face, ...] = ()


@dataclass(frozen=True)
class Reading:
    status: Status
    signs: tuple[ReadSign, ...] = ()
    text: str = ""  # empty unless the status is "ok"

    @property
    def gloss(self) -> list[str]:
        return [sign.gloss for sign in self.signs]
