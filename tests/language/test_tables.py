import re
from collections import Counter
from itertools import combinations, starmap

import pytest

from signloom.core.paths import GLOSSARY
from signloom.core.tables import read_table
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import listed_english
from signloom.language.inflection import bases, inflect
from signloom.language.lexicon import forms, lexicon_of
from signloom.language.number_words import is_number_word, read_number
from signloom.language.senses import phrases, read_signs, senses
from signloom.language.tables import word_list
from signloom.language.words import Word
from signloom.training.corpus import Corpus
from signloom.training.text.sentences import tatoeba


def test_every_row_names_a_sign_that_exists():
    now = Glossary().now()
    cells = {row["signs"] for row in phrases().values()}
    cells |= {sense.cell for found in senses().values() for sense in found}
    options = {cell: read_signs(cell) for cell in cells if read_signs(cell)}
    assert [
        cell
        for cell in options
        if not any(all(sign in now or sign.isdigit() for sign in signs) for signs in options[cell])
    ] == []


def test_spell_is_a_keyword_unless_it_is_in_capitals():
    assert [read_signs(cell) for cell in ("spell", "Spell", "SPELL")] == [[], [], [("SPELL",)]]


def test_no_row_is_hidden_by_an_earlier_one():
    def hides(earlier, later):
        covers = not earlier.classes or (later.classes and set(later.classes) <= set(earlier.classes))
        return covers and not earlier.near

    assert [word for word, rows in senses().items() if any(starmap(hides, combinations(rows, 2)))] == []


def test_each_of_the_500_commonest_words_has_a_sign_or_a_row(corpus):
    text = " ".join(tatoeba(Corpus(corpus), "train"))
    commonest = [word for word, _ in Counter(re.findall(r"(?<![\w'])[a-z]+(?![\w'])", text)).most_common(500)]
    lexicon = lexicon_of(Glossary().now().starters)

    def is_decided(word):
        listed = any(form in senses() for form, _, _ in forms(word, "verb"))
        signed = any(
            lexicon.choose([Word(word, word, 0)], 0, word_class) for word_class in ("verb", "adjective")
        )
        return listed or signed or word in word_list("omissible") or is_number_word(word)

    assert [word for word in commonest if not is_decided(word)] == []


def test_every_verb_that_the_signer_can_aim_is_directional_in_english():
    names = [name for row in read_table(GLOSSARY / "directional.tsv", "name") for name in row["name"].split()]
    words = {listed_english(name)[0].split()[0] for name in names}
    assert words - word_list("directional", "person-he", "person-she", "person-they") == set()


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
