"""Bringing a store up to the newest schema. Alembic is slow to import, so import this only to use it."""

from pathlib import Path

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from signloom.glossary.errors import NewerStoreError
from signloom.glossary.schema import WRITERS_LOCK
from signloom.glossary.snapshots import FOLDER, dated, write_snapshot

MIGRATIONS = "signloom.glossary:migrations"
ADVISORY_LOCK = int.from_bytes(b"signloom")


def migrate(connection: sql.Connection, data_dir: Path, place: str) -> None:
    """In the caller's transaction, and after a snapshot. `place` names the store in an error."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", MIGRATIONS)
    if connection.dialect.name == "postgresql":  # replicas may start together, before any table exists
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(ADVISORY_LOCK)))
    newest, *older = (script.revision for script in ScriptDirectory.from_config(config).walk_revisions())
    found = MigrationContext.configure(connection).get_current_revision()
    if found in older:
        connection.execute(WRITERS_LOCK)
        write_snapshot(connection, dated(data_dir / FOLDER, "before-upgrade"))
    elif found not in (None, newest):
        raise NewerStoreError(
            f"The glossary at {place} was written by a newer Signloom, and has not been changed. Upgrade, "
            f"or restore a file from {data_dir / FOLDER} into an empty data folder or database."
        )
    command.upgrade(config, "head")
