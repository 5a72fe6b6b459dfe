"""The two kinds of database: SQLite in a file, and PostgreSQL by URL."""

import sqlite3
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sql

from signloom.core.errors import SignloomError, needs_extra

LOCK_WAIT_S = 30
CONNECT_WAIT_S = 10


def sqlite(path: Path) -> sql.Engine:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Closing a file drops this process's SQLite locks on it, so one that exists is left alone.
    if not path.exists():
        path.touch(mode=0o600)
    engine = sql.create_engine(
        sql.URL.create("sqlite", database=str(path)),
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        max_overflow=-1,
        connect_args={"timeout": LOCK_WAIT_S},
    )
    sql.event.listen(engine, "connect", _set_pragmas)
    return engine


def postgresql(text: str) -> sql.Engine:
    try:
        url = sql.make_url(text)
    except (sql.exc.ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise SignloomError("The database URL must look like postgresql://USER:PASSWORD@HOST/DATABASE.")
    with needs_extra("postgres"):
        return sql.create_engine(
            url.set(drivername="postgresql+psycopg"),
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_pre_ping=True,  # the server may have been restarted
            connect_args={"connect_timeout": CONNECT_WAIT_S, "client_encoding": "utf8"},
        )


def cause(error: Exception) -> str:
    """The driver's own words, without the statement."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _set_pragmas(connection: sqlite3.Connection, _: object) -> None:
    # Of two processes that open a new file, one is refused without a wait. The other sets the mode for both.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode=WAL")
    connection.executescript("PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;")
