import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.glossary.glossary import Glossary
from signloom.glossary.names import english_key, sign_name
from signloom.glossary.search import Index
from signloom.recording.word_list import read_word_list


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Thank_You (2).MP4", "THANK-YOU"),
        ("thank you - Copy.mov", "THANK-YOU"),
        ("  thank\u00a0 you ", "THANK-YOU"),
        ("Thank you!", "THANK-YOU"),
        ("don’t want", "DON'T-WANT"),
        ("Zoe\u0308 (Name)", "ZOË(name)"),
        ("bat (animal) (3).pose", "BAT(animal)"),
        ("Mr. Lee", "MR.-LEE"),
        ("42.mp4", "42"),
        ("copy", "COPY"),
        ("İzmir".lower(), "İZMIR"),
    ],
)
def test_names_as_people_type_them(typed, name):
    assert sign_name(typed) == name


@pytest.mark.parametrize("typed", ["", "../up", "<b>x</b>", "=1+1", "a\0b", "fs-zoe", "a" * 65, "(2).mp4"])
def test_what_is_no_name_is_refused(typed):
    with pytest.raises(InputError):
        sign_name(typed)


@given(
    st.text(max_size=12)
    | st.lists(st.sampled_from([*"aé2 -_.'()!", ".mp4", " (2)", "ß", "copy"])).map("".join)
)
def test_a_saved_name_is_found_again_as_it_is_shown_and_in_lower_case(typed):
    try:
        name = sign_name(typed)
    except InputError:
        return
    assert sign_name(name) == sign_name(name.lower()) == name


def test_accents_and_apostrophes_may_be_left_out(lite, save):
    for name in ("Piñata", "o'clockish", "we'll"):
        save(lite, name)
    now = Glossary(lite).now()
    typed = ["pinata", "oclockish", "dont want", "bóok", "well", "we'll"]
    assert list(map(now.resolve, typed)) == ["PIÑATA", "O'CLOCKISH", "DON'T-WANT", "BOOK", "WELL", "WE'LL"]


WORDS = st.text("abé ", min_size=1, max_size=9).filter(str.strip)


@given(st.dictionaries(WORDS, st.lists(WORDS, max_size=2), max_size=8), WORDS)
def test_search_finds_just_what_a_scan_would_with_exact_matches_first(english, query):
    index, key = Index(english, english.get), english_key(query)
    terms = {name: [english_key(each) for each in (name, *words)] for name, words in english.items()}
    found = [index.names[row] for row in index.search(query)]
    assert sorted(found) == sorted(name for name in english if any(key in term for term in terms[name]))
    exact = [key in terms[name] for name in found]
    assert exact == sorted(exact, reverse=True)


@pytest.mark.parametrize(
    "pasted",
    [
        "cat\nice cream\ndon't want\n",
        "\ufeffCat\r\n\r\nIce\u00a0Cream \r\nDon’t want\r\ncat",
        "cat, ice cream; don't want.",
        "1. cat\n2) ice cream\n3 - don't want",
        "• cat\n- ice cream\n\uf0b7\tdon't want",
        '1\t"cat"\n2\t“ice cream”\n3\tdon\'t want\t\t',
        "#\tWord\tMeaning\n1\tcat\ta pet, small\n2\tice cream\t\n3\tdon't want\trefuse",
        'Week 3\t\nMeaning\tWord\n"a pet\nthat purrs"\tcat\n\tice cream\nrefuse\tdon\'t want',
        'word,meaning\r\ncat,a pet\r\nice cream,"cold, sweet"\r\ndon\'t want,\r\n',
        "No.;English\n1;cat\n2;ice cream\n3;don't want",
        "cat\tice cream\tdon't want",
        "Week 3:\ncat - a small animal\nice cream = cold, sweet\ndon't want",
    ],
)
def test_a_list_as_teachers_paste_it(pasted):
    assert read_word_list(pasted).names == ["CAT", "ICE-CREAM", "DON'T-WANT"]


def test_a_list_keeps_numbers_and_says_what_it_left_out():
    listed = read_word_list("1, 2, 3\n4.5\n<b>\nbat (animal)")
    assert (listed.names, list(listed.skipped)) == (["1", "2", "3", "4.5", "BAT(animal)"], ["<b>"])
    assert read_word_list("sign, cat, dog\nword, red").names == ["SIGN", "CAT", "DOG", "WORD", "RED"]
    assert "first column" in read_word_list("cat\tdog\nred\tblue").skipped["dog"]
    with pytest.raises(InputError, match="500 words"):
        read_word_list(" ,".join(f"w{number}" for number in range(501)))
