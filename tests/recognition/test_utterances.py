import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from recordings import waving

from signloom.core.clip import sightings_of
from signloom.recognition.utterances import BEFORE_S, LONGEST_S, utterances


def cut(raised, drafts=False):
    return list(utterances(sightings_of(waving(raised)), drafts=drafts))


def test_a_rest_ends_a_sentence_and_a_dip_does_not():
    found = cut([0] * 30 + [1] * 30 + [0] * 10 + [1] * 20 + [0] * 30 + [1] * 15)
    assert [each.start + each.animation.seconds for each in found] == pytest.approx([3, 4.5], abs=0.1)


def test_a_sentence_starts_with_the_rest_before_it_but_not_with_the_last_sentence():
    found = cut([0] * 60 + [1] * 30 + [0] * 26 + [1] * 15)
    assert [each.start for each in found] == pytest.approx([2 - BEFORE_S, 3], abs=0.05)


def test_live_it_drafts_then_pauses_then_ends():
    assert [each.phase for each in cut([1] * 30 + [0] * 40, drafts=True)] == [
        "signing",
        "signing",
        "paused",
        "done",
    ]


def test_signing_without_rest_is_cut_at_a_bounded_length():
    assert [each.start for each in cut([1] * 2000)] == [0, LONGEST_S, 2 * LONGEST_S]


@settings(max_examples=30)
@given(st.lists(st.integers(1, 40), min_size=1, max_size=6))
def test_live_and_uploaded_signing_end_in_the_same_sentences(runs):
    raised = np.repeat(np.arange(len(runs)) % 2, runs)
    live = [(each.start, each.animation.frames) for each in cut(raised, drafts=True) if each.phase == "done"]
    assert live == [(each.start, each.animation.frames) for each in cut(raised)]
