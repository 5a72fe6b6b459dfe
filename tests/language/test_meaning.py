"""In either direction, no negation, number or name is lost or invented, whatever the words around it."""

import re
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as some

from signloom.core.errors import InputError
from signloom.glossary.glossary import Glossary
from signloom.language.plan import FACES
from signloom.signing.numbers import NUMBER

seeded = settings(derandomize=True, max_examples=150)
NAMES = ["Zoe", "Kwame", "Priya", "Bill", "Rose", "Xiomara"]
WORDS = "i you she the a is are do have will can to of and but if want like know eat go give day pills what"
SIGNS = "ME YOU HE/SHE/IT MY WANT LIKE KNOW EAT GO HAVE BOOK DAY PILL WHAT CAN WILL FINISH IF YESTERDAY"
numbers = some.integers(2, 99_999).map(str) | some.sampled_from(["0.5", "$5.50", "3:30"])
NEGATION = re.compile(r"\b(?:not|no|never|none|nothing|nobody|without|cannot)\b|n't", re.IGNORECASE)


def figures(text):
    return Counter(re.findall(r"\$?\d+(?:[.:]\d+)?", text))


def names(text):
    return Counter(re.findall("|".join(NAMES).lower(), text.lower()))


def sentences(words, negations, named):
    word = some.sampled_from(words.split())
    return some.lists(word | word | some.sampled_from(negations + named) | numbers, min_size=2, max_size=12)


@seeded
@given(sentences(WORDS, ["not", "don't", "can't", "never", "no", "nothing"], NAMES), some.sampled_from(".?"))
def test_english_to_gloss(glosser, words, stop):
    # The commas keep neighbouring numbers from reading as one phone number.
    text = "so " + " ".join(word + "," * word[-1].isdigit() for word in words) + stop
    tokens = glosser.gloss(text).tokens
    gloss = " ".join(token.gloss for token in tokens)
    assert len(NEGATION.findall(gloss)) == len(NEGATION.findall(text))
    assert any("negation" in token.face for token in tokens) == bool(NEGATION.search(text))
    assert figures(gloss) == figures(text)
    assert names(" ".join(token.gloss for token in tokens if token.kind == "spelled")) == names(text)


@seeded
@given(
    sentences(
        SIGNS, ["NOT", "DON'T-WANT", "CAN'T", "NEVER", "NONE", "NOT-YET"], [f"fs-{name}" for name in NAMES]
    ),
    some.sampled_from([[], ["wh"], ["yes-no"]]),
)
def test_gloss_to_english(writer, gloss, face):
    english, signed = writer.english(gloss, face), " ".join(gloss)
    denials = [sign for sign in gloss if NEGATION.search(sign)]
    # A negation that is signed twice may be stress, and is then written once.
    distinct = {"NOT" if sign in ("DON'T-WANT", "CAN'T", "NOT-YET") else sign for sign in denials}
    assert len(distinct) <= len(NEGATION.findall(english)) <= len(denials)
    assert figures(english) == figures(signed)
    assert names(english) == names(signed)


@seeded
@given(some.text() | some.text("aI é'’-.,?$:/(05½²٣ß\n😀中\u200b\u0301@#"))
def test_any_text_gives_signable_glosses_or_a_clear_error(glosser, text):
    try:
        tokens = glosser.gloss(text).tokens
    except InputError as error:
        assert re.search("empty|no words|another script", str(error))
        return
    signable = {
        "sign": Glossary().now().__contains__,
        "spelled": re.compile("fs-[A-Z0-9-]+").fullmatch,
        "number": NUMBER.fullmatch,
    }
    assert tokens
    assert [token for token in tokens if not signable[token.kind](token.gloss)] == []


@seeded
@given(
    some.lists(some.text(max_size=12) | some.text("fs-#(a)?,<>+5", max_size=6), max_size=5),
    some.lists(some.sampled_from(FACES)),
)
def test_any_glosses_give_english_or_a_clear_error(writer, gloss, face):
    try:
        assert writer.english(gloss, face).strip()
    except InputError as error:
        assert re.search("no glosses|characters", str(error))
