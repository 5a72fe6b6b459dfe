"""Backing up a store and restoring it, while servers use it."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sql

from signloom.core.errors import InputError
from signloom.core.paths import STORE_FILE
from signloom.glossary.database import Database
from signloom.glossary.errors import NewerStoreError
from signloom.glossary.schema import CLOCK, KEYS, SCHEMA, TAKES, VERSIONS
from signloom.glossary.snapshots import FOLDER, SUFFIX, copy_rows, dated, write_snapshot

STEM = "signloom"


def back_up(database: Database, place: Path, keep: int | None = None) -> Path:
    """Write a new file: `place`, or a dated one in that folder, where only the newest `keep` then stay."""
    path = dated(place, STEM) if place.is_dir() else place
    if path.exists():
        raise InputError(f"{path} exists. Give a new name, or a folder.")
    with database.frozen() as connection:
        write_snapshot(connection, path)
    if keep and place.is_dir():
        for older in [each for each in _backups(place) if each != path][::-1][keep - 1 :]:
            older.unlink()
    return path


def newest(place: Path) -> Path:
    """The file itself, or a folder's newest backup."""
    if not (found := _backups(place) if place.is_dir() else [place]):
        raise InputError(f"{place} holds no backup. Name the file.")
    return found[-1]


def restore(database: Database, backup: Path) -> Path | None:
    """Replace all that the store holds, in one transaction. Gives the snapshot of what it held, if any."""
    before = None
    with _opened(backup, database.data_dir) as source, database.writing() as target:
        if any(target.scalar(sql.select(table.select().exists())) for table in (KEYS, TAKES, VERSIONS)):
            before = write_snapshot(target, dated(database.data_dir / FOLDER, "before-restore"))
        clocks = [each.execute(CLOCK.select()).one() for each in (source, target)]
        revoked = target.execute(KEYS.select().where(KEYS.c.revoked_at.is_not(None))).all()
        for table in reversed(SCHEMA.sorted_tables):
            target.execute(table.delete())
        copy_rows(SCHEMA, source, target)
        for key in revoked:  # it may have been revoked because it was stolen
            target.execute(KEYS.update().where(KEYS.c.digest == key.digest).values(revoked_at=key.revoked_at))
        # Servers read the glossary afresh only when the clock goes forward.
        rewrites, version = map(max, *clocks)
        target.execute(CLOCK.update().values(rewrites=rewrites + 1, version=version))
        if target.dialect.name == "postgresql":
            target.exec_driver_sql("SELECT setval(pg_get_serial_sequence('keys', 'id'), max(id)) FROM keys")
    database.scrub()
    return before


def _backups(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(f"{STEM}-{'[0-9]' * 8}T*Z{SUFFIX}"))


@contextmanager
def _opened(backup: Path, data_dir: Path) -> Iterator[sql.Connection]:
    """A copy is opened, since an older backup has to be migrated."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".restoring-", dir=data_dir) as folder:
        try:
            with closing(sqlite3.connect(f"{backup.resolve().as_uri()}?mode=ro", uri=True)) as original:
                original.execute("SELECT version_num, rewrites FROM alembic_version, clock")
                original.execute("VACUUM INTO ?", [str(Path(folder, STORE_FILE))])
            copy = Database(Path(folder))
        except sqlite3.Error as error:
            raise InputError(
                f"{backup} cannot be read as a backup ({error}). Nothing was changed."
            ) from error
        except NewerStoreError as error:
            raise InputError(f"{backup} was written by a newer Signloom. Upgrade to restore it.") from error
        with closing(copy), copy.frozen() as connection:
            yield connection
