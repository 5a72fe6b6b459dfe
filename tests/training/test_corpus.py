import json
import shutil
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from recordings import cards, encode, waving

from signloom.cli import main
from signloom.core.errors import InputError
from signloom.core.spread import Parcel
from signloom.recognition.motion import motion_of
from signloom.training.corpora import building, landmarks
from signloom.training.corpora.table import Table
from signloom.training.corpus import Corpus
from signloom.training.recogniser.takes import strangers


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs `signloom corpus` into `tmp_path / "corpus"`, in this process: workers are slow to start."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(building, "spread", lambda job, items, _: map(job, items))
    runner = CliRunner(env={"SIGNLOOM_CORPUS": "corpus"}, catch_exceptions=False)
    return lambda *words: runner.invoke(main, ["corpus", *map(str, words)])


@pytest.fixture
def made(tmp_path):
    return Corpus(tmp_path / "corpus")


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def wlasl_index(folder, **signs):
    cut = {"signer_id": 7, "frame_start": 300, "frame_end": 360, "fps": 25}
    entries = [
        {"gloss": gloss, "instances": [cut | {"video_id": clip, "split": split} for clip, split in clips]}
        for gloss, clips in signs.items()
    ]
    put(folder / "WLASL_v0.3.json", json.dumps(entries))


def brightness(frames):
    return [int(frame.image[-1, -1, 0]) for frame in frames]


def test_wlasl_becomes_takes_that_the_recogniser_can_learn_from(made, clear_video, tmp_path):
    kit = tmp_path / "WLASL" / "start_kit"
    signs = {
        "computer": [("00001", "train"), ("00002", "val"), ("00003", "val")],
        "a lot": [("00004", "test")],
    }
    wlasl_index(kit, **signs)
    for clip, length in (("00001", None), ("00002", 3000), ("00004", None)):
        put(kit / "videos" / f"{clip}.mp4", clear_video.read_bytes()[:length])
    words = ["corpus", "wlasl", str(kit.parent), f"--corpus={made.root}", "--jobs=1"]
    result = CliRunner().invoke(main, words, catch_exceptions=False)

    assert "Wrote 1 train, 1 test" in result.output
    reasons = {row["clip"]: row["reason"] for row in made.table("wlasl/skipped.tsv")}
    assert "truncated" in reasons["00002"] and "missing" in reasons["00003"]
    # The test clip is the train clip's recording under another gloss.
    (take,) = made.wlasl("train", "val", "test")
    assert (take.gloss, take.row["clip"], take.row["signer"]) == ("COMPUTER", "00001", "7")
    assert len(motion_of(take.animation)[0]) > 0.5 * take.animation.fps
    assert [(row["gloss"], row["rank"]) for row in made.wlasl_rows()] == [("COMPUTER", "0"), ("A-LOT", "1")]
    (recording,) = made.videos("wlasl")
    assert recording.seconds() == pytest.approx(take.animation.seconds, abs=0.1)


def test_asl_citizen_gives_the_recogniser_its_known_and_unknown_signs(run, made, tmp_path):
    folder = tmp_path / "download" / "ASL_Citizen"
    splits = {"train": ["APPLE "], "val": ["APPLE", "CALL2", "THANKYOU", "ZEBRA"], "test": ["NOT MIND"]}
    lengths = iter(range(3, 99))
    for split, glosses in splits.items():
        rows = [f"P{len(split)},{split}-{gloss.strip()}.mp4,{gloss},A_01_001\r\n" for gloss in glosses]
        header = "Participant ID,Video file,Gloss,ASL-LEX Code\r\n"
        put(folder / "splits" / f"{split}.csv", header + "".join(rows))
        for row in rows:
            put(folder / "videos" / row.split(",")[1], encode(cards(next(lengths))))
    rows = "".join(f"{gloss}\t1\t0\t0\n" for gloss in ("APPLE", "CALL", "THANK-YOU"))
    put(made.root / "wlasl-hands" / "clips.tsv", f"gloss\tsigner\trank\trecording\n{rows}")

    assert "Wrote 4 val, 1 train, 1 test" in run("asl-citizen", "download").output
    assert [[take.gloss for take in takes] for takes in strangers(made, "val")] == [["APPLE"], ["ZEBRA"]]
    listed = [(each.gloss, each.text, each.row["signer"]) for each in made.videos("asl-citizen")]
    assert listed[2::3] == [("CALL2", "call", "P3"), ("NOT-MIND", "not mind", "P4")]


def test_phoenix_is_read_from_its_folders_of_frames(run, made, tmp_path):
    root = tmp_path / "PHOENIX-2014-T-release-v3" / "PHOENIX-2014-T"
    for part, count in (("train", 12), ("dev", 3), ("test", 4)):
        row = f'{part}-1|{part}-1/1/*.png|-1|-1|Signer08|MORGEN  SCHNEE|morgen fällt "schnee"\n'
        header = "name|video|start|end|speaker|orth|translation\n"
        put(root / f"annotations/manual/PHOENIX-2014-T.{part}.corpus.csv", header + row)
        for number, image in enumerate(cards(count), 1):
            folder = root / "features/fullFrame-210x260px" / part / f"{part}-1"
            put(folder / f"images{number}.png", cv2.imencode(".png", image[..., ::-1])[1].tobytes())
    put(folder / "images1.png", b"not a picture")

    assert "images1.png is not a picture" in run("phoenix", ".").output
    train, val = made.videos("phoenix")
    assert (train.gloss, train.text, val.split) == ("MORGEN SCHNEE", 'morgen fällt "schnee"', "val")
    assert np.array_equal([frame.image for frame in train.frames()], cards(12))
    assert [frame.time for frame in train.frames(5)] == pytest.approx([0, 0.16, 0.36])
    assert [take.animation.frames for take in made.takes("phoenix")] == [7, 2]


def test_a_table_cuts_sentences_from_one_video(run, made, tmp_path):
    put(tmp_path / "raw" / "talk.mp4", encode(cards(30), fps=10))
    table = (
        "VIDEO_NAME\tSTART_REALIGNED\tEND_REALIGNED\tSENTENCE\n"
        'talk\t1.0\t1.5\t"Stop" means stop.\ntalk\t2.5\t9\tThe end.\ntalk\t7\t8\tToo late.\ntalk\t0\t1\t\n'
    )
    put(tmp_path / "how2sign_realigned_val.csv", table)
    names = ("video=VIDEO_NAME", "start=START_REALIGNED", "end=END_REALIGNED", "text=SENTENCE")
    options = ["--name=talks", "--videos=raw", "--unquoted", *(f"--column={name}" for name in names)]
    output = run("table", "how2sign_realigned_val.csv", *options).output

    assert "Wrote 2 val" in output and "starts at 7 s" in output and "no text" in output
    first, last = made.videos("talks")
    assert (first.text, first.seconds(), last.seconds()) == ('"Stop" means stop.', 0.5, pytest.approx(0.5))
    assert brightness(first.frames()) == pytest.approx(cards(30)[10:15, -1, -1, 0], abs=3)
    assert [frame.time for frame in last.frames()] == pytest.approx([0, 0.1, 0.2, 0.3, 0.4])


def test_a_corpus_can_be_moved_with_its_videos(run, tmp_path):
    put(tmp_path / "old" / "a.mp4", encode(cards(5)))
    put(tmp_path / "old" / "train.csv", "video,text\na.mp4,Hello.\n")
    run("table", "old/train.csv", "--name=mine", "--corpus=old/corpus", "--no-landmarks")
    moved = Corpus(shutil.move(tmp_path / "old", tmp_path / "new") / "corpus")
    assert len(list(moved.videos("mine")[0].frames())) == 5
    with pytest.raises(InputError, match=r"no landmarks\.parquet"):
        moved.takes("mine")


def test_a_stopped_run_goes_on_where_it_was(run, made, tmp_path, monkeypatch):
    for count in (3, 4, 5):
        put(tmp_path / f"{count}.mp4", encode(cards(count), fps=15))
    put(tmp_path / "train.csv", "video,text\n3.mp4,Three.\n4.mp4,Four.\n5.mp4,Five.\n")
    tracked = []

    def spread(job, items, _):
        for item in items:
            tracked.append(item[0].text)
            if len(tracked) == 2:
                raise KeyboardInterrupt
            yield job(item)

    monkeypatch.setattr(building, "spread", spread)
    assert [run("table", "train.csv", "--name=mine").exit_code for _ in range(3)] == [1, 0, 0]
    assert tracked == ["Three.", "Four.", "Four.", "Five."]
    assert [take.animation.frames for take in made.takes("mine")] == [3, 4, 5]


def test_a_worker_on_another_machine_needs_only_what_is_sent_to_it(run, made, tmp_path, monkeypatch):
    video = put(Path("a.mp4"), encode(cards(30), fps=15))
    put(tmp_path / "train.csv", "video,text,start,end\na.mp4,One.,0,1\na.mp4,Two.,1,1.4\n")

    def spread(job, items, _):
        (item,) = items
        sent = Parcel(video, video.read_bytes())
        video.unlink()
        yield job([replace(each, files=(sent,)) for each in item if each.files == (Parcel(video),)])

    monkeypatch.setattr(building, "spread", spread)
    run("table", "train.csv", "--name=mine")
    assert [take.animation.frames for take in made.takes("mine")] == [15, 6]


def test_another_data_set_is_not_written_over(run, made, tmp_path):
    theirs = put(made.root / "mine" / "clips.tsv", "clip\tgloss\tsplit\nold\tOLD\ttrain\n")
    put(tmp_path / "a.mp4", encode(cards(3)))
    put(tmp_path / "train.csv", "video,text\na.mp4,Hello.\n")
    assert "would be lost" in run("table", "train.csv", "--name=mine").output
    assert "OLD" in theirs.read_text()
    assert run("table", "train.csv", "--name=mine", "--overwrite").exit_code == 0
    assert "holds landmarks" in run("table", "train.csv", "--name=mine", "--no-landmarks").output


def test_wlasl_hands_can_be_tracked_again(run, made):
    header = "clip\tgloss\tsplit\trecording\tbody\n"
    put(
        made.root / "wlasl-hands" / "clips.tsv",
        f"{header}01\tA\tval\t5\testimated\n02\tB\tval\t6\testimated\n",
    )
    put(made.root / "wlasl-videos" / "videos" / "02.mp4", encode(cards(4)))
    run("track")
    (take,) = made.takes("wlasl-tracked")
    assert [take.row[name] for name in ("clip", "recording", "body")] == ["02", "6", "measured"]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("file,text\na.mp4,Hi\n", "with video"),
        ("video,text\n", "no clips"),
        ("video,text\n,Hi\n", "names no video"),
        ("video,text\nb.mp4,Hi\n", "b.mp4 is missing"),
        ("video,text\na.mp4,Hi\na.mp4,Bye\n", "listed twice"),
        ("video,text,start\na.mp4,Hi,soon\n", "soon is not a time"),
        ("video,text,split\na.mp4,Hi,holdout\n", "not holdout"),
        ("video,text,picture_fps\na.mp4,Hi,0\n", "above 0"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(run, made, tmp_path, table, cause):
    put(tmp_path / "a.mp4", encode(cards(3)))
    result = run("table", put(tmp_path / "clips.csv", table), "--name=mine")
    assert result.exit_code == 1 and cause in result.output
    assert not made.root.exists()


@pytest.mark.parametrize("command", ["wlasl", "asl-citizen", "phoenix"])
def test_the_wrong_folder_is_refused(run, command):
    assert "Name the folder that the data set was unpacked into" in run(command, ".").output


def test_a_table_reads_the_same_as_a_spreadsheet_saves_it(tmp_path):
    clean = "video\ttext\tstart\tend\tsplit\nday/a.mp4\tYes, please; now.\t61.5\t63\tval\n"
    saved = (
        '\ufeffVideo;Text;Start;End;Split\r\n;;;;\r\nday\\a.mp4 ;"Yes, please;\nnow.";0:01:01,5;1:03;Dev\r\n'
    )
    first, second = (Table(put(tmp_path / "table.csv", each)).recordings() for each in (clean, saved))
    assert first == second and first[0].span == (61.5, 63)


def test_rows_without_a_split_are_dealt_among_all_three(tmp_path):
    table = put(tmp_path / "clips.csv", "video,text\n" + "".join(f"{n}.mp4,Hi\n" for n in range(400)))
    splits = [each.split for each in Table(table).recordings()]
    assert [splits.count(split) for split in ("train", "val", "test")] == pytest.approx([320, 40, 40], abs=20)


@settings(max_examples=15)
@given(st.lists(st.lists(st.booleans(), min_size=1, max_size=9), min_size=1, max_size=5))
def test_landmarks_come_back_whatever_the_pieces(tmp_path_factory, raised):
    folder, clips = tmp_path_factory.mktemp("set"), {f"0{n}": waving(each) for n, each in enumerate(raised)}
    points = {name: part.points for name, part in clips["00"].parts.items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(landmarks, "FRAMES_READ", 4)
        patch.setattr(landmarks, "CLIPS_WRITTEN", 2)
        landmarks.write_landmarks(folder / landmarks.LANDMARKS_FILE, clips.items(), points)
        read = list(landmarks.read_landmarks(folder, clips))
    assert [clip for clip, _, _ in read] == list(clips)
    for clip, _, parts in read:
        for name, part in parts.items():
            np.testing.assert_allclose(part.xyz, clips[clip].parts[name].xyz, atol=0.0005)
