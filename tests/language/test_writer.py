import pytest

from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_GLOSSES


@pytest.mark.parametrize(
    ("gloss", "face", "english"),
    [
        ("YOUR NAME WHAT", ["wh"], "What is your name?"),
        ("YOU NAME WHAT YOU", [], "What is your name?"),
        ("YOU LIKE COFFEE", ["yes-no"], "Do you like coffee?"),
        ("COFFEE LIKE YOU", ["yes-no"], "Do you like coffee?"),
        ("YOU LIKE COFFEE", [], "You like coffee."),
        ("YOU LIKE YOUR TEACHER", [], "You like your teacher."),
        ("YOU LIKE(same) YOUR FATHER", [], "You are like your father."),
        ("ME DON'T-KNOW", [], "I don't know."),
        ("ME UNDERSTAND", ["negation"], "I don't understand."),
        ("MY NAME fs-ZOE", [], "My name is Zoe."),
        ("ME HAVE 3 SISTER", [], "I have 3 sisters."),
        ("ME HAVE 2 DOG 1 CAT", [], "I have 2 dogs and 1 cat."),
        ("HE/SHE/IT NAME WHAT", ["wh"], "What is their name?"),
        ("CAN YOU HELP ME", [], "Can you help me?"),
        ("MEETING TIME 3", [], "The meeting is at 3."),
        ("ME 25 OLD", [], "I'm 25 years old."),
        ("ME WANT APPLE", [], "I want an apple."),
        ("ME CAN'T SWIM CAN'T", [], "I can't swim."),
        ("YOU LIVE WHERE", ["yes-no"], "Where do you live?"),
        ("ME NAME Z-O-E", [], "My name is Zoe."),
        ("MY NAME fs-ROBIN", [], "My name is Robin."),
        ("YOUR MOM/MOTHER DEAF", ["yes-no"], "Is your mom deaf?"),
        ("ME LIVE NEW-YORK", [], "I live in New York."),
        ("MY BIRTHDAY MARCH", [], "My birthday is in March."),
        ("PLEASE CALL 9 1 1", [], "Please call 9 1 1."),
    ],
)
def test_english(writer, gloss, face, english):
    assert writer.english(gloss.split(), face) == english


@pytest.mark.parametrize(
    ("gloss", "verb"),
    [("YESTERDAY ME BUY CAR", "bought"), ("TOMORROW ME BUY CAR", "buy"), ("ME WORK HERE", "work ")],
)
def test_tense_follows_the_time_sign(writer, gloss, verb):
    assert verb in writer.english(gloss.split())


@pytest.mark.parametrize(
    "gloss", ["HE/SHE/IT MY TEACHER", "ME LIKE IX", "HE-SHE-IT HAPPY", "HIS/HER/ITS CAR RED"]
)
def test_a_bare_point_is_given_no_gender(writer, gloss):
    words = set(writer.english(gloss.split()).lower().rstrip(".").split())
    assert words & {"they", "them", "their", "that", "it"}
    assert not words & {"he", "she", "him", "her", "his"}


@pytest.mark.parametrize(
    ("gloss", "meaning"),
    [
        ("BOOK", "book"),
        ("THANK-YOU", "thank you"),
        ("BOOK(reserve)", "reserve"),
        ("fs-ZOE", "Zoe"),
        ("42", "42"),
        ("HE-SHE-IT", "they"),
        ("HOPE(name)", "Hope"),
    ],
)
def test_a_lone_sign_gives_its_meaning(writer, gloss, meaning):
    assert writer.english([gloss]) == meaning


def test_a_newly_taught_sign_stays_whole(writer):
    assert "zorb ball" in writer.english(["ME", "WANT", "PLAY", "ZORB-BALL"]).lower()


def test_a_long_gloss_loses_nothing(writer):
    english = writer.english([term for count in range(20, 40) for term in ("ME", "HAVE", str(count), "BOOK")])
    assert [count for count in range(20, 40) if english.count(str(count)) != 1] == []


@pytest.mark.parametrize(
    ("gloss", "error"),
    [
        ([], InputError),
        ([" ", "?"], InputError),
        (["A"] * (MAX_GLOSSES + 1), TooLargeError),
        (["A" * 99], TooLargeError),
    ],
)
def test_unusable_glosses_are_refused(writer, gloss, error):
    with pytest.raises(error):
        writer.english(gloss)
