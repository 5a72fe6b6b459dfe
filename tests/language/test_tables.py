import pytest

from signloom.glossary.glossary import Glossary
from signloom.language.inflection import bases, inflect
from signloom.language.number_words import read_number
from signloom.language.senses import grammar_signs, phrases, read_signs, senses


def test_every_row_names_a_sign_that_exists():
    names = Glossary().names()
    cells = {*phrases().values(), *(sense.cell for found in senses().values() for sense in found)}
    options = {cell: read_signs(cell) for cell in cells if read_signs(cell)}
    assert [
        cell
        for cell in options
        if not any(all(sign in names or sign.isdigit() for sign in signs) for signs in options[cell])
    ] == []


def test_the_grammar_words_all_have_signs():
    assert {"ME", "HE/SHE/IT", "DON'T-KNOW", "FINISH"} <= grammar_signs() <= Glossary().names()


@pytest.mark.parametrize(
    ("word", "ending", "form"),
    [
        ("stop", "past", "stopped"),
        ("visit", "past", "visited"),
        ("study", "s", "studies"),
        ("lie", "ing", "lying"),
        ("make", "ing", "making"),
        ("see", "past", "saw"),
        ("happy", "ly", "happily"),
        ("big", "est", "biggest"),
        ("child", "s", "children"),
    ],
)
def test_endings_go_on_and_come_off(word, ending, form):
    assert inflect(word, ending) == form
    assert word in bases(form, ending)


@pytest.mark.parametrize(
    ("words", "number", "used"),
    [
        ("two hundred and five cats", "205", 4),
        ("twenty first", "21st", 2),
        ("one million two thousand", "1002000", 4),
        ("two three", "2", 1),
        ("five and six", "5", 1),
        ("thirty second timer", "30", 1),
    ],
)
def test_numbers_in_words(words, number, used):
    assert read_number(words.split()) == (number, used)
