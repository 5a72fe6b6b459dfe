from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.lib.stride_tricks import sliding_window_view

from signloom.recognition.context import Context
from signloom.recognition.model import Steps, unit
from signloom.recognition.segmentation import segments
from signloom.recognition.spelling import LETTERS, NO_WORDS, WordPrior, likeliest

ROWS = np.eye(8, dtype=np.float32)


def cut(embeddings, emits, starts):
    def likeness(length):
        return sliding_window_view(unit(embeddings), length, axis=0).mean(axis=-1).max(axis=1)

    return segments(Steps(embeddings, emits, starts), likeness)


@settings(max_examples=30)
@given(st.integers(2, 90), st.integers(0, 999))
def test_segments_cover_every_step_once(count, seed):
    random = np.random.default_rng(seed)
    found = cut(random.normal(size=(count, 8)), *random.random((2, count)))
    assert (found[0].begin, found[-1].end) == (0, count)
    assert all(before.end == after.begin for before, after in pairwise(found))
    assert all(0 < each.whole <= 1 for each in found)


def test_segments_end_where_the_sign_changes():
    signs = np.repeat([0, 3, 1], [5, 9, 4])
    emits, starts = np.isin(np.arange(18), [2, 9, 16]) * 0.9 + 0.01, np.full(18, 0.1)
    found = cut(ROWS[signs], emits, starts)
    assert [each.end for each in found] == [5, 14, 18]
    assert min(each.whole for each in found) > 0.7


def test_a_stretch_that_may_as_well_be_two_signs_is_in_doubt():
    emits, starts = np.isin(np.arange(12), [3, 9]) * 0.7 + 0.01, np.full(12, 0.01)
    assert cut(ROWS[[0] * 12], emits, starts)[0].whole > 0.9
    starts[6] = 0.25
    assert cut(ROWS[[0] * 12], emits, starts)[0].whole < 0.7


def in_context(odds):
    """Label 0 is always followed by 1, and 2 is as common as 1 but stands alone."""
    pairs = np.array([(3, 0, 500), (0, 1, 500), (1, 3, 500), (3, 2, 500), (2, 3, 500)])
    return Context(pairs, 3, 4).chances(np.array(odds, "f4"), [np.arange(4)] * len(odds))


def test_the_language_model_settles_signs_that_look_alike():
    chances = in_context([[99, 0, 0, 0], [0, 99, 99, 0]])
    assert chances[1, 1] > 1.5 * chances[1, 2]
    assert (chances.sum(axis=1) <= 1).all()


def test_the_language_model_neither_invents_a_sign_nor_overrules_a_clear_one():
    assert in_context([[99, 0, 0, 0], [0, 0.01, 0, 0]])[1].sum() < 0.1
    assert in_context([[99, 0, 0, 0], [0, 1, 0, 999]])[1, 3] > 0.9


def heard(*frames):
    """Each frame is some letters that are equally likely, or nothing for a blank."""
    chances = np.zeros((len(frames), 1 + len(LETTERS)), "f4")
    for chance, letters in zip(chances, frames, strict=True):
        chance[[LETTERS.index(letter) + 1 for letter in letters] or 0] = 1 / max(len(letters), 1)
    return chances


def test_a_blank_between_like_letters_doubles_them():
    assert likeliest(heard(*"AANN", "", *"NA"), NO_WORDS)[0] == ("ANNA", pytest.approx(1))


def test_the_word_list_settles_a_doubt_but_never_forces_a_word():
    prior = WordPrior(["SAM"], np.ones(1, "f4"))
    assert likeliest(heard("S", "A", "MN"), prior)[0][0] == "SAM"
    assert likeliest(heard("S", "A", "Q"), prior)[0][0] == "SAQ"
