"""What the store says about a sign, a take and a change."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, Self

Hand = Literal["left", "right"]
Status = Literal["waiting", "published", "withdrawn"]
Subject = Literal["sign", "word"]
Choice = tuple[str, ...]  # the signs for an English word or phrase; none means that it is spelled

ID_DIGITS = 16
TAKE_ID = f"^[0-9a-f]{{{ID_DIGITS}}}$"
RECORDED = "recorded:"  # a recorded variant's id is this and its label; a starter's is its inventory id


@dataclass(frozen=True, slots=True)
class Take:
    id: str  # a take never changes, so its id is a cache key
    hand: Hand  # the dominant one


@dataclass(frozen=True)
class Offer:
    """All that is said about a take when it is saved."""

    name: str
    hand: Hand
    variant: str = ""  # a region or another label
    english: tuple[str, ...] = ()
    default: bool | None = None  # whether its variant is to be the one that is signed
    signer: str = ""  # who is in the take
    consent: bool = False


@dataclass(frozen=True, slots=True)
class Sign:
    """All that people have changed about one name."""

    english: tuple[str, ...] = ()
    recorded: Mapping[str, tuple[Take, ...]] = field(default_factory=dict)  # by label; the last is signed
    default: str = ""  # a variant's id
    hidden: tuple[str, ...] = ()  # variants' ids

    @property
    def take_ids(self) -> set[str]:
        return {take.id for takes in self.recorded.values() for take in takes}

    def with_take(self, take_id: str, offer: Offer) -> Self:
        """Unless the offer says otherwise, a labelled variant does not displace another recording."""
        variant = RECORDED + offer.variant
        leads = offer.default
        if leads is None:
            leads = not offer.variant or not self.default.startswith(RECORDED)
        takes = (*self.recorded.get(offer.variant, ()), Take(take_id, offer.hand))
        return replace(
            self,
            english=tuple(dict.fromkeys(self.english + offer.english)),
            recorded={**self.recorded, offer.variant: takes},
            default=variant if leads else self.default,
            hidden=tuple(hidden for hidden in self.hidden if hidden != variant),
        )

    def without_takes(self, take_ids: Collection[str]) -> Self:
        recorded = {
            label: kept
            for label, takes in self.recorded.items()
            if (kept := tuple(take for take in takes if take.id not in take_ids))
        }
        gone = {RECORDED + label for label in self.recorded.keys() - recorded.keys()}
        return replace(
            self,
            english=() if self.recorded and not recorded else self.english,
            recorded=recorded,
            default="" if self.default in gone else self.default,
            hidden=tuple(hidden for hidden in self.hidden if hidden not in gone),
        )


@dataclass(frozen=True)
class TakeDetails:
    id: str
    offer: Offer
    status: Status
    author: str  # the label of the key that saved it; empty for a visitor
    created_at: datetime
    receipt: str  # the hash of the secret with which its contributor can erase it


@dataclass(frozen=True)
class Version:
    """A sign, or the choice for a word, as one change left it."""

    id: int
    subject: Subject
    name: str
    state: Sign | Choice | None  # None is a word without a choice
    action: str
    author: str
    created_at: datetime
