"""Recordings: saving, reviewing and erasing them. Each is kept whole."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import asdict, fields, replace
from typing import Any

import sqlalchemy as sql

from signloom.core.animation import Animation
from signloom.core.errors import InputError, UnavailableError
from signloom.core.limits import MAX_TAKES_PER_SIGN, MAX_WAITING_BYTES, MAX_WAITING_TAKES
from signloom.core.unpack import unpack
from signloom.glossary.checks import checked_english, checked_offer, checked_take
from signloom.glossary.database import Database
from signloom.glossary.errors import MissingError
from signloom.glossary.keys import Key, digest
from signloom.glossary.names import label
from signloom.glossary.records import ID_DIGITS, TAKE_ID, Offer, Sign, TakeDetails
from signloom.glossary.schema import TAKES, VERSIONS
from signloom.glossary.versions import about, append, current_sign, read_versions, rewrite

_DETAILS = sql.select(*(column for column in TAKES.c if column.name != "animation"))
_WAITING = TAKES.c.status == "waiting"

Condition = sql.ColumnElement[bool]


class Takes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self, offer: Offer, packed: bytes, key: Key | None, *, receipt: str = "", take_id: str = ""
    ) -> TakeDetails:
        """With a key the take is published at once. Without one it waits for review.

        Whoever knows `receipt` can erase it. A take whose `take_id` is already stored is not saved again.
        """
        offer, take_id = checked_offer(offer), take_id or secrets.token_hex(ID_DIGITS // 2)
        checked_take(packed)
        row = asdict(offer) | {
            "id": take_id,
            "status": "published" if key else "waiting",
            "author": key.label if key else "",
            "key_id": key and key.id,
            "receipt": receipt and digest(receipt),
            "animation": packed,
        }
        with self._database.writing() as connection:
            if not read_takes(connection, with_ids([take_id])):
                if key:
                    _publish(connection, take_id, offer, "recorded", key)
                else:
                    _check_queue(connection, len(packed))
                connection.execute(TAKES.insert(), row)
            return read_takes(connection, with_ids([take_id]))[0]

    def packed(self, take_id: str) -> bytes:
        with self._database.reading() as connection:
            packed = connection.scalar(sql.select(TAKES.c.animation).where(with_ids([take_id])))
        if packed is None:
            raise MissingError("There is no such take. It may have been erased.")
        return packed

    def animation(self, take_id: str) -> Animation:
        return unpack(self.packed(take_id))

    def find(self, condition: Condition) -> list[TakeDetails]:
        with self._database.reading() as connection:
            return read_takes(connection, condition)

    def ids(self) -> set[str]:
        with self._database.reading() as connection:
            return set(connection.scalars(sql.select(TAKES.c.id)))

    def waiting(self) -> list[TakeDetails]:
        return self.find(_WAITING)

    def approve(self, take_id: str, key: Key) -> TakeDetails:
        with self._database.writing() as connection:
            take = _waiting_take(connection, take_id)
            _publish(connection, take.id, take.offer, "approved", key)
            connection.execute(TAKES.update().where(with_ids([take_id])).values(status="published"))
        return replace(take, status="published")

    def reject(self, take_id: str) -> None:
        with self._database.writing() as connection:
            _waiting_take(connection, take_id)
            connection.execute(TAKES.delete().where(with_ids([take_id])))
        self._database.scrub()

    def erase(self, condition: Condition) -> int:
        """Remove takes for good, from the history too. Gives their number."""
        with self._database.writing() as connection:
            takes = read_takes(connection, condition)
            erased = {take.id for take in takes}
            for name in {take.offer.name for take in takes}:
                _forget(connection, name, erased)
            connection.execute(TAKES.delete().where(condition))
        if takes:
            self._database.scrub()
        return len(takes)


def with_ids(take_ids: Iterable[str]) -> Condition:
    return TAKES.c.id.in_([each for each in take_ids if re.fullmatch(TAKE_ID, each)])


def saved_by(*, receipt: str = "", key_id: int | None = None, signer: str = "") -> Condition:
    """The takes that match any of what is given."""
    signer = label(signer, "A signer's name")
    return sql.or_(
        sql.false(),
        *([TAKES.c.receipt == digest(receipt)] if receipt else []),
        *([TAKES.c.key_id == key_id] if key_id else []),
        *([TAKES.c.signer.regexp_match(_in_any_case(signer))] if signer else []),
    )


def read_takes(connection: sql.Connection, *conditions: Condition) -> list[TakeDetails]:
    """Oldest first."""
    rows = connection.execute(_DETAILS.where(*conditions).order_by(TAKES.c.created_at, TAKES.c.id))
    return [
        TakeDetails(row.id, _offer(row._mapping), row.status, row.author, row.created_at, row.receipt)
        for row in rows
    ]


def _in_any_case(text: str) -> str:
    """A pattern, since SQL's `lower` may know only ASCII, and Zoë must match ZOË."""
    forms = ("|".join(map(re.escape, (letter, letter.lower(), letter.upper()))) for letter in text)
    return f"^(?:{')(?:'.join(forms)})$"


def _offer(row: Any) -> Offer:
    offer = Offer(**{each.name: row[each.name] for each in fields(Offer)})
    return replace(offer, english=tuple(offer.english))


def _publish(connection: sql.Connection, take_id: str, offer: Offer, action: str, key: Key) -> None:
    sign = current_sign(connection, offer.name).with_take(take_id, offer)
    checked_english(sign.english)
    if len(sign.take_ids) > MAX_TAKES_PER_SIGN:
        raise InputError(f"A sign may have {MAX_TAKES_PER_SIGN} takes. Remove some from {offer.name} first.")
    append(connection, offer.name, sign, action, key.label)


def _check_queue(connection: sql.Connection, size: int) -> None:
    held = sql.func.coalesce(sql.func.sum(sql.func.length(TAKES.c.animation)), 0)
    count, total = connection.execute(sql.select(sql.func.count(), held).where(_WAITING)).one()
    if count >= MAX_WAITING_TAKES or total + size > MAX_WAITING_BYTES:
        raise UnavailableError("The review queue is full. Ask the admin to review it, or for a key.")


def _waiting_take(connection: sql.Connection, take_id: str) -> TakeDetails:
    if not (takes := read_takes(connection, with_ids([take_id]), _WAITING)):
        raise MissingError("That take is not waiting for review.")
    return takes[0]


def _forget(connection: sql.Connection, name: str, erased: set[str]) -> None:
    """Rewrite a sign's history as if the takes had never been saved."""
    before, last = Sign(), None
    for version in read_versions(connection, about("sign", name)):
        assert isinstance(version.state, Sign)
        state = version.state.without_takes(erased)
        rewrite(connection, version.id, None if state == before else state)
        if state != before:
            before, last = state, version.id
    connection.execute(VERSIONS.update().where(VERSIONS.c.id == last).values(current=True))
