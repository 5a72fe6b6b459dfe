import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from signloom.signing.numbers import number
from signloom.signing.skeleton import TIPS, local_points


def look(term, form=None):
    return tuple(sign.poses.tobytes() for sign in number(term, form))


def test_the_first_thousand_numbers_all_differ():
    assert len({look(str(count)) for count in range(1001)}) == 1001


@given(st.integers(0, 999_999_999), st.integers(0, 999_999_999))
def test_different_numbers_are_signed_differently(one, other):
    assume(one != other)
    assert look(str(one)) != look(str(other))
    assert look(f"{one:,}") == look(str(one))


@pytest.mark.parametrize(
    ("term", "fingers"),
    {"1": "i", "2": "im", "3": "im", "4": "imrp", "6": "imr", "7": "imp", "8": "irp", "9": "mrp"}.items(),
)
def test_a_digit_raises_the_right_fingers(term, fingers):
    tips = local_points(number(term)[0].poses[0, 0])[TIPS[1:]]
    assert "".join(np.array(list("imrp"))[tips[:, 1] > 14.5]) == fingers


def test_a_number_is_put_together_from_its_groups():
    million, thousand = look("1000000")[1], look("1000")[1]
    assert look("2300045") == (*look("2"), million, *look("300"), thousand, *look("45"))


def test_the_forms_of_one_number_differ():
    forms = [look(term) for term in ("3", "3RD", "$3", "$0.03", "3:00", "-3", "0.3", "1/3")]
    assert len(set(forms)) == len(forms)
    assert look("3", "money") == look("$3.00")
    assert look("3", "time") == look("3:00")
    assert len({look("1984", form) for form in ("cardinal", "year", "digits")}) == 3


@given(
    st.text("0123456789$.,:/-STNDRH", max_size=8), st.sampled_from([None, "money", "time", "year", "digits"])
)
def test_any_term_is_signed_or_is_not_a_number(term, form):
    signs = number(term, form)
    assert signs is None or (signs and all(np.isfinite(sign.poses).all() for sign in signs))
