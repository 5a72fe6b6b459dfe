import pytest
from recordings import waving

from signloom.glossary.glossary import Glossary
from signloom.recognition.motion import motion_of
from signloom.recognition.recogniser import Recogniser
from signloom.recognition.spelling import Speller
from signloom.training.recipes import train

pytest.importorskip("torch", reason="needs the train extra")


@pytest.fixture(scope="module")
def trained(corpus, tmp_path_factory):
    train("recogniser", corpus, folder := tmp_path_factory.mktemp("run"), max_steps=2)
    return folder


def test_two_steps_leave_a_checkpoint_and_a_model_that_can_be_served(trained):
    assert (trained / "checkpoint.pt").exists()
    assert len(Recogniser(Glossary(), trained).read(waving([1] * 30), "word").signs[0].candidates) == 10


def test_a_student_learns_from_finished_runs(corpus, trained, tmp_path):
    recipe = tmp_path / "student.toml"
    recipe.write_text(f"{(trained / 'recipe.toml').read_text()}width = 64\nteachers = ['{trained}']\n")
    train(str(recipe), corpus, tmp_path, max_steps=2)
    assert Recogniser(Glossary(), tmp_path).model.rows.shape[-1] == 64


def test_the_speller_trains_and_is_served(corpus, tmp_path):
    train("speller", corpus, tmp_path, max_steps=2)
    letters = Speller(tmp_path).letters(motion_of(waving([1] * 30))[0], 15)
    assert letters.sum(axis=1) == pytest.approx([1] * 15)


def test_no_test_recording_is_trained_on(corpus):
    from signloom.training.corpus import Corpus

    takes = Corpus(corpus).wlasl("train", "val", "test")
    tested = [take.row["recording"] for take in takes if take.split == "test"]
    assert len(tested) == 1239
    assert {take.row["recording"] for take in takes if take.split != "test"}.isdisjoint(tested)
