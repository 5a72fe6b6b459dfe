import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from signloom.training.thresholds import threshold


def test_it_admits_as_many_answers_as_stay_good():
    right, confidences = [False] * 100 + [True] * 100, np.arange(200) / 200
    assert threshold(right, confidences, 10) == 0.5
    assert threshold(right, confidences[::-1], 10) is None


def test_a_few_right_answers_are_no_evidence():
    assert threshold([True] * 50, [0.9] * 50, 10) is None
    assert threshold([True] * 51, [0.9] * 51, 10) == 0.9


def test_luck_rarely_makes_a_model_sure_that_errs_too_often():
    """It is wrong in 12% of its answers at every confidence."""
    vals = np.random.default_rng(0).random((100, 2, 300))
    assert sum(threshold(draws > 0.12, confidences, 10) is not None for draws, confidences in vals) <= 5


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 5)), min_size=1, max_size=60), st.integers(1, 99))
def test_what_is_shown_on_val_never_has_more_errors_than_were_allowed(answers, sure_errors):
    if (least := threshold(*zip(*answers, strict=True), sure_errors)) is not None:
        assert 100 * np.mean([not right for right, sureness in answers if sureness >= least]) < sure_errors
