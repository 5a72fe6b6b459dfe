"""Connections and transactions, alike on SQLite and PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sql

from signloom.core.errors import SignloomError, UnavailableError
from signloom.core.paths import STORE_FILE
from signloom.glossary.engines import cause, postgresql, sqlite
from signloom.glossary.schema import REVISION, WRITERS_LOCK


class Database:
    """Brought up to the newest schema when it is opened."""

    def __init__(self, data_dir: Path, url: str | None = None) -> None:
        self.data_dir = data_dir
        self._is_sqlite, self._place = not url, str(data_dir / STORE_FILE)
        try:
            self.engine = postgresql(url) if url else sqlite(data_dir / STORE_FILE)
            if url:
                self._place = self.engine.url.set(drivername="postgresql", query={}).render_as_string()
            self._migrate()
        except (OSError, sql.exc.DBAPIError) as error:
            raise SignloomError(f"The glossary at {self._place} cannot be opened: {cause(error)}") from error

    @contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (sql.exc.OperationalError, sql.exc.TimeoutError) as error:
            raise UnavailableError(f"The glossary cannot be read ({cause(error)}).") from error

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
                connection.execute(WRITERS_LOCK)
                yield connection
        except (sql.exc.OperationalError, sql.exc.TimeoutError) as error:
            raise UnavailableError(
                f"The glossary cannot be written ({cause(error)}). Nothing was changed."
            ) from error

    def scrub(self) -> None:
        """Clear what was deleted out of SQLite's log, or free it in PostgreSQL's tables."""
        with self.reading() as connection:
            connection.exec_driver_sql(
                "PRAGMA wal_checkpoint(TRUNCATE)" if self._is_sqlite else "VACUUM takes, versions, embeddings"
            )

    def close(self) -> None:
        self.engine.dispose()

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
        from signloom.glossary.migration import migrate

        with self._transaction() as connection:
            migrate(connection, self.data_dir, self._place)
