import pytest

from signloom.core.errors import InputError, TooLargeError
from signloom.core.gloss import Glossing, Token
from signloom.language.typed import LONGEST_GLOSS, revise, spell_out

SIGNS = {"YOU", "ME", "WANT", "NOT", "COFFEE", "TEA", "WHERE", "HELP", "THANK-YOU", "RIGHT(direction)"}
REFUSAL = Glossing(
    (
        Token("COFFEE", source="coffee", face=("topic",)),
        Token("NOT", face=("negation",)),
        Token("WANT", source="want", face=("negation",), ends_sentence=True),
        Token("HELP", source="help", agent="you", target="me", ends_sentence=True),
    )
)


def faces(glossing):
    return [token.face for token in glossing.tokens]


def test_spelling_everything_keeps_each_word_in_english_order():
    glossing = spell_out("I don't owe Zoë $5.50. Is it forty-two? 🙂")
    assert glossing.gloss == ["fs-I", "fs-DONT", "fs-OWE", "fs-ZOE", "$5.50", "fs-IS", "fs-IT", "42"]
    assert [token.gloss for token in glossing.tokens if token.ends_sentence] == ["$5.50", "42"]
    assert glossing.omitted == ("🙂",)


def test_an_unchanged_gloss_is_signed_as_before():
    assert revise("coffee not want. HELP", REFUSAL, SIGNS) == REFUSAL


def test_deleting_not_stops_the_head_shake_and_leaves_other_sentences_alone():
    revised = revise("COFFEE WANT. HELP", REFUSAL, SIGNS)
    assert faces(revised) == [(), (), ()]
    assert revised.tokens[-1] == REFUSAL.tokens[-1]


def test_the_face_follows_what_is_written():
    assert faces(revise("ME NOT WANT TEA", REFUSAL, SIGNS)) == [(), ("negation",), ("negation",), ()]
    assert faces(revise("YOU WANT ?", REFUSAL, SIGNS)) == [("yes-no",)] * 2
    assert faces(revise("TEA WHERE?", REFUSAL, SIGNS)) == [("wh",)] * 2


def test_a_term_with_no_sign_is_spelled_and_one_with_no_letters_is_reported():
    revised = revise("thank-you right(Direction) fs-tea Zoë 3:30, 0.5 水", REFUSAL, SIGNS)
    assert revised.gloss == ["THANK-YOU", "RIGHT(direction)", "fs-TEA", "fs-ZOE", "3:30", "0.5"]
    assert [token.kind for token in revised.tokens] == ["sign"] * 2 + ["spelled"] * 2 + ["number"] * 2
    assert revised.omitted == ("水",)


@pytest.mark.parametrize(
    ("gloss", "error"),
    [(" ", InputError), ("? .", InputError), ("A" * (LONGEST_GLOSS + 1), TooLargeError)],
    ids=["blank", "marks", "long"],
)
def test_a_gloss_that_cannot_be_signed_is_refused(gloss, error):
    with pytest.raises(error):
        revise(gloss, REFUSAL, SIGNS)
