"""The SQLite file in the data folder, brought up to the newest schema."""

import sqlite3
from pathlib import Path

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from signloom.core.errors import SignloomError
from signloom.core.paths import STORE_FILE

SCHEMA = sql.MetaData()
KEYS = sql.Table(
    "keys",
    SCHEMA,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("digest", sql.String, nullable=False, unique=True),
    sql.Column("role", sql.String, nullable=False),
    sql.Column("label", sql.String, nullable=False),
    sql.Column("created_at", sql.DateTime, nullable=False, server_default=sql.func.now()),
    sql.Column("revoked_at", sql.DateTime),
    sqlite_autoincrement=True,
)
TAKES = sql.Table(
    "takes",
    SCHEMA,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("name", sql.String, nullable=False),
    sql.Column("status", sql.String, nullable=False),
    sql.Column("key_id", sql.ForeignKey("keys.id", name="takes_key")),
    sql.Column("created_at", sql.DateTime, nullable=False, server_default=sql.func.now()),
    sql.Column("animation", sql.LargeBinary, nullable=False),
    sql.Index("takes_by_status", "status", "name"),
    sqlite_autoincrement=True,  # ids are cache keys, so none is used twice
)


def open_database(data_dir: Path) -> sql.Engine:
    path = data_dir / STORE_FILE
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Closing a file drops this process's SQLite locks on it, so one that exists is left alone.
        if not path.exists():
            path.touch(mode=0o600)
        engine = sql.create_engine(sql.URL.create("sqlite", database=str(path)), hide_parameters=True)
        sql.event.listen(engine, "connect", _set_pragmas)
        _migrate(engine)
    except (OSError, sql.exc.DatabaseError) as error:
        raise SignloomError(
            f"The glossary at {path} cannot be opened: {getattr(error, 'orig', error)}"
        ) from error
    except CommandError as error:
        raise SignloomError(
            f"The glossary at {path} was written by a newer Signloom. Upgrade to open it."
        ) from error
    return engine


def _set_pragmas(connection: sqlite3.Connection, _: object) -> None:
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;")


def _migrate(engine: sql.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "signloom.glossary:migrations")
    with engine.begin() as connection:
        # sqlite3 opens no transaction for schema changes. This one also keeps two processes from both migrating.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
