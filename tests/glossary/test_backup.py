import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sql

from signloom.core.errors import InputError
from signloom.glossary import database, migration
from signloom.glossary.backup import back_up, newest, restore
from signloom.glossary.glossary import Glossary
from signloom.glossary.keys import OWNER
from signloom.glossary.schema import SCHEMA
from signloom.glossary.store import Store

NEXT_MIGRATION = """
import sqlalchemy as sql
from alembic import op

revision, down_revision = "next", "{}"

def upgrade():
    op.create_table("notes", sql.Column("text", sql.String))
    op.execute("UPDATE keys SET label = upper(label)")
    {}
"""


@pytest.fixture
def secret(store, save):
    """Fills the store with one of everything, and gives its key."""
    secret = store.keys.add("signer", "ana")
    save(store, "zib", store.keys.find(secret), signer="Ana", consent=True, english=("gizmo",))
    save(store, "zob", None, receipt="a-visitors-receipt", default=False)
    store.editor.choose("thing", ("ZIB",), OWNER)
    store.spelled.count(["zoe"])
    return secret


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """Makes this a later release, with one more migration."""

    def install(last_line="pass"):
        folder = shutil.copytree(Path(migration.__file__).with_name("migrations"), tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(NEXT_MIGRATION.format(database.REVISION, last_line))
        monkeypatch.setattr(migration, "MIGRATIONS", str(folder))
        monkeypatch.setattr(database, "REVISION", "next")

    return install


def test_a_backup_brings_everything_back_to_a_store_in_use(store, place, secret, tmp_path, save, contents):
    worker, before = Glossary(Store(*place)), contents(store)
    backup = back_up(store.database, tmp_path / "backup")
    store.takes.reject(store.takes.waiting()[0].id)
    store.editor.withdraw("ZIB", OWNER)
    save(store, "quib")
    later_key, changed = store.keys.add("admin", "later"), contents(store)
    assert "ZIB" not in worker.now()

    snapshot = restore(store.database, backup)
    assert contents(store) == before
    assert (worker.now().taught("gizmo"), "QUIB" in worker.now()) == ("ZIB", False)
    assert (store.keys.find(secret).label, store.keys.find(later_key)) == ("ana", None)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    save(store, "quob")
    assert "QUOB" in worker.now()
    restore(store.database, snapshot)
    assert contents(store) == changed


def test_a_backup_moves_a_store_between_the_two_databases(store, lite, secret, tmp_path, postgres, contents):
    before = contents(store)
    assert restore(lite.database, back_up(store.database, tmp_path / "out")) is None
    with closing(Store(tmp_path / "other", postgres())) as other:
        restore(other.database, back_up(lite.database, tmp_path / "back"))
        assert (contents(other), other.spelled.commonest()) == (before, [("zoe", 1)])
        other.keys.add("admin", "ben")
        assert [(key.id, key.label) for key in other.keys.valid()] == [(1, "ana"), (2, "ben")]


def test_a_revoked_key_does_not_come_back(store, secret, tmp_path):
    backup = back_up(store.database, tmp_path / "backup")
    store.keys.revoke(1)
    restore(store.database, backup)
    assert store.keys.find(secret) is None


def test_a_backup_made_during_saves_is_of_one_moment(store, place, lite, tmp_path, save):
    other, later = Store(*place), []

    @sql.event.listens_for(store.database.engine, "after_cursor_execute")
    def save_after_each_table(_, __, statement, *___):
        if statement.startswith(tuple(f"SELECT {table}." for table in SCHEMA.tables)):
            later.append(save(other, "zib"))

    first = save(other, "zib")
    restore(lite.database, back_up(store.database, tmp_path))
    assert len(later) == len(SCHEMA.tables)
    assert first in lite.takes.ids() == Glossary(lite).now().signs["ZIB"].take_ids
    assert later[-1] not in lite.takes.ids()


def test_a_folder_keeps_its_newest_backups_and_all_other_files(lite, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    mine = back_up(lite.database, folder / "signloom-mine.sqlite3")
    made = [back_up(lite.database, folder, keep=2) for _ in range(4)]
    assert (set(folder.iterdir()), newest(folder)) == ({mine, *made[2:]}, made[3])
    with pytest.raises(InputError, match="exists"):
        back_up(lite.database, mine)


@pytest.mark.parametrize("fault", ["empty", "text", "cut", "foreign", "newer"])
def test_a_file_that_cannot_be_restored_changes_nothing(lite, tmp_path, save, contents, fault):
    save(lite, "zib")
    backup, before = back_up(lite.database, tmp_path / "what? #1"), contents(lite)
    if statement := {
        "foreign": "DROP TABLE clock",
        "newer": "UPDATE alembic_version SET version_num = 99",
    }.get(fault):
        with closing(sqlite3.connect(backup, isolation_level=None)) as connection:
            connection.execute(statement)
    else:
        backup.write_bytes({"empty": b"", "text": b"signs" * 99, "cut": backup.read_bytes()[:-5000]}[fault])
    with pytest.raises(InputError, match="newer Signloom" if fault == "newer" else "as a backup"):
        restore(lite.database, backup)
    assert contents(lite) == before


def test_an_upgrade_leaves_a_snapshot_that_either_release_can_restore(
    store, place, secret, upgrade, monkeypatch, tmp_path, contents
):
    before = contents(store)
    upgrade()
    assert Store(*place).keys.find(secret).label == "ANA"
    (snapshot,) = (place[0] / "snapshots").iterdir()
    restore((later := Store(tmp_path / "later")).database, snapshot)
    assert later.keys.find(secret).label == "ANA"
    monkeypatch.undo()
    restore((earlier := Store(tmp_path / "earlier")).database, snapshot)
    assert (earlier.keys.find(secret).label, contents(earlier)) == ("ana", before)


def test_an_upgrade_that_fails_changes_nothing(store, place, secret, upgrade):
    upgrade("1 / 0")
    with pytest.raises(ZeroDivisionError):
        Store(*place)
    assert store.keys.find(secret).label == "ana"
    assert not sql.inspect(store.database.engine).has_table("notes")
