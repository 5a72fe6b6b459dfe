"""The history of every sign and word choice. A change adds a version, and the newest is in force."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sql
from pydantic import TypeAdapter

from signloom.glossary.database import Database
from signloom.glossary.names import NAME_SIGN
from signloom.glossary.records import Choice, Sign, Subject, Version
from signloom.glossary.schema import CLOCK, VERSIONS

STATES: dict[Subject, TypeAdapter[Any]] = {"sign": TypeAdapter(Sign), "word": TypeAdapter(Choice | None)}
_MOMENT = sql.select(CLOCK.c.rewrites, CLOCK.c.version)
_TICK = CLOCK.update().values(version=CLOCK.c.version + 1).returning(CLOCK.c.version)


class Moment(NamedTuple):
    rewrites: int
    version: int


class Versions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def moment(self) -> Moment:
        with self._database.reading() as connection:
            return Moment(*connection.execute(_MOMENT).one())

    def changes(self, since: int, *, name_signs: bool) -> tuple[dict[str, Sign], dict[str, Choice | None]]:
        """The present state of each sign and each word that has changed after version `since`."""
        query = sql.select(VERSIONS.c.subject, VERSIONS.c.name, VERSIONS.c.state)
        query = query.where(VERSIONS.c.id > since, VERSIONS.c.current).order_by(VERSIONS.c.id)
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        changed: dict[str, dict[str, Any]] = {"sign": {}, "word": {}}
        for subject, name, state in rows:
            if name_signs or not name.endswith(NAME_SIGN):
                changed[subject][name] = STATES[subject].validator.validate_json(state)
        return changed["sign"], changed["word"]

    def history(self, subject: Subject, name: str) -> list[Version]:
        """Newest first."""
        with self._database.reading() as connection:
            return list(read_versions(connection, about(subject, name)))[::-1]


def about(subject: Subject, name: str) -> sql.ColumnElement[bool]:
    return sql.and_(VERSIONS.c.subject == subject, VERSIONS.c.name == name)


def read_versions(connection: sql.Connection, *conditions: sql.ColumnElement[bool]) -> Iterator[Version]:
    """Oldest first."""
    for row in connection.execute(VERSIONS.select().where(*conditions).order_by(VERSIONS.c.id)).all():
        state = STATES[row.subject].validate_json(row.state)
        yield Version(row.id, row.subject, row.name, state, row.action, row.author, row.created_at)


def current_sign(connection: sql.Connection, name: str) -> Sign:
    state = connection.scalar(sql.select(VERSIONS.c.state).where(about("sign", name), VERSIONS.c.current))
    return STATES["sign"].validate_json(state) if state else Sign()


def rewrite(connection: sql.Connection, version_id: int, state: Sign | None) -> None:
    """Change a past version, or with None remove it. Every worker then reads the glossary afresh."""
    row = VERSIONS.c.id == version_id
    if state is None:
        connection.execute(VERSIONS.delete().where(row))
    else:
        connection.execute(VERSIONS.update().where(row).values(state=_json(state)))
    connection.execute(CLOCK.update().values(rewrites=CLOCK.c.rewrites + 1))


def append(
    connection: sql.Connection,
    name: str,
    state: Sign | Choice | None,
    action: str,
    author: str,
    created_at: datetime | None = None,
) -> None:
    subject: Subject = "sign" if isinstance(state, Sign) else "word"
    connection.execute(
        VERSIONS.update().where(about(subject, name), VERSIONS.c.current).values(current=False)
    )
    row = {"subject": subject, "name": name, "state": _json(state), "action": action, "author": author}
    when = {"created_at": created_at} if created_at else {}
    connection.execute(VERSIONS.insert(), {"id": connection.scalar(_TICK), "current": True, **row, **when})


def _json(state: Sign | Choice | None) -> str:
    return STATES["sign" if isinstance(state, Sign) else "word"].dump_json(state).decode()
