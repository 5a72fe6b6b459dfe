"""A tiny version of each video network learns toy signs from a recipe, and is then served."""

import json
from dataclasses import replace
from itertools import product

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from recordings import waving

from signloom.adapters.readers import load_reader
from signloom.cli import main
from signloom.core.clip import Clip, Frame, clip_of, sightings_of
from signloom.core.errors import InputError, SignloomError, TooLargeError
from signloom.glossary.glossary import Glossary
from signloom.training import recipes

torch = pytest.importorskip("torch", reason="needs the train extra")
transformers = pytest.importorskip("transformers", reason="needs the train extra")

FPS, FRAMES, SIDE = 15, 8, 32
COLOURS = {"RED": (255, 0, 0), "GREEN": (0, 255, 0), "BLUE": (0, 0, 255)}
# No single frame tells DAWN from DUSK.
CHANGES = {"DAWN": np.linspace(0, 255, FRAMES), "DUSK": np.linspace(255, 0, FRAMES)}
TINY = {"fps": FPS, "cut_pixels": SIDE, "pixels": 24, "drop_rest": False, "sure_errors": 30}
RESNET = {"weights": "resnet", "stages_trained": 4}
TRANSFORMER = {"weights": "dinov2", "data": ["changes"], "frames": 4, "batch": 8}
TOYS = {
    "resnet50-rolling": RESNET | {"data": ["colours"], "hidden": 16, "window_s": 0.3, "dropout": 0},
    "sen-ctc": RESNET | {"data": ["sentences"], "width": 32, "lstm_layers": 1, "distillation": 1, "batch": 3},
    "videomae": TRANSFORMER,
    "timesformer": TRANSFORMER,
}
STEPS = {"resnet50-rolling": 40, "sen-ctc": 100, "videomae": 150, "timesformer": 150}


def pictures_of(gloss, seed=99):
    """A square of each sign's colour, somewhere on noise."""
    random, signs = np.random.default_rng(seed), []
    for term in gloss.split():
        signs.append(pictures := random.integers(90, 160, (FRAMES, SIDE, SIDE, 3), np.uint8))
        top, left = random.integers(4, 10, 2)
        shade = COLOURS[term] if term in COLOURS else CHANGES[term][:, None, None, None]
        pictures[:, top : top + 18, left : left + 18] = shade
    return np.concatenate(signs)


def signed(*sentences, live=False):
    """The sentences as a clip whose hand is raised in each, and rests for a second and a half after it."""
    rest = np.full((3 * FPS // 2, SIDE, SIDE, 3), 128, np.uint8)
    images = np.concatenate([part for each in sentences for part in (pictures_of(each), rest)])
    animation = waving([image.std() > 0 for image in images], FPS)

    def track(frames):
        return (sighting for _, sighting in zip(frames, sightings_of(animation), strict=True))

    def frames(_):
        return (Frame(place / FPS, image) for place, image in enumerate(images))

    return Clip(None if live else animation.seconds, None, frames, track)


def one_sign(gloss):
    clip = signed(gloss)
    sightings = list(clip.track(clip.frames(FPS)))[:FRAMES]
    return Clip(
        FRAMES / FPS,
        None,
        lambda _: list(clip.frames(FPS))[:FRAMES],
        lambda frames: (sighting for _, sighting in zip(frames, sightings, strict=True)),
    )


@pytest.fixture(scope="module")
def toys(tmp_path_factory):
    """A corpus of toy signs, beside untrained networks to start from."""
    root = tmp_path_factory.mktemp("toys")
    pairs = [" ".join(pair) for pair in product(COLOURS, repeat=2) if pair[0] != pair[1]]
    for name, glosses in {"colours": [*COLOURS] * 2, "changes": [*CHANGES] * 3, "sentences": pairs}.items():
        rows = ["video\tgloss\tsplit\tpicture_fps"]
        for seed, (split, gloss) in enumerate(product(["train"] * 2 + ["val"] * 3, glosses)):
            (folder := root / name / str(seed)).mkdir(parents=True)
            for place, picture in enumerate(pictures_of(gloss, seed)):
                cv2.imwrite(str(folder / f"{place}.png"), picture[..., ::-1])
            rows.append(f"{seed}\t{gloss}\t{split}\t{FPS}")
        (root / name / "clips.tsv").write_text("\n".join(rows))
    torch.manual_seed(0)
    resnet = transformers.ResNetConfig(embedding_size=8, hidden_sizes=[16], depths=[1], layer_type="basic")
    transformers.ResNetModel(resnet).save_pretrained(root / "resnet")
    dino = transformers.Dinov2Config(
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        patch_size=8,
        image_size=32,
        initializer_range=0.2,
    )
    torch.nn.init.normal_((vision := transformers.Dinov2Model(dino)).embeddings.position_embeddings, std=4)
    vision.save_pretrained(root / "dinov2")
    return root


def train(toys, name, out, max_steps=None, **changes):
    options = TINY | TOYS[name] | changes
    options["weights"] = str(toys / options["weights"])
    schedule = {
        "steps": STEPS[name],
        "learning_rate": 0.01 if "stages_trained" in options else 0.003,
        "optimiser": "adamw",
        "decay": "linear",
        "check_every": 1000,
        "watch": "",
        "mixed_precision": False,
    }
    tables = {"options": options, "schedule": schedule}
    sets = [f"{table}.{key}={json.dumps(value)}" for table in tables for key, value in tables[table].items()]
    recipes.train(name, toys, out, max_steps, sets)
    return out


@pytest.fixture(scope="module")
def trained(toys):
    def folder(name):
        return toys / name if (toys / name).exists() else train(toys, name, toys / name)

    return folder


def read(folder, clip, mode="sentence"):
    return list(load_reader(folder, Glossary()).read(clip, mode))


@pytest.mark.parametrize("name", ["videomae", "timesformer"])
def test_a_transformer_learns_signs_that_differ_only_in_their_order_of_frames(trained, name):
    for gloss in CHANGES:
        (reading,) = read(trained(name), one_sign(gloss), "word")
        assert reading.gloss == [gloss]
        assert reading.signs[0].confidence > 0.8


def test_the_frame_classifier_learns_signs_and_its_rolling_average_parts_them(trained):
    folder = trained("resnet50-rolling")
    assert [read(folder, one_sign(gloss), "word")[0].gloss for gloss in COLOURS] == [
        [each] for each in COLOURS
    ]
    (reading,) = read(folder, signed("BLUE RED GREEN"))
    assert reading.gloss == ["BLUE", "RED", "GREEN"]
    assert [sign.start for sign in reading.signs] == pytest.approx(np.arange(3) * FRAMES / FPS, abs=0.15)


def test_sen_learns_from_sentences_that_are_not_aligned(trained):
    readings = read(trained("sen-ctc"), signed("GREEN RED", "BLUE GREEN"))
    assert readings[0].gloss == ["GREEN", "RED"]
    assert len(readings) == 2
    assert readings[1].times[0] > readings[0].times[1]
    assert read(trained("sen-ctc"), one_sign("BLUE"), "word")[0].gloss == ["BLUE"]


def test_a_live_clip_is_read_as_it_forms(trained):
    readings = read(trained("resnet50-rolling"), signed("RED BLUE", live=True))
    assert [readings[0].phase, readings[-2].phase, readings[-1].phase] == ["signing", "paused", "done"]
    assert readings[-1].gloss == ["RED", "BLUE"]


def test_several_signs_are_not_passed_off_as_one(trained):
    reader = load_reader(trained("videomae"), Glossary())
    reader.network.sure = 0
    assert [each.status for each in reader.read(signed("DAWN", "DAWN DUSK " * 5), "sentence")] == [
        "ok",
        "unsure",
    ]


def test_what_cannot_be_read_is_refused_with_its_cause(trained):
    folder = trained("resnet50-rolling")
    with pytest.raises(InputError, match="needs a video"):
        read(folder, clip_of(waving([True] * 30)))
    with pytest.raises(TooLargeError, match="one sign"):
        read(folder, replace(signed("RED"), seconds=600), "word")


def test_only_a_model_that_is_right_on_validation_is_ever_sure(toys, trained, tmp_path):
    assert load_reader(trained("resnet50-rolling"), Glossary()).network.sure is not None
    folder = train(toys, "resnet50-rolling", tmp_path, data=["changes"])
    assert [read(folder, one_sign(gloss), "word")[0].status for gloss in CHANGES] == ["unsure"] * 2


def test_only_the_top_layers_train(toys, tmp_path):
    from safetensors.torch import load_file

    first, later = (
        load_file(train(toys, "timesformer", tmp_path, steps, layers_trained=1) / "network.safetensors")
        for steps in (1, 3)
    )
    moved = " ".join(name for name in first if not torch.equal(first[name], later[name]))
    assert "layer.1." in moved
    assert "layer.0." not in moved
    assert "embeddings" not in moved


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"weights": "resnet"}, "options.weights"),
        ({"data": ["phoenix"]}, "options.data"),
        ({"data": ["sentences"]}, "single signs"),
        ({"pixels": 28}, "multiple of 8"),
        ({"sampling": "odd"}, "options.sampling"),
    ],
)
def test_a_recipe_that_cannot_run_names_the_setting(toys, tmp_path, changes, cause):
    with pytest.raises(SignloomError, match=cause):
        train(toys, "videomae", tmp_path, **changes)


def test_the_frame_classifier_is_scored_on_both_splits(toys, trained):
    scores = recipes.evaluate(str(trained("resnet50-rolling")), toys, "val")
    assert scores["colours val, 3 signs"]["top-1"] == 100
    assert scores["colours train, 3 signs, held-out frames"] == {"frames": 12 * FRAMES // 4, "top-1": 100}


@pytest.mark.parametrize("name", ["videomae", "timesformer"])
def test_attention_is_drawn_under_the_frames_of_a_real_video(trained, clear_video, tmp_path, name):
    out = tmp_path / "attention.png"
    result = CliRunner().invoke(main, ["attention", str(trained(name)), str(clear_video), "-o", str(out)])
    assert "DAWN" in result.output
    frames, attention = np.split(cv2.imread(str(out)), 2)
    assert frames.shape == (224, 4 * 224, 3)
    assert (attention - 0.4 * frames).std() > 10
