from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from recordings import waving

from signloom.core.animation import Part
from signloom.core.clip import clip_of
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import inventory, same_sign_groups
from signloom.recognition.labels import IDLE, SPELLED, label_of
from signloom.recognition.recogniser import Recogniser
from signloom.recognition.vocabulary import Vocabulary
from signloom.signing.style import Style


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
    signs = {label for label in recogniser.model.labels if not label.isdecimal()} - {IDLE, SPELLED}
    assert signs <= set(map(label_of, inventory()))


def test_it_names_strangers_signs_and_is_mostly_right_when_sure(recogniser, strangers):
    readings = [recogniser.read(take.animation, "word") for take in strangers]
    named = same_sign_groups(reading.signs[0].gloss for reading in readings)
    right = np.array(named) == same_sign_groups(label_of(take.gloss) for take in strangers)
    sure = np.array([reading.status == "ok" for reading in readings])
    assert right.mean() > 0.55
    assert sure.mean() > 0.3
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


@settings(max_examples=20)
@given(st.lists(st.integers(1, 40), min_size=1, max_size=5), st.sampled_from([1, 5, 15, 60]))
def test_any_movement_at_any_rate_gives_signs_in_order_with_chances(recogniser, runs, fps):
    reading = recogniser.read(waving(np.repeat(np.arange(1, len(runs) + 1) % 2, runs), fps), "sentence")
    times = [time for sign in reading.signs for time in (sign.start, sign.end)]
    assert times == sorted(times)
    assert all(0 <= sum(each.confidence for each in sign.candidates) <= 1.001 for sign in reading.signs)
    assert (reading.status == "ok") == (bool(reading.signs) and all(sign.sure for sign in reading.signs))


def test_without_hands_nothing_is_signed_but_word_mode_still_has_ten_candidates(recogniser):
    reading = recogniser.read(waving([0] * 30), "word")
    assert (reading.status, reading.gloss) == ("no_signing", [])
    assert [candidate.confidence for candidate in reading.signs[0].candidates] == [0] * 10


@pytest.mark.parametrize("style", [Style(), Style(left_handed=True)])
def test_signs_joined_without_rest_are_told_apart_and_timed(recogniser, translator, style):
    animation = translator.sign("My mother likes coffee.", style)
    signs = recogniser.read(animation, "sentence").signs
    assert same_sign_groups(sign.gloss for sign in signs) == same_sign_groups(
        ["MY", "MOTHER", "LIKE", "COFFEE"]
    )
    for sign, span in zip(signs, animation.signs, strict=True):
        assert sign.start < (span.start + span.end) / 2 < sign.end


@pytest.mark.parametrize(
    ("english", "term", "kind"),
    [
        ("My name is Jazz.", "fs-JAZZ", "spelled"),
        ("My sister is Emma.", "fs-EMMA", "spelled"),
        ("I have 245 books.", "245", "number"),
    ],
)
def test_spelling_and_numbers_are_read_inside_a_sentence(recogniser, translator, english, term, kind):
    signs = recogniser.read(translator.sign(english), "sentence").signs
    assert (term, kind) in [(sign.gloss, sign.kind) for sign in signs]


@pytest.mark.parametrize(
    ("english", "face"),
    [("You are deaf.", []), ("Are you deaf?", ["yes-no"]), ("I don't understand.", ["negation"])],
)
def test_the_figures_face_is_read(translator, english, face):
    (reading,) = translator.read(clip_of(translator.sign(english)))
    assert reading.face == face


def test_a_hand_with_no_body_is_read_only_as_spelling_or_a_number(recogniser, translator):
    animation = translator.sign("coffee")
    hand = animation.parts["right_hand"]
    near = Part(hand.points, (hand.xyz - np.nanmean(hand.xyz, axis=(0, 1))) * 4 + 0.5)
    reading = recogniser.read(replace(animation, parts={"right_hand": near}), "sentence")
    assert reading.signs
    assert {sign.kind for sign in reading.signs} <= {"spelled", "number"}


def test_a_taught_row_is_a_new_sign_or_one_more_variant_of_a_trained_one(recogniser):
    model = recogniser.model
    rows = np.eye(2, model.rows.shape[-1], dtype="f4")
    vocabulary = Vocabulary(model, ["ZIB", "BOOK"], rows)
    assert vocabulary.labels == [*model.labels, "ZIB"]
    assert [vocabulary.labels[best] for best in vocabulary.scores(rows).argmax(axis=1)] == ["ZIB", "BOOK"]


def test_the_trace_has_a_row_for_each_step_and_names_the_sign(recogniser, translator):
    trace = recogniser.trace(translator.sign("coffee"))
    assert len(trace.times) == len(trace.embeddings) == len(trace.emits) == len(trace.chances)
    assert trace.glosses[trace.chances.max(axis=0).argmax()] == "COFFEE"
    assert recogniser.trace(waving([0] * 30)) is None
