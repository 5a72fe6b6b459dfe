import json
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from recordings import encode, waving

from signloom.adapters.readers import load_reader
from signloom.core.animation import Part
from signloom.core.clip import Clip, clip_of, sightings_of
from signloom.core.errors import InputError, SignloomError
from signloom.glossary.glossary import Glossary
from signloom.training.corpora.landmarks import LANDMARKS_FILE, write_landmarks
from signloom.training.recipes import evaluate, train
from signloom.translator import Translator

torch = pytest.importorskip("torch", reason="needs the train extra")

from signloom.adapters.gloss_free.ensemble import Ensemble  # noqa: E402
from signloom.adapters.gloss_free.wording import Wording  # noqa: E402
from signloom.training.corpus import Corpus  # noqa: E402
from signloom.training.gloss_free.calibration import is_right, plain  # noqa: E402
from signloom.training.gloss_free.evaluation import best_single_sentence  # noqa: E402
from signloom.training.gloss_free.sentences import sentences  # noqa: E402

ANIMALS = ("cat", "dog", "fish", "bird")
PAIRS = list(permutations(ANIMALS, 2))
TINY = [
    "schedule.steps=250",
    "schedule.learning_rate=0.03",
    "options.size={width=32, heads=2, feed_forward=32, convolutions=1, encoder_layers=1, decoder_layers=1}",
    "options.data_set=toy",
    "options.signs=signs",
    "options.sentences=8",
    "options.synthetic=0",
    "options.augmentation=0",
    "options.smoothing=0",
    "options.beams=[2]",
    "options.length_penalties=[0.6]",
    "options.guidance=[0.5]",
    "options.sure_errors=60",  # all that eleven clips can show
    "schedule.mixed_precision=false",
]


def signing(*words):
    """Each word is a handshape of its own, held for 0.4 s."""
    animation = waving([1] * 6 * len(words), fps=15)
    hand = animation.parts["right_hand"]
    shapes = [np.random.default_rng(list(word.encode())).uniform(-0.04, 0.04, (21, 3)) for word in words]
    xyz = hand.xyz[:, :1] + np.repeat([shape - shape[0] for shape in shapes], 6, axis=0)
    return replace(animation, parts={**animation.parts, "right_hand": Part(hand.points, xyz.astype("f4"))})


def english(first, second):
    """What is signed last is said first."""
    return f"The {second} is by the {first}."


def write_set(folder, clips):
    """From (text, split, animation)."""
    folder.mkdir(parents=True)
    points = {name: part.points for name, part in clips[0][2].parts.items()}
    write_landmarks(folder / LANDMARKS_FILE, [(str(n), each[2]) for n, each in enumerate(clips)], points)
    rows = [
        f"{n}\t{text.upper()}\t{text}\t{split}\t1\t640\t480\t15\t{n}.mp4\n"
        for n, (text, split, _) in enumerate(clips)
    ]
    (folder / "clips.tsv").write_text(
        "clip\tgloss\ttext\tsplit\tsigner\twidth\theight\tfps\tvideo\n" + "".join(rows)
    )


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    root = tmp_path_factory.mktemp("corpus")
    splits = {"train": PAIRS[1:], "val": PAIRS[1:], "test": PAIRS}
    clips = [(english(*pair), split, signing(*pair)) for split, pairs in splits.items() for pair in pairs]
    write_set(root / "toy", clips)
    write_set(root / "signs", [(word, "train", signing(word)) for word in ANIMALS])
    return root


@pytest.fixture(scope="module")
def learn(toy, tmp_path_factory):
    def learned(*changes, out=None, max_steps=None):
        out = out or tmp_path_factory.mktemp("run")
        train("gloss-free/small", toy, out, max_steps, [*TINY, *changes])
        return out

    return learned


@pytest.fixture(scope="module")
def model(learn):
    return learn("options.synthetic=2")


def read(model, animation, mode="sentence"):
    return list(Translator(recogniser=model).read(clip_of(animation), mode))


def test_it_learns_to_translate_and_is_served(model):
    # The threshold is the least confidence on val, which a right sentence may just miss.
    sure = 0
    for pair in PAIRS[1:]:
        (reading,) = read(model, signing(*pair))
        assert (reading.status, reading.text) in [("ok", english(*pair)), ("unsure", "")]
        assert reading.times == (0, 0.8)
        sure += reading.status == "ok"
    assert sure > len(PAIRS[1:]) / 2


def test_it_is_scored_against_the_best_single_sentence_and_the_cascade(model, toy):
    scores = evaluate(str(model), toy, "test", against="recogniser")
    ours, single = scores["toy test"], scores["toy test, always the best single training sentence"]
    assert (ours["items"], ours["items, seen"]) == (12, 11)
    assert ours["BLEU-4, seen"] > 90 > single["BLEU-4"] > scores["toy test: recogniser"]["BLEU-4"]
    assert "[+" in single["the model's gain in BLEU-4"]


def test_what_it_does_not_know_gets_no_text(model):
    (reading,) = read(model, signing("owl", "elk", "yak", "emu", "ant"))
    assert (reading.status, reading.text) == ("unsure", "")
    assert read(model, waving([0] * 30)) == []


def test_a_model_without_evidence_offers_only_the_words_of_its_guess(learn, model):
    cautious = learn(f"options.ensemble={json.dumps([str(model)])}", "options.sure_errors=10")
    (reading,) = read(cautious, signing("dog", "cat"))
    assert (reading.status, reading.text, reading.times) == ("unsure", "", (0, 0.8))
    assert sorted(reading.gloss) == ["CAT", "DOG"]
    assert reading.signs[0].start < reading.signs[0].end == reading.signs[1].start < reading.signs[1].end
    assert all(sign.candidates[0].gloss == sign.gloss and not sign.sure for sign in reading.signs)


def test_a_single_sign_gets_candidates(model):
    (reading,) = read(model, signing("fish"), "word")
    assert reading.signs[0].candidates[0].gloss == "FISH"
    assert read(model, waving([0] * 30), "word")[0].status == "no_signing"


def test_a_live_sentence_is_written_once_the_hands_drop(model):
    reader = load_reader(model, Glossary())
    reader.ensemble.settings.sure = 0
    signed = list(sightings_of(signing("dog", "cat")))
    rest = [replace(each, time=each.time + 0.8) for each in sightings_of(waving([0] * 15, fps=15))]
    readings = list(reader.read(Clip(None, lambda *_: signed + rest), "sentence"))
    assert {(each.phase, each.text) for each in readings} >= {
        ("signing", ""),
        ("done", english("dog", "cat")),
    }


def test_pretraining_matches_clips_with_their_sentences_and_is_resumed(learn):
    changes = "options.pretraining_steps=100", "schedule.steps=1"
    out = learn(*changes, max_steps=2)
    assert not (out / "checkpoint.pt").exists()
    learn(*changes, out=out)
    early, late = map(json.loads, (out / "pretraining" / "log.jsonl").read_text().splitlines())
    assert early["matched"] < 70 < late["matched"]
    pretrained, trained = (
        torch.load(each / "checkpoint.pt")["network"] for each in (out / "pretraining", out)
    )
    assert torch.allclose(pretrained["translator.stride.weight"], trained["stride.weight"], atol=0.02)


def test_an_ensemble_is_carried_by_its_good_member(learn, model, toy):
    blank = learn("schedule.steps=1")
    joined = learn(f"options.ensemble={json.dumps([str(blank), str(model)])}")
    scores = evaluate(str(joined), toy, "val")["toy val"]
    assert scores["right, word for word"] == scores["items"]
    assert scores["right when sure"] > scores["items"] / 2
    assert read(blank, signing("dog", "cat"))[0].status == "unsure"
    other = learn("schedule.steps=1", "options.vocabulary=5")
    with pytest.raises(InputError, match="must share"):
        learn(f"options.ensemble={json.dumps([str(model), str(other)])}")


def test_pictures_tell_apart_what_landmarks_cannot(learn, toy, tmp_path, clear_video):
    from transformers import Dinov2Config, Dinov2Model

    torch.manual_seed(0)
    config = Dinov2Config(
        hidden_size=8, num_hidden_layers=1, num_attention_heads=1, image_size=14, initializer_range=1.0
    )
    Dinov2Model(config).save_pretrained(tmp_path)
    colours = {"It is red.": (255, 0, 0), "It is blue.": (0, 0, 255)}
    clips = [(text, split, signing("cat")) for split in ("train", "val") for text in colours]
    write_set(toy / "colours", clips)
    for n, (text, _, _) in enumerate(clips):
        (toy / "colours" / f"{n}.mp4").write_bytes(
            encode(np.full((6, 48, 64, 3), colours[text], "u1"), fps=15)
        )
    images = "options.images=true", f"options.weights={tmp_path}", "options.pixels=14"
    out = learn("options.data_set=colours", "schedule.steps=60", *images)

    ensemble = Ensemble.load(out)
    for each in sentences(Corpus(toy), "colours", "val", ensemble.settings.images, out):
        encoded = ensemble.encode(each.example.motion, 15, each.looks)
        assert ensemble.translate(encoded, ensemble.settings.decoding).text == each.text
    translator = Translator(recogniser=out)
    with clear_video.open("rb") as file:
        assert [each.status for each in translator.read(translator.open(file))] == ["unsure"]
    with pytest.raises(InputError, match="needs a video"):
        read(out, signing("cat"))


def test_what_cannot_be_had_is_named(learn, model, tmp_path):
    with pytest.raises(InputError, match=r"options\.data_set"):
        learn("options.data_set=auslan-daily")
    (tmp_path / "recipe.toml").write_text((model / "recipe.toml").read_text())
    with pytest.raises(SignloomError, match="no finished gloss-free model"):
        read(tmp_path, signing("cat"))


def test_a_sentence_is_right_only_word_for_word():
    assert is_right("Take two, daily.", "take two daily")
    assert not is_right("You have no pain.", "You have pain.")
    assert not is_right("You have pain?", "You have pain.")


def test_the_best_single_sentence_is_the_most_typical():
    texts = ["where is it", "do you have any pain", "do you have any questions", "do you have any pain today"]
    assert best_single_sentence(texts, texts, "BLEU-4").startswith("do you have any pain")


def test_content_words_lose_their_endings():
    wording = Wording.of([text := "I'm walking to the dogs, and a dog can walk 2.5 km."], 99)
    stems = [wording.stems[stem] for stem in wording.content(wording.encode(text))]
    assert stems == ["i", "walk", "dog", "dog", "can", "walk", "2.5", "km"]
    assert wording.text(wording.encode(text)) == text


@given(st.text("abé1 .,?'-_"))
def test_any_training_sentence_can_be_written(text):
    wording = Wording.of([text], 99)
    assert plain(wording.text(wording.encode(text))) == plain(text)
