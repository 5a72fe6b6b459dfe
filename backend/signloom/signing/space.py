"""Signing space: each person has a place, and points and directional verbs are aimed at it."""

from collections.abc import Iterable
from functools import cache

from signloom.core.gloss import Token
from signloom.signing.constructed import descriptions
from signloom.signing.geometry import unit
from signloom.signing.handshapes import body_places
from signloom.signing.motion import Motion
from signloom.signing.notation import Scene, construct

THIRD_PERSONS = ("person-1", "person-2", "person-3", "person-4")  # in places.tsv; a fifth shares the first


class Space:
    """The places given out so far in one passage."""

    def __init__(self, people: Iterable[str] = ()) -> None:
        self._others: dict[str, str] = {}
        for person in people:
            self._place(person)

    def aim(self, token: Token) -> Motion | None:
        """The token's sign from its agent to its target, or None if it is not aimed."""
        if token.gloss not in descriptions("directional") or not (token.agent or token.target):
            return None
        doer = token.agent or ("you" if token.target == "me" else "me")
        agent = self._place(doer if self._is_verb(token) else "me")
        target = self._place(token.target or ("you" if agent == "me" else "me"))
        return None if agent == target else _aimed(token.gloss, agent, target)

    @staticmethod
    def _is_verb(token: Token) -> bool:
        row = descriptions("directional")[token.gloss]
        return "@agent" in row.strong + row.weak

    def _place(self, person: str) -> str:
        if person in ("me", "you"):
            return person
        return self._others.setdefault(person, THIRD_PERSONS[len(self._others) % len(THIRD_PERSONS)])


@cache
def _aimed(name: str, agent: str, target: str) -> Motion:
    start, end = body_places()[agent], body_places()[target]
    scene = Scene({"agent": start, "target": end}, {"ahead": unit(end - start), "behind": unit(start - end)})
    return construct(descriptions("directional")[name], scene)
