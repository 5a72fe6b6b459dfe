import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.reading import ReadSign
from signloom.recognition.labels import kind_of
from signloom.recognition.numbers import whole_number, with_whole_numbers


def as_signed(value):
    terms = []
    for size, name in ((10**6, "MILLION"), (1000, "THOUSAND"), (1, None)):
        count, value = divmod(value, size)
        terms += [str(part) for part in (count - count % 100, count % 100) if part]
        terms += [name] * bool(count and name)
    return terms


@given(st.integers(1, 10**9 - 1))
def test_a_count_comes_back_from_its_groups(value):
    assert whole_number(as_signed(value)) == str(value)


@pytest.mark.parametrize(
    ("signed", "number"),
    [
        ("5 5 5 0 1", "55501"),
        ("19 85", "1985"),
        ("20 0 7", "2007"),
        ("3 HUNDRED 12", "312"),
        ("45 12", None),
        ("THOUSAND 5", None),
        ("2 THOUSAND 3 MILLION", None),
    ],
)
def test_digits_years_and_terms_that_are_no_one_number(signed, number):
    assert whole_number(signed.split()) == number


def test_a_number_is_no_surer_than_its_least_sure_part():
    parts = [("HAVE", 0.9), ("200", 0.9), ("45", 0.5), ("BOOK", 0.9)]
    signs = [
        ReadSign(gloss, start, start + 1, confidence, confidence > 0.6, (), kind_of(gloss))
        for start, (gloss, confidence) in enumerate(parts)
    ]
    _, number, _ = with_whole_numbers(signs)
    assert (number.gloss, number.kind, number.start, number.end) == ("245", "number", 1, 3)
    assert (number.confidence, number.sure) == (0.45, False)
