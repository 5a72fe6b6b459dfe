import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from recordings import waving

from signloom.core.errors import InputError, SignloomError, UnavailableError
from signloom.core.paths import STORE_FILE
from signloom.glossary import database, engines
from signloom.glossary.errors import MissingError
from signloom.glossary.glossary import Glossary
from signloom.glossary.keys import OWNER
from signloom.glossary.records import Offer
from signloom.glossary.schema import REVISION, SCHEMA
from signloom.glossary.store import Store
from signloom.glossary.takes import saved_by

BENCHMARK = Path(__file__).parents[2] / "scripts" / "benchmark_glossary.py"


def test_the_migrations_build_the_schema_that_the_code_uses(store):
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []
    assert ScriptDirectory(str(Path(database.__file__).with_name("migrations"))).get_heads() == [REVISION]


def test_a_store_from_a_newer_version_is_refused(store, place):
    with store.database.writing() as connection:
        connection.execute(sql.text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(SignloomError, match="newer Signloom"):
        Store(*place)


@pytest.mark.parametrize("url", ["mysql://a/b", "not a url", "postgresql://ana:hunter2@/none?host={}"])
def test_a_database_that_cannot_be_opened_is_explained_without_its_password(tmp_path, url):
    pytest.importorskip("psycopg", reason="needs the postgres extra")
    with pytest.raises(SignloomError, match=r"must look like|cannot be opened") as refusal:
        Store(tmp_path, url.format(tmp_path))
    assert "hunter2" not in str(refusal.value)


def test_another_worker_sees_each_change_and_the_take_whole(store, place):
    other, packed = Glossary(Store(*place)), waving([1] * 20).pack()
    before = other.now()
    assert other.now() is before
    take = store.takes.save(Offer("Zib", "left"), packed, OWNER)
    assert ("ZIB" in before, other.now().variants("ZIB")[0].take.hand) == (False, "left")
    assert other.take(take.id).pack() == packed
    store.editor.withdraw("ZIB", OWNER)
    assert "ZIB" not in other.now()


def test_saves_to_one_sign_from_many_workers_all_land(store, place, save):
    stores = [Store(*place) for _ in range(4)]
    with ThreadPoolExecutor(8) as pool:
        saved = set(pool.map(lambda number: save(stores[number % 4], "zib"), range(32)))
    assert Glossary(store).now().signs["ZIB"].take_ids == saved


def test_a_new_store_opens_while_another_process_is_making_it(tmp_path):
    with closing(sqlite3.connect(tmp_path / STORE_FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        with engines.sqlite(tmp_path / STORE_FILE).connect() as connection:
            other.executescript("PRAGMA journal_mode=WAL; CREATE TABLE made (first)")
            assert sql.inspect(connection).get_table_names() == ["made"]
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_killed_workers_lose_no_acknowledged_save(place):
    folder, url = place
    words = ["kill", "--rounds=3", f"--data-dir={folder}", *([f"--database-url={url}"] if url else [])]
    result = subprocess.run([sys.executable, BENCHMARK, *words], capture_output=True, text=True)
    assert ", 0 lost, 0 damaged" in result.stdout, result.stderr


def test_a_full_disk_gives_a_clear_error_and_leaves_the_old_sign_whole(lite, save, contents):
    save(lite, "zib")
    before = contents(lite)

    def fill(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite raises it to the pages in use

    sql.event.listen(lite.database.engine, "checkout", fill)
    with pytest.raises(UnavailableError, match=r"disk is full.*Nothing was changed"):
        lite.takes.save(Offer("zib", "right"), waving([1] * 800).pack(), OWNER)
    assert contents(lite) == before


def test_a_change_that_fails_half_way_leaves_nothing(store, save, contents):
    save(store, "zib")
    before = contents(store)
    with pytest.raises(ZeroDivisionError), store.database.writing() as connection:
        connection.execute(sql.text("DELETE FROM versions"))
        raise ZeroDivisionError
    assert contents(store) == before


@pytest.mark.parametrize(("limit", "room"), [("MAX_WAITING_TAKES", 1), ("MAX_WAITING_BYTES", 6000)])
def test_the_review_queue_is_bounded_but_never_blocks_a_key(store, monkeypatch, limit, room):
    monkeypatch.setattr(f"signloom.glossary.takes.{limit}", room)
    packed = waving([1] * 30).pack()
    store.takes.save(Offer("one", "right"), packed, None)
    with pytest.raises(UnavailableError, match="queue is full"):
        store.takes.save(Offer("two", "right"), packed, None)
    assert store.takes.save(Offer("three", "right"), packed, OWNER).status == "published"
    assert [take.offer.name for take in store.takes.waiting()] == ["ONE"]


def test_a_waiting_take_changes_nothing_until_it_is_approved_once(store, save):
    glossary, take = Glossary(store), save(store, "zib", None, english=("gizmo",))
    assert glossary.now().taught("gizmo") is None
    store.takes.approve(take, OWNER)
    assert glossary.now().taught("Gizmo") == "ZIB"
    for verdict in (lambda: store.takes.approve(take, OWNER), lambda: store.takes.reject(take)):
        with pytest.raises(MissingError):
            verdict()


def test_erasing_reaches_the_history_and_every_worker_and_spares_the_others(store, place, save):
    other = Glossary(Store(*place))
    kept = save(store, "zib", signer="Ben")
    erased = save(store, "zib", signer="Ana")
    save(store, "Ana (name)", signer="Ana")
    assert other.now().variants("ZIB")[0].take.id == erased
    assert store.takes.erase(saved_by(signer="ana")) == 2
    assert (other.now().variants("ZIB")[0].take.id, other.now().name_sign("Ana")) == (kept, None)
    assert [version.state.take_ids for version in store.versions.history("sign", "ZIB")] == [{kept}]
    assert (store.versions.history("sign", "ANA(name)"), store.takes.ids()) == ([], {kept})
    assert store.takes.erase(saved_by()) == 0


def test_a_signers_takes_are_found_by_their_whole_name_in_any_case(store, save):
    hers = {save(store, "zib", signer=name) for name in ("Zoë É. (2)", "ZOË É. (2)")}
    for name in ("Zoe E. (2)", "Zoë Éa (2)", "Zoë É. (2) B"):
        save(store, "zib", signer=name)
    assert {take.id for take in store.takes.find(saved_by(signer="zoë é. (2)"))} == hers


def test_nothing_of_an_erased_take_is_left_in_the_files(lite, tmp_path):
    packed = waving([1] * 200).pack()
    lite.takes.save(Offer("Quillon (name)", "right", signer="Quillon"), packed, OWNER, receipt="secret")

    def traces():
        held = b"".join(path.read_bytes() for path in (tmp_path / "lite").iterdir())
        return b"quillon" in held.lower(), any(packed[at : at + 64] in held for at in (9000, 15000))

    assert traces() == (True, True)
    lite.takes.erase(saved_by(receipt="secret"))
    assert traces() == (False, False)


def test_only_the_owner_can_read_the_store_and_it_holds_no_secret(lite, tmp_path, save):
    secret = lite.keys.add("signer", "Ana")
    save(lite, "zib", receipt="a-receipt-of-mine")
    lite.close()
    path = tmp_path / "lite" / STORE_FILE
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert not any(text.encode() in path.read_bytes() for text in (secret, "a-receipt-of-mine"))


def test_a_key_works_until_it_is_revoked(store):
    secret = store.keys.add("signer", "Zoë's class")
    key = store.keys.find(secret)
    assert (key.role, key.label, store.keys.find(secret[:-1])) == ("signer", "Zoë's class", None)
    store.keys.revoke(key.id)
    assert store.keys.find(secret) is None


def test_the_count_of_spelled_words_is_bounded_and_keeps_the_commonest(store, monkeypatch):
    monkeypatch.setattr("signloom.glossary.spelled.MAX_COUNTED_WORDS", 2)
    for words in (["zoe", "zoe", "bo"], ["zoe"], ["kai"]):
        store.spelled.count(words)
    assert store.spelled.commonest() == [("zoe", 3), ("kai", 1)]


@pytest.mark.parametrize("about", [{"variant": "a\0b"}, {"signer": "\ud800"}, {"english": ("?!",)}])
def test_text_that_cannot_be_kept_is_refused(store, save, about):
    with pytest.raises(InputError):
        save(store, "zib", **about)
    assert store.takes.ids() == set()


def test_a_quick_start_imports_no_more_than_the_store_needs(lite, tmp_path):
    script = """
import pathlib, sys
from signloom.glossary.glossary import Glossary
for folder in sys.argv[1:]:
    Glossary.at(pathlib.Path(folder)).now()
    print(sorted({"sqlalchemy", "alembic"} & set(sys.modules)))
"""
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path / "none", tmp_path / "lite"])
    assert printed.split() == [b"[]", b"['sqlalchemy']"]
