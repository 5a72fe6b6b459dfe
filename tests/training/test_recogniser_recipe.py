import pytest
from recordings import waving

from signloom.glossary.glossary import Glossary
from signloom.recognition.recogniser import Recogniser
from signloom.training.recipes import train

pytest.importorskip("torch", reason="needs the train extra")


def test_two_steps_leave_a_checkpoint_and_a_model_that_can_be_served(corpus, tmp_path):
    train("recogniser", corpus, tmp_path, max_steps=2)
    assert (tmp_path / "checkpoint.pt").exists()
    assert len(Recogniser(Glossary(), tmp_path).read(waving([1] * 30), "word").signs[0].candidates) == 10


def test_no_test_recording_is_trained_on(corpus):
    from signloom.training.corpus import Corpus

    takes = Corpus(corpus).wlasl("train", "val", "test")
    tested = [take.row["recording"] for take in takes if take.split == "test"]
    assert len(tested) == 1239
    assert {take.row["recording"] for take in takes if take.split != "test"}.isdisjoint(tested)
