"""What users are told when a text model that writes freely loses part of the meaning."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.adapters.glossers import ModelGlosser
from signloom.adapters.seq2seq.usage import Usage
from signloom.adapters.writers import ModelWriter
from signloom.core.errors import InputError
from signloom.glossary.glossary import Glossary


class Scripted:
    """It answers each sentence with the next of its `answers`, whose drafts are parted by |."""

    def __init__(self, *answers, **usage):
        self.answers, self.usage = iter(answers), Usage(**usage)

    def translate(self, source, count=1):
        return next(self.answers).split("|")[:count]


def glossed(text, *answers, **usage):
    return ModelGlosser(Scripted(*answers, **usage), Glossary()).gloss(text)


@pytest.mark.parametrize(
    ("text", "gloss", "omitted"),
    [
        ("I am very allergic to penicillin.", "ME ALLERGIC PENICILLIN", "am very to"),
        ("I cannot eat two, I drink", "ME CAN NOT EAT 2 DRINK", "I"),
        ("She is unhappy", "SHE HAPPY", "is unhappy"),
        ("Take 2.5 mg, then 25.", "TAKE 25 MG THEN", "2.5"),
        ("It is -5 or 50%", "IT 5 OR 50", "is -5 50%"),
        ("Big, big cats", "BIG CAT", "big"),
        ("Zoë’s children went “home” 🙂", "ZOE CHILD GO HOME", "🙂"),
        ("Thank you, call 555-1234 for $1,000!", "THANK_YOU CALL 555-1234 $1,000", "for"),
    ],
)
def test_each_word_that_no_sign_came_from_is_listed(text, gloss, omitted):
    assert glossed(text, gloss).omitted == tuple(omitted.split())


def test_a_sign_names_its_words_even_by_the_models_own_pairs():
    usage = {"usual": {"physician": ["X-DOCTOR"]}, "sign_rewrites": {"X-": ""}}
    glossing = glossed("Thank you, physician, I swim", "X-DOCTOR THANK-YOU CAN CAT", **usage)
    assert [token.source for token in glossing.tokens] == ["physician", "Thank you", "", ""]
    assert glossing.omitted == ("I", "swim")


@pytest.mark.parametrize("gloss", ["ME CAN SWIM", "ME SWIM", ""])
def test_a_sentence_is_never_signed_without_its_negation(gloss):
    glossing = glossed("Cats stop. I can't swim.", "STOP CAT", gloss, usual={"can't": ["CAN"]})
    assert " ".join(glossing.gloss) == "STOP CAT ME CAN'T SWIM"


def test_a_sentence_that_gets_no_sign_is_listed_whole():
    assert glossed("Stop it. Cats stop.\n🙂", "", "CAT STOP").omitted == ("Stop", "it", "🙂")
    with pytest.raises(InputError, match="wrote no sign"):
        glossed("Stop it.", ".")


@given(st.lists(st.tuples(st.sampled_from(["cat", "big", "zorb", "7", "the"]), st.booleans()), max_size=9))
def test_whatever_a_model_drops_is_listed(words):
    words = [("dog", True), *words]
    gloss = " ".join(word.upper() for word, kept in reversed(words) if kept)
    omitted = glossed(" ".join(word for word, _ in words), gloss).omitted
    assert Counter(omitted) == Counter(word for word, kept in words if not kept)


@pytest.mark.parametrize(
    ("reads", "gloss", "face", "drafts", "written"),
    [
        ("asl", "ME NOT SICK", [], "I am sick.|I'm not sick.", "I'm not sick."),
        ("asl", "ME SICK", [], "I am not sick.|I am sick.", "I am sick."),
        ("asl", "ME SICK", ["negation"], "I am sick.", "not sick"),
        ("gloss", "ME NOT SICK", [], "Ich bin krank.|Ich bin nicht krank.", "Ich bin nicht krank."),
        ("gloss", "ME NOT SICK", [], "I am sick.", "ME NOT SICK"),
    ],
)
def test_a_written_sentence_keeps_its_negation(reads, gloss, face, drafts, written):
    writer = ModelWriter(Scripted(drafts, reads=reads, usual={"not": ["nicht"]}))
    assert written in writer.english(gloss.split(), face)
