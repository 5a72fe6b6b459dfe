import io
import json
import shutil

import pytest
from recordings import cards, encode, waving

from signloom.glossary.glossary import Glossary
from signloom.glossary.records import Offer
from signloom.glossary.store import Store
from signloom.signing.pose_file import write_pose

TAKE = waving([1] * 30).pack()


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data")


def test_a_key_works_until_it_is_revoked(run, client):
    headers = {"Authorization": "Bearer " + run("keys", "add", "Class 4").stdout.strip()}
    assert run("keys", "list").stdout == "1\tsigner\tClass 4\n"
    assert client.get("/api/key", headers=headers).json["role"] == "signer"
    run("keys", "revoke", 1)
    assert client.get("/api/key", headers=headers).status_code == 401
    assert "no valid key" in run("keys", "revoke", 1).stderr


def test_a_visitors_sign_is_reviewed_used_withdrawn_and_erased(run, store, tmp_path):
    good, bad = (
        store.takes.save(Offer(name, "right", signer="Ana"), TAKE, None).id for name in ("zibble", "zob")
    )
    assert f"{good}\t" in (waiting := run("glossary", "waiting").stdout)
    assert "\tZIBBLE\tno consent\tAna\n" in waiting
    run("glossary", "show", good, "-o", "take.msgpack")
    assert (tmp_path / "take.msgpack").read_bytes() == TAKE
    assert run("gloss", "zibble").stdout == "fs-ZIBBLE\n"
    run("glossary", "review", good, "approve")
    run("glossary", "review", bad, "reject")
    assert (run("gloss", "zibble").stdout, run("glossary", "waiting").stdout) == ("ZIBBLE\n", "")
    assert run("glossary", "list", "zibb").stdout == "ZIBBLE\trecorded\tzibble\n"
    run("glossary", "withdraw", "Zibble")
    assert (run("gloss", "zibble").stdout, store.takes.ids()) == ("fs-ZIBBLE\n", {good})
    assert "Takes to erase: ZIBBLE\n" in run("glossary", "erase", "--signer", "Ana", stdin="n\n").stdout
    assert "There is no take 0123" in run("glossary", "erase", good, "0123", "--yes").stderr
    assert run("glossary", "erase", "--signer", "Ana", "--yes").stdout == "1 erased.\n"


def test_a_folder_is_imported_resumed_exported_and_restored(run, store, tmp_path):
    write_pose(waving([1] * 20), pose := io.BytesIO())
    files = {
        "Thank_You.msgpack": TAKE,
        "Thank_You (2).POSE": pose.getvalue(),
        "Week 2/Zoë's bus.msgpack": TAKE,
        "._Thank_You.msgpack": b"a resource fork",
        "notes.txt": b"",
        "<b>.msgpack": TAKE,
        "cut.mp4": encode(cards(5))[:300],
        "still.msgpack": waving([0] * 9).pack(),
    }
    (tmp_path / "in" / "Week 2").mkdir(parents=True)
    for name, content in files.items():
        (tmp_path / "in" / name).write_bytes(content)
    report = json.loads(run("glossary", "import", "in", "--json", "--signer", "Ana").stdout)
    reasons = {
        "<b>.msgpack": "name",
        "cut.mp4": "truncated",
        "notes.txt": "not a video",
        "still.msgpack": "No hands",
    }
    assert (report["imported"], report["skipped"].keys()) == (3, reasons.keys())
    assert report["new"] == ["ZOË'S-BUS"]
    assert all(reason in report["skipped"][file] for file, reason in reasons.items())
    now = Glossary(store).now()
    assert [store.takes.animation(take.id).frames for take in now.variants("THANK-YOU")[0].takes] == [30, 20]
    assert "ZOË'S-BUS" in now

    (tmp_path / "in" / "zib.msgpack").write_bytes(TAKE)
    assert "1 imported, 3 already there, 4 skipped" in run("glossary", "import", "in").stdout
    run("glossary", "export", "out")
    assert "4 imported" in run("glossary", "import", "out", "--data-dir", "other").stdout
    assert Glossary(Store(tmp_path / "other")).now().signs == Glossary(store).now().signs


def test_files_that_are_not_named_after_their_sign_are_not_published_under_that_name(run, store, tmp_path):
    (folder := tmp_path / "in" / "Zibble").mkdir(parents=True)
    for frames, name in enumerate(("1", "IMG_0412", "20240131_0915"), 20):
        (folder / f"{name}.msgpack").write_bytes(waving([1] * frames).pack())
    assert run("glossary", "import", "in").stdout.count("--by-folder") == 3
    assert "New signs: ZIBBLE\n3 imported" in run("glossary", "import", "in", "--by-folder").stdout
    assert Glossary(store).now().signs.keys() == {"ZIBBLE"}


def test_an_export_is_imported_only_whole_and_as_it_is(run, store, tmp_path):
    store.takes.save(Offer("Hope (name)", "right"), TAKE, None)
    run("glossary", "export", "shared/out")
    assert "as it is" in run("glossary", "import", "shared/out", "--signer", "Ben").stderr
    assert "part of an export" in run("glossary", "import", "shared", "--data-dir", "other").stdout
    assert Store(tmp_path / "other").takes.ids() == set()


@pytest.mark.parametrize("command", ["backup out/", "glossary export out", "glossary waiting", "keys list"])
def test_a_misspelled_data_folder_is_not_taken_for_an_empty_store(run, tmp_path, command):
    result = run(*command.split(), "--data-dir", "dtaa")
    assert (result.exit_code, "dtaa holds no glossary" in result.stderr) == (1, True)
    assert "only the starter signs" in run("glossary", "list", "cat", "--data-dir", "dtaa").stderr
    assert list(tmp_path.iterdir()) == []


def test_a_folder_with_nothing_to_import_is_an_error(run, tmp_path):
    (tmp_path / "in").mkdir()
    assert "holds no files" in run("glossary", "import", "in").stderr
    (tmp_path / "in" / "notes.txt").touch()
    assert run("glossary", "import", "in").exit_code == 1


def test_wlasls_own_layout_is_tracked_and_cut_to_the_sign(run, store, tmp_path, clear_video):
    (tmp_path / "videos").mkdir()
    shutil.copy(clear_video, tmp_path / "videos" / "007.mp4")
    instances = [
        {"video_id": "007", "signer_id": 3, "variation_id": 1, "frame_start": 6, "frame_end": 30},
        {"video_id": "../007", "frame_start": 1, "frame_end": -1},
    ]
    (tmp_path / "WLASL_v0.3.json").write_text(json.dumps([{"gloss": "text book", "instances": instances}]))
    output = run("glossary", "import", ".").stdout
    assert "1 of the videos that it lists are not in the folder" in output
    (variant,) = Glossary(store).now().variants("TEXT-BOOK")
    assert (variant.label, round(store.takes.animation(variant.take.id).seconds, 1)) == ("variant 2", 1.0)


def test_a_backup_is_restored_under_a_running_server(run, client, admin):
    assert "write backups/" in run("backup", "backups", "--keep", 3).stderr
    client.put("/api/word/zibble", data=TAKE, headers=admin)
    assert run("backup", "backups/").stdout.startswith("backups/signloom-")
    client.delete("/api/word/zibble", headers=admin)
    assert client.get("/api/word/zibble").status_code == 404
    assert "To undo this, restore data/snapshots/" in run("restore", "backups").stdout
    assert client.get("/api/word/zibble").data == TAKE
