"""Readings as caption files."""

import html
from collections.abc import Sequence

from signloom.core.reading import Reading

UNSURE = "[unclear signing]"


def webvtt(sentences: Sequence[Reading]) -> str:
    cues = [f"{_times(each, '.')}\n{html.escape(_line(each), quote=False)}\n" for each in _signed(sentences)]
    return "\n".join(["WEBVTT\n", *cues])


def subrip(sentences: Sequence[Reading]) -> str:
    # SubRip has no escapes, and players take <…> and {…} for markup.
    plain = str.maketrans("<>{}", "\u2039\u203a()")
    cues = enumerate(_signed(sentences), 1)
    return "\n".join(
        f"{number}\n{_times(each, ',')}\n{_line(each).translate(plain)}\n" for number, each in cues
    )


def _signed(sentences: Sequence[Reading]) -> list[Reading]:
    return [sentence for sentence in sentences if sentence.status != "no_signing"]


def _line(sentence: Reading) -> str:
    return " ".join(sentence.text.split()) or UNSURE


def _times(sentence: Reading, point: str) -> str:
    def stamp(seconds: float) -> str:
        whole, milliseconds = divmod(round(seconds * 1000), 1000)
        return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{point}{milliseconds:03}"

    return f"{stamp(sentence.signs[0].start)} --> {stamp(sentence.signs[-1].end)}"
