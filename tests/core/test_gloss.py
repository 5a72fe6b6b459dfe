import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.gloss import canonical


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" thank  you ", "THANK-YOU"),
        ("Thank_You", "THANK-YOU"),
        ("don’t-want", "DON'T-WANT"),
        ("FS-zoë", "fs-ZOE"),
        ("right (Direction)", "RIGHT(direction)"),
        ("2nd", "2ND"),
    ],
)
def test_names_as_people_type_them(typed, name):
    assert canonical(typed) == name


@given(st.text("abfsFS-_ ()é'1"))
def test_letter_case_never_matters(typed):
    assert canonical(typed.upper()) == canonical(typed.lower())
