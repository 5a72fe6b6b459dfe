from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from recordings import waving

from signloom.core.animation import Part
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import inventory, same_sign_groups
from signloom.recognition.recogniser import Recogniser


@pytest.fixture(scope="module")
def recogniser():
    return Recogniser(Glossary())


@pytest.fixture(scope="module")
def strangers(corpus):
    from signloom.training.corpus import Corpus

    return [take for take in Corpus(corpus).takes("asl-citizen") if take.split == "val"][::5]


def moved(animation, change, swap=False):
    other = {"left_hand": "right_hand", "right_hand": "left_hand"} if swap else {}
    parts = {
        other.get(name, name): Part(part.points, change(part.xyz).astype("f4"))
        for name, part in animation.parts.items()
    }
    return replace(animation, parts=parts)


def best(recogniser, animation):
    return recogniser.read(animation, "word").signs[0].candidates[0]


def test_every_sign_that_it_reads_is_in_the_inventory(recogniser):
    assert set(recogniser.model.glosses) <= {variants[0].gloss for variants in inventory().values()}


def test_it_names_strangers_signs_and_is_mostly_right_when_sure(recogniser, strangers):
    readings = [recogniser.read(take.animation, "word") for take in strangers]
    named = same_sign_groups(reading.signs[0].gloss for reading in readings)
    right = np.array(named) == same_sign_groups(take.gloss for take in strangers)
    sure = np.array([reading.status == "ok" for reading in readings])
    assert right.mean() > 0.45
    assert sure.mean() > 0.2
    assert right[sure].mean() > 0.8


@settings(max_examples=15)
@given(st.floats(0.5, 1.5), st.floats(-0.2, 0.2), st.booleans())
def test_place_size_and_handedness_make_no_difference(recogniser, scale, shift, mirror):
    animation = waving([1] * 30)
    other = moved(
        animation, lambda xyz: xyz * scale * (-1 if mirror else 1, 1, 1) + (shift, shift, 0), mirror
    )
    expected, found = best(recogniser, animation), best(recogniser, other)
    assert (found.gloss, found.confidence) == (expected.gloss, pytest.approx(expected.confidence, abs=0.01))


def test_without_hands_nothing_is_signed_but_word_mode_still_has_ten_candidates(recogniser):
    reading = recogniser.read(waving([0] * 30), "word")
    assert (reading.status, reading.gloss) == ("no_signing", [])
    assert [candidate.confidence for candidate in reading.signs[0].candidates] == [0] * 10


def test_signs_joined_without_rest_are_told_apart_and_timed(recogniser, translator):
    animation = translator.sign("My mother likes coffee.")
    signs = recogniser.read(animation, "sentence").signs
    assert same_sign_groups(sign.gloss for sign in signs)[1:] == same_sign_groups(
        ["MOTHER", "LIKE", "COFFEE"]
    )
    for sign, span in zip(signs, animation.signs, strict=True):
        assert sign.start < (span.start + span.end) / 2 < sign.end
