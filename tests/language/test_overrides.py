"""What signers have stored beats the shipped tables."""

from types import SimpleNamespace

import pytest

from signloom.glossary.catalogue import Catalogue
from signloom.glossary.records import Sign, Take
from signloom.language.passage import in_signers_words


def recorded(*english):
    return Sign(english, {"": (Take("take", "right"),)})


SIGNS = {
    "HARPSICHORD": recorded(),
    "PIECE-OF-CAKE": recorded(),
    "ZOE": recorded(),
    "DAISY": recorded(),
    "THE": recorded(),
    "ZORB": recorded("hamster ball"),
    "HOPE(name)": recorded(),
    "MARY-ANN(name)": recorded(),
}
CHOICES = {"car": ("TRUCK",), "dog": (), "cream": ("MILK",), "don't like": ("HATE",), "hang out": ("CHAT",)}
NOW = Catalogue().changed(SIGNS, CHOICES)


@pytest.mark.parametrize(
    ("english", "gloss"),
    [
        ("Zoe says the harpsichords are a piece of cake.", "ZOE SAY HARPSICHORD PIECE-OF-CAKE"),
        ("I want a hamster ball.", "ME WANT ZORB"),
        ("I picked a daisy for Daisy.", "ME PICK DAISY FOR fs-DAISY"),
        ("I like cars.", "ME LIKE TRUCK"),
        ("I have a dog.", "ME HAVE fs-DOG"),
        ("I want cream.", "ME WANT MILK"),
        ("I want ice cream.", "ME WANT ICE-CREAM"),
        ("I don’t like tea.", "ME HATE TEA"),
        ("We are hanging out.", "WE CHAT"),
        ("I saw Hope.", "ME SEE HOPE(name)"),
        ("Hope is my friend.", "HOPE(name) MY FRIEND"),
        ("Hope", "HOPE(name)"),
        ("I met Mary Ann.", "ME MEET MARY-ANN(name)"),
        ("I hope you come.", "ME HOPE YOU COME"),
        ("Hope you feel better.", "HOPE YOU FEEL BETTER"),
    ],
)
def test_stored_signs_and_choices_are_used(glosser, monkeypatch, english, gloss):
    monkeypatch.setattr(glosser, "glossary", SimpleNamespace(now=lambda: NOW))
    assert " ".join(glosser.gloss(english).gloss) == gloss


def test_a_hidden_starter_sign_is_spelled(glosser, monkeypatch):
    hidden = Sign(hidden=tuple(variant.id for variant in NOW.variants("GIRAFFE")))
    monkeypatch.setattr(
        glosser, "glossary", SimpleNamespace(now=lambda: NOW.changed({"GIRAFFE": hidden}, {}))
    )
    assert glosser.gloss("I see a giraffe.").gloss == ["ME", "SEE", "fs-GIRAFFE"]


def test_a_taught_sign_reads_as_its_signers_english(writer):
    english = writer.english(in_signers_words(["HOPE(name)", "WANT", "zorb"], NOW))
    assert english.startswith("Hope wants") and "hamster ball" in english
