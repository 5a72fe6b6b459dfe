"""The shapes of the JSON replies. They go into the spec, against which the tests check real replies."""

from dataclasses import dataclass
from typing import Literal, NotRequired

from typing_extensions import TypedDict  # pydantic refuses typing's before Python 3.12

from signloom.core.gloss import Token
from signloom.core.reading import ReadSign, Status
from signloom.glossary import records
from signloom.glossary.keys import Key

Origin = Literal["recorded", "fitted", "constructed", ""]


class Refusal(TypedDict):
    message: str
    near: NotRequired[list[str]]  # for a word that has no sign


class Text(TypedDict):
    text: str


@dataclass(frozen=True, kw_only=True)
class Term(Token):
    """One term of a gloss, with where its sign comes from and how many variants it has."""

    origin: Origin
    variants: int


class Glossing(TypedDict):
    gloss: list[str]
    signs: list[Term]
    omitted: list[str]


class Reading(TypedDict):
    status: Status
    text: str
    gloss: list[str]
    signs: list[ReadSign]
    start: float
    end: float


class Readings(Reading):
    sentences: list[Reading]


class Word(TypedDict):
    name: str
    english: list[str]
    origin: Origin
    variants: int


class Words(TypedDict):
    total: int
    words: list[Word]


class Variant(TypedDict):
    id: str
    origin: Origin
    label: str
    hidden: bool
    takes: list[records.Take]


class Sign(TypedDict):
    name: str
    english: list[str]
    own_english: list[str]
    name_sign: bool
    variants: list[Variant]


class Named(TypedDict):
    name: str


class Withdrawn(Named):
    status: Literal["withdrawn"]


@dataclass(frozen=True, kw_only=True)
class StoredTake(records.Offer):
    """A take, with what was said about it."""

    id: str
    status: records.Status
    author: str
    created_at: str


@dataclass(frozen=True, kw_only=True)
class SavedTake(StoredTake):
    """A take, with the secret that lets its contributor erase it."""

    receipt: str
    warnings: list[str]


class Takes(TypedDict):
    takes: list[StoredTake]


class Rejected(TypedDict):
    id: str
    status: Literal["rejected"]


class Erased(TypedDict):
    erased: int


class Listed(Named):
    known: bool


class Skipped(Text):
    reason: str


class WordList(TypedDict):
    words: list[Listed]
    skipped: list[Skipped]


class Choice(TypedDict):
    english: str
    signs: records.Choice | None


class Choices(TypedDict):
    choices: list[Choice]


class Version(TypedDict):
    id: int
    action: str
    author: str
    created_at: str
    english: NotRequired[list[str]]  # of a sign
    variants: NotRequired[list[Variant]]
    signs: NotRequired[list[str] | None]  # of a word


class History(TypedDict):
    versions: list[Version]


class Count(TypedDict):
    word: str
    times: int


class Spelled(TypedDict):
    counting: bool
    words: list[Count]


class Keys(TypedDict):
    keys: list[Key]


class Secret(TypedDict):
    key: str


class PhoneAddress(TypedDict):
    url: str | None
    qr_code: str | None


class Health(TypedDict):
    status: Literal["ok"]
    version: str
    signs: int
    checks: dict[str, Literal["ok"]]
