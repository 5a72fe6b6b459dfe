import numpy as np
import pytest
from recordings import waving

from signloom.core.clip import clip_of
from signloom.glossary.editing import Edit
from signloom.glossary.glossary import Glossary
from signloom.glossary.keys import OWNER
from signloom.glossary.records import Offer
from signloom.glossary.store import Store
from signloom.recognition.taught import Taught
from signloom.recording.inspection import dominant_hand, hand_warnings, inspect
from signloom.signing.style import Style
from signloom.translator import Translator


class Embedder:
    """A take's direction is its length in frames. It finds no sign in a take of one frame."""

    calls = 0

    def __call__(self, animation):
        self.calls += 1
        return np.eye(64, dtype=np.float32)[animation.frames] if animation.frames > 1 else None


def test_a_row_is_the_unit_mean_of_a_variants_takes(store, save):
    taught = Taught(Glossary(store), "model", Embedder())
    assert taught.current()[0] == ()
    frames = [store.takes.animation(save(store, "zib")).frames for _ in range(2)]
    store.takes.save(Offer("still", "right"), waving([1]).pack(), OWNER)
    save(store, "waits", None)
    names, rows = taught.current()
    assert names == ("ZIB",)
    assert rows[0, frames] == pytest.approx([0.5**0.5] * 2)
    assert taught.current() is taught.current()


def test_a_take_is_embedded_once_for_all_workers_and_again_for_a_new_model(store, place, save):
    save(store, "zib")
    embed = Embedder()
    for model, calls in (("old", 1), ("old", 1), ("new", 2)):
        assert Taught(Glossary(Store(*place)), model, embed).current()[0] == ("ZIB",)
        assert embed.calls == calls


def test_hidden_variants_and_for_visitors_name_signs_have_no_row(lite, save):
    trusted = True
    taught = Taught(Glossary(lite, lambda: trusted), "model", Embedder())
    for name in ("Hope (name)", "zib", "zob"):
        save(lite, name)
    lite.editor.edit("ZOB", Edit(hide="recorded:"), OWNER)
    assert taught.current()[0] == ("HOPE(name)", "ZIB")
    trusted = False
    assert taught.current()[0] == ("ZIB",)


def test_a_sign_is_recognised_at_once_and_no_longer_when_it_is_withdrawn(lite):
    translator = Translator(glossary=Glossary(lite))

    def candidates():
        (reading,) = translator.read(clip_of(waving([0] * 5 + [1] * 34 + [0] * 5)), "word")
        return [candidate.gloss for candidate in reading.signs[0].candidates]

    lite.takes.save(Offer("zib", "right"), waving([1] * 30).pack(), OWNER)
    assert candidates()[0] == "ZIB"
    lite.editor.withdraw("ZIB", OWNER)
    assert "ZIB" not in candidates()


def test_the_python_api_takes_a_data_folder_as_people_type_it(lite, save, tmp_path, monkeypatch):
    save(lite, "zib")
    monkeypatch.setenv("HOME", str(tmp_path))
    assert "ZIB" in Translator("~/lite").glossary.now()


def test_a_left_handed_take_is_signed_with_the_same_hand_as_the_rest(lite, translator):
    take = translator.sign("mother", Style(left_handed=True))
    assert (dominant_hand(take), dominant_hand(translator.sign("mother"))) == ("left", "right")
    lite.takes.save(Offer("zib", "left"), take.pack(), OWNER)
    assert dominant_hand(Translator(glossary=Glossary(lite)).sign("zib")) == "right"


def test_inspection_trims_the_rest_and_names_a_sign_that_is_already_there(translator):
    found = inspect(waving([0] * 40 + [1] * 30 + [0] * 40), translator)
    assert (30 <= found.start <= 40, 70 <= found.stop <= 80, found.warnings) == (True, True, [])
    assert "COFFEE" in [each.gloss for each in inspect(translator.word("coffee"), translator).alike]


def test_lost_and_absent_hands_are_warned_of():
    assert "right hand was lost for 0.7 s" in hand_warnings(waving([1] * 20 + [0] * 21 + [1] * 20))[0]
    assert "No hands" in hand_warnings(waving([0] * 20))[0]
