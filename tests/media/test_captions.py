from signloom.core.reading import Reading, ReadSign
from signloom.media.captions import subrip, webvtt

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
