"""What people record. Each take is kept whole; saving again or withdrawing only changes which one is used."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np
import sqlalchemy as sql

from signloom.core.animation import Animation
from signloom.core.errors import InputError, TooLargeError, UnavailableError
from signloom.core.limits import MAX_TAKE_SECONDS, MAX_WAITING_TAKES
from signloom.core.unpack import unpack
from signloom.glossary.database import TAKES, open_database
from signloom.glossary.keys import Key, Keys
from signloom.glossary.names import sign_name

PUBLISHED, WAITING, WITHDRAWN = "published", "waiting", "withdrawn"
_NEWEST = (
    sql.select(TAKES.c.name, sql.func.max(TAKES.c.id))
    .where(TAKES.c.status == PUBLISHED)
    .group_by(TAKES.c.name)
)


@dataclass(frozen=True)
class Saved:
    id: int
    name: str
    status: str
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Waiting:
    id: int
    name: str
    created_at: datetime  # UTC


class Store:
    def __init__(self, data_dir: Path) -> None:
        self._engine = open_database(data_dir)
        self.keys = Keys(self._engine)

    def close(self) -> None:
        self._engine.dispose()

    def published(self) -> dict[str, int]:
        with self._engine.connect() as connection:
            return {row[0]: row[1] for row in connection.execute(_NEWEST)}

    def take(self, take_id: int) -> Animation:
        with self._engine.connect() as connection:
            packed = connection.scalar(sql.select(TAKES.c.animation).where(TAKES.c.id == take_id))
        if packed is None:
            raise InputError(f"There is no take {take_id}.")
        return unpack(packed)

    def save(self, typed_name: str, packed: bytes, key: Key | None) -> Saved:
        """With a key the take is published at once. Without one it waits for review."""
        name, animation = sign_name(typed_name), unpack(packed)
        if animation.seconds > MAX_TAKE_SECONDS:
            raise TooLargeError(f"A take of one sign may last {MAX_TAKE_SECONDS} s.")
        status = PUBLISHED if key else WAITING
        with self._writing() as connection:
            insert = TAKES.insert().values(name=name, status=status, key_id=key and key.id, animation=packed)
            take_id = connection.execute(insert.returning(TAKES.c.id)).scalar_one()
            queued = connection.execute(
                sql.select(sql.func.count()).where(TAKES.c.status == WAITING)
            ).scalar_one()
            if not key and queued > MAX_WAITING_TAKES:
                raise UnavailableError("The review queue is full. Ask the admin to review it, or for a key.")
        return Saved(take_id, name, status, _warnings(animation))

    def withdraw(self, name: str) -> bool:
        return self._change(
            TAKES.update().where(TAKES.c.name == name, TAKES.c.status == PUBLISHED).values(status=WITHDRAWN)
        )

    def waiting(self) -> list[Waiting]:
        query = sql.select(TAKES.c.id, TAKES.c.name, TAKES.c.created_at).where(TAKES.c.status == WAITING)
        with self._engine.connect() as connection:
            return [Waiting(*row) for row in connection.execute(query.order_by(TAKES.c.id))]

    def approve(self, take_id: int) -> bool:
        return self._change(
            TAKES.update().where(TAKES.c.id == take_id, TAKES.c.status == WAITING).values(status=PUBLISHED)
        )

    def reject(self, take_id: int) -> bool:
        return self._change(TAKES.delete().where(TAKES.c.id == take_id, TAKES.c.status == WAITING))

    def _change(self, statement: sql.Update | sql.Delete) -> bool:
        with self._writing() as connection:
            return connection.execute(statement).rowcount > 0

    @contextmanager
    def _writing(self) -> Iterator[sql.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except sql.exc.OperationalError as error:
            raise UnavailableError(
                f"The glossary cannot be written ({error.orig}). Nothing was changed."
            ) from error


def _warnings(animation: Animation) -> tuple[str, ...]:
    if all(np.isnan(animation.measure(side)).all() for side in ("left_hand", "right_hand")):
        return ("No hands are seen in this take.",)
    return ()
