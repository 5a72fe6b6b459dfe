"""What a recogniser makes of a clip."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from signloom.core.gloss import Face, Kind

Status = Literal["ok", "unsure", "no_signing"]
Mode = Literal["sentence", "word"]
# A live sentence is read while `signing`, again when the hands drop (`paused`), and last when it is `done`.
Phase = Literal["signing", "paused", "done"]


@dataclass(frozen=True)
class Candidate:
    gloss: str
    confidence: float


@dataclass(frozen=True)
class ReadSign:
    gloss: str
    start: float  # seconds
    end: float
    confidence: float  # that it is this sign, under any of the sign's glosses
    sure: bool
    candidates: tuple[Candidate, ...]  # best first
    kind: Kind = "sign"
    face: tuple[Face, ...] = ()


@dataclass(frozen=True)
class Reading:
    status: Status
    signs: tuple[ReadSign, ...] = ()
    text: str = ""  # empty unless the status is "ok"
    phase: Phase = "done"
    span: tuple[float, float] = (0, 0)  # in seconds, from a model that gives text but no signs

    @property
    def times(self) -> tuple[float, float]:
        return (self.signs[0].start, self.signs[-1].end) if self.signs else self.span

    @property
    def gloss(self) -> list[str]:
        return [] if self.status == "no_signing" else [sign.gloss for sign in self.signs]

    @property
    def face(self) -> list[Face]:
        return sorted({face for sign in self.signs for face in sign.face})

    def as_json(self) -> dict[str, Any]:
        signs = [asdict(sign) for sign in self.signs]
        times = dict(zip(("start", "end"), self.times, strict=True))
        return {"status": self.status, "text": self.text, "gloss": self.gloss, "signs": signs, **times}


def passage_json(sentences: Sequence[Reading]) -> dict[str, Any]:
    """One answer for a whole clip. It has text only if every sentence has: a gap can change the sense."""
    statuses = {sentence.status for sentence in sentences} or {"no_signing"}
    status: Status = statuses.pop() if len(statuses) == 1 else "unsure"
    text = " ".join(sentence.text for sentence in sentences) if status == "ok" else ""
    signs = tuple(sign for sentence in sentences for sign in sentence.signs)
    whole = Reading(
        status, signs, text, span=(sentences[0].times[0], sentences[-1].times[1]) if sentences else (0, 0)
    )
    return whole.as_json() | {"sentences": [sentence.as_json() for sentence in sentences]}
