import io

from recordings import cards, encode

from signloom.core.reading import Reading, ReadSign
from signloom.media.captioned import write_captioned
from signloom.media.captions import subrip, webvtt
from signloom.media.decode import Video
from signloom.media.elan import elan

SENTENCES = [
    Reading("ok", (ReadSign("A", 0.5, 3661.25, 1, True, ()),), "<b>A & B</b> -->\n\nC"),
    Reading("unsure", (ReadSign("SECRET", 3662, 3663, 0.1, False, ()),)),
]


def test_webvtt_keeps_text_as_text_and_shows_no_guess():
    assert webvtt(SENTENCES) == (
        "WEBVTT\n\n00:00:00.500 --> 01:01:01.250\n&lt;b&gt;A &amp; B&lt;/b&gt; --&gt; C\n\n"
        "01:01:02.000 --> 01:01:03.000\n[unclear signing]\n"
    )


def test_subrip_is_numbered_and_holds_no_markup():
    text = subrip(SENTENCES)
    assert text.startswith("1\n00:00:00,500 --> 01:01:01,250\n")
    assert "\n\n2\n" in text
    assert "<b>" not in text


def test_elan_has_tiers_that_another_reader_opens(tmp_path):
    from pympi import Eaf

    (path := tmp_path / "out.eaf").write_bytes(elan(SENTENCES, tmp_path / "a & b.mp4"))
    opened = Eaf(str(path))
    assert opened.get_annotation_data_for_tier("English")[0] == (500, 3661250, "<b>A & B</b> --> C")
    assert [each[2] for each in opened.get_annotation_data_for_tier("Gloss")] == ["A", "[SECRET?]"]
    assert opened.get_linked_files()[0]["RELATIVE_MEDIA_URL"] == "./a%20%26%20b.mp4"


def test_a_captioned_video_keeps_its_time_and_shows_text_only_with_the_sentence():
    sentence = Reading("ok", (ReadSign("A", 1, 1.2, 1, True, ()),), "José is here.")
    write_captioned(io.BytesIO(encode(cards(40, 320, 180), fps=10)), [sentence], out := io.BytesIO())
    bands = [frame.image[184:].max() > 128 for frame in Video(out).frames()]
    assert bands == [False] * 10 + [True] * 17 + [False] * 13


def test_a_sign_is_written_in_the_corner_only_while_it_is_made():
    sentence = Reading("unsure", (ReadSign("BOOK", 1, 1.5, 0.3, False, ()),))
    write_captioned(
        io.BytesIO(encode(cards(20, 320, 180), fps=10)), [sentence], out := io.BytesIO(), glosses=True
    )
    white = [frame.image[:24, :60, 1].max() > 200 for frame in Video(out).frames()]  # the corner is red
    assert white == [False] * 10 + [True] * 5 + [False] * 5


def test_text_that_names_no_signs_is_captioned_at_its_time():
    assert "00:00:01.000 --> 00:00:02.500\nHello." in webvtt([Reading("ok", text="Hello.", span=(1, 2.5))])
