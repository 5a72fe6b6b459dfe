import json
import shutil
from pathlib import Path

import pytest

from signloom.core.errors import InputError
from signloom.glossary.archive import read_archive, write_archive
from signloom.glossary.editing import Edit
from signloom.glossary.glossary import Glossary
from signloom.glossary.keys import OWNER
from signloom.glossary.store import Store
from signloom.glossary.takes import saved_by

KEPT = Path(__file__).with_name("stores")


def quiet(items, total, what):
    return items


@pytest.fixture
def filled(lite, save):
    save(lite, "he/she/it", hand="left", signer="Zoë", consent=True, receipt="mine")
    save(lite, "Piñata", variant="Tejas", english=("party toy",))
    save(lite, "Hope (name)")
    save(lite, "zob", None)
    save(lite, "zib")
    lite.editor.withdraw("ZIB", OWNER)
    lite.editor.edit("BOOK", Edit(hide=Glossary().now().variants("BOOK")[0].id), OWNER)
    lite.editor.choose("soda pop", ("PIÑATA",), OWNER)
    lite.editor.choose("bus", (), OWNER)
    return lite


def test_export_then_import_gives_the_same_glossary_and_again_changes_nothing(
    filled, store, tmp_path, contents
):
    assert write_archive(filled, tmp_path / "out", quiet) == len(list(tmp_path.glob("out/*.msgpack"))) == 5
    assert read_archive(store, tmp_path / "out", quiet) == (5, 0, {})
    assert read_archive(store, tmp_path / "out", quiet) == (0, 5, {})
    assert contents(store) == contents(filled)
    write_archive(store, tmp_path / "again", quiet)
    assert (tmp_path / "again/index.json").read_bytes() == (tmp_path / "out/index.json").read_bytes()
    assert store.takes.erase(saved_by(receipt="mine")) == 1


def test_an_import_keeps_what_the_store_had(filled, tmp_path, save):
    other = Store(tmp_path / "other")
    own = {save(other, "piñata"), save(other, "zib")}
    write_archive(filled, tmp_path / "out", quiet)
    read_archive(other, tmp_path / "out", quiet)
    signs = Glossary(other).now().signs
    assert (
        signs["PIÑATA"].take_ids | signs["ZIB"].take_ids
        == own | Glossary(filled).now().signs["PIÑATA"].take_ids
    )


def test_a_damaged_take_is_skipped_and_comes_in_once_it_is_mended(filled, tmp_path):
    write_archive(filled, tmp_path / "out", quiet)
    (file,) = tmp_path.glob("out/pinata*")
    whole, other = file.read_bytes(), Store(tmp_path / "other")
    file.write_bytes(whole[:100])
    assert list(read_archive(other, tmp_path / "out", quiet)[2]) == [file.name]
    assert ("PIÑATA" in Glossary(other).now(), "HOPE(name)" in Glossary(other).now()) == (False, True)
    file.write_bytes(whole)
    read_archive(other, tmp_path / "out", quiet)
    assert Glossary(other).now().signs == Glossary(filled).now().signs


@pytest.mark.parametrize(
    ("old", "new"), [('"hope-name', '"../hope-name'), ('"version": 1', '"version": 2'), ("HOPE(name)", "<b>")]
)
def test_a_bad_index_is_refused_before_anything_is_stored(filled, tmp_path, old, new):
    write_archive(filled, tmp_path / "out", quiet)
    index, other = tmp_path / "out" / "index.json", Store(tmp_path / "other")
    index.write_text(index.read_text().replace(old, new))
    with pytest.raises(InputError):
        read_archive(other, tmp_path / "out", quiet)
    assert other.takes.ids() == set()


def test_an_export_that_is_stopped_can_be_run_again(filled, tmp_path):
    def stopped(items, total, what):
        yield items[0]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_archive(filled, tmp_path / "out", stopped)
    assert write_archive(filled, tmp_path / "out", quiet) == 5


def test_an_export_overwrites_nothing(filled, tmp_path):
    with pytest.raises(InputError, match="not empty"):
        write_archive(filled, tmp_path, quiet)


@pytest.mark.parametrize("kept", sorted(KEPT.iterdir()), ids=lambda path: path.name)
def test_the_store_and_the_export_of_every_release_still_open(kept, tmp_path, save, contents):
    """Each folder in `stores/` was written by that release, from made-up takes. Never write one again."""
    store, restored = Store(shutil.copytree(kept / "data", tmp_path / "data")), Store(tmp_path / "restored")
    expected, now = json.loads((kept / "expected.json").read_bytes()), Glossary(store).now()
    recorded = {
        name: [[each.label, each.take.hand] for each in now.variants(name) if each.take] for name in now.signs
    }
    assert recorded == expected["recorded"]
    assert {english: list(signs) for english, signs in now.choices.items()} == expected["choices"]
    assert [take.offer.name for take in store.takes.waiting()] == expected["waiting"]
    assert store.keys.find(expected["key"]).role == "signer"
    read_archive(restored, kept / "export", quiet)
    assert contents(restored) == contents(store)
    assert save(store, "new") in Glossary(store).now().signs["NEW"].take_ids
