"""Readings as caption files."""

import html
from collections.abc import Sequence

from signloom.core.reading import Reading

UNSURE = "[unclear signing]"
Cue = tuple[float, float, str]  # start and end in seconds, and one line of text


def cues(sentences: Sequence[Reading]) -> list[Cue]:
    return [
        (*each.times, " ".join(each.text.split()) or UNSURE)
        for each in sentences
        if each.status != "no_signing"
    ]


def webvtt(sentences: Sequence[Reading]) -> str:
    blocks = [
        f"{_stamp(start, '.')} --> {_stamp(end, '.')}\n{html.escape(line, quote=False)}\n"
        for start, end, line in cues(sentences)
    ]
    return "\n".join(["WEBVTT\n", *blocks])


def subrip(sentences: Sequence[Reading]) -> str:
    # SubRip has no escapes, and players take <…> and {…} for markup.
    plain = str.maketrans("<>{}", "\u2039\u203a()")
    return "\n".join(
        f"{number}\n{_stamp(start, ',')} --> {_stamp(end, ',')}\n{line.translate(plain)}\n"
        for number, (start, end, line) in enumerate(cues(sentences), 1)
    )


def _stamp(seconds: float, point: str) -> str:
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{point}{milliseconds:03}"
