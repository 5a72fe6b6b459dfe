import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from recordings import waving

from signloom.core.errors import SignloomError, UnavailableError
from signloom.core.paths import STORE_FILE
from signloom.glossary.database import SCHEMA, open_database
from signloom.glossary.keys import Key
from signloom.glossary.store import Store

TAKE = waving([1] * 20).pack()
SIGNER = Key(None, "signer", "")


def test_the_migrations_build_the_schema_that_the_code_uses(tmp_path):
    with open_database(tmp_path).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []


def test_a_take_is_kept_whole_and_the_newest_is_used(tmp_path):
    first = Store(tmp_path).save("zib", TAKE, SIGNER)
    second = Store(tmp_path).save("Zib", waving([1] * 9).pack(), SIGNER)
    assert Store(tmp_path).published() == {"ZIB": second.id}
    assert Store(tmp_path).take(first.id).pack() == TAKE


def test_saves_from_many_threads_all_land(tmp_path):
    store = Store(tmp_path)
    with ThreadPoolExecutor(8) as pool:
        saved = list(pool.map(lambda number: store.save(f"sign {number}", TAKE, SIGNER), range(40)))
    assert store.published() == {each.name: each.id for each in saved}


def test_the_review_queue_is_bounded_but_never_blocks_a_key(tmp_path, monkeypatch):
    monkeypatch.setattr("signloom.glossary.store.MAX_WAITING_TAKES", 1)
    store = Store(tmp_path)
    store.save("one", TAKE, None)
    with pytest.raises(UnavailableError, match="queue is full"):
        store.save("two", TAKE, None)
    assert store.save("three", TAKE, SIGNER).status == "published"
    assert [take.name for take in store.waiting()] == ["ONE"]


def test_only_the_owner_can_read_the_store_and_it_holds_no_secret(tmp_path):
    store = Store(tmp_path)
    secret = store.keys.add("signer", "Ana")
    store.close()
    assert stat.S_IMODE((tmp_path / STORE_FILE).stat().st_mode) == 0o600
    assert secret.encode() not in (tmp_path / STORE_FILE).read_bytes()


def test_a_store_from_a_newer_version_is_refused(tmp_path):
    Store(tmp_path).close()
    with sqlite3.connect(tmp_path / STORE_FILE) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(SignloomError, match="newer Signloom"):
        Store(tmp_path)
