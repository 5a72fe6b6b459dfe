"""Connections and transactions: SQLite in the data folder, or PostgreSQL by URL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sql

from signloom.core.errors import SignloomError, UnavailableError, needs_extra
from signloom.core.paths import STORE_FILE
from signloom.glossary.schema import CLOCK, REVISION

LOCK_WAIT_S = 30
CONNECT_WAIT_S = 10
MIGRATION_LOCK = int.from_bytes(b"signloom")
_LOCK = CLOCK.update().values(version=CLOCK.c.version)


class Database:
    """Brought up to the newest schema when it is opened."""

    def __init__(self, data_dir: Path, url: str | None = None) -> None:
        self._is_sqlite, self._place = not url, str(data_dir / STORE_FILE)
        try:
            self.engine = _postgresql(url) if url else _sqlite(data_dir / STORE_FILE)
            if url:
                self._place = self.engine.url.set(drivername="postgresql", query={}).render_as_string()
            self._migrate()
        except (OSError, sql.exc.DBAPIError) as error:
            raise SignloomError(f"The glossary at {self._place} cannot be opened: {_cause(error)}") from error

    @contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (sql.exc.OperationalError, sql.exc.TimeoutError) as error:
            raise UnavailableError(f"The glossary cannot be read ({_cause(error)}).") from error

    @contextmanager
    def frozen(self) -> Iterator[sql.Connection]:
        """For several reads that must all see one moment."""
        with self.reading() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self._is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection
            connection.exec_driver_sql("ROLLBACK")

    @contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """One transaction, with no other writer beside it. It is on disk when the block ends."""
        try:
            with self._transaction() as connection:
                connection.execute(_LOCK)
                yield connection
        except (sql.exc.OperationalError, sql.exc.TimeoutError) as error:
            raise UnavailableError(
                f"The glossary cannot be written ({_cause(error)}). Nothing was changed."
            ) from error

    def scrub(self) -> None:
        """Clear what was deleted out of SQLite's log, or free it in PostgreSQL's tables."""
        with self.reading() as connection:
            connection.exec_driver_sql(
                "PRAGMA wal_checkpoint(TRUNCATE)" if self._is_sqlite else "VACUUM takes, versions, embeddings"
            )

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        """The drivers commit each statement by itself, which spares a lone read two more round trips."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self._is_sqlite else "BEGIN")
            yield connection
            connection.exec_driver_sql("COMMIT")

    def _migrate(self) -> None:
        with (
            self.engine.connect() as connection,
            suppress(sql.exc.OperationalError, sql.exc.ProgrammingError),
        ):
            if connection.scalar(sql.text("SELECT version_num FROM alembic_version")) == REVISION:
                return
        from alembic import command  # slow to import, and seldom needed
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", "signloom.glossary:migrations")
        with self._transaction() as connection:
            if not self._is_sqlite:
                connection.execute(sql.select(sql.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise SignloomError(
                    f"The glossary at {self._place} was written by a newer Signloom. Upgrade to open it."
                ) from error


def _sqlite(path: Path) -> sql.Engine:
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


def _set_pragmas(connection: sqlite3.Connection, _: object) -> None:
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"
    )


def _postgresql(text: str) -> sql.Engine:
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


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
