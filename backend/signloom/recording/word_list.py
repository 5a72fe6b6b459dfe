"""A list of words to record, as a teacher pastes it from a document or a spreadsheet."""

import re
from dataclasses import dataclass, field

from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_LISTED_WORDS, MAX_TEXT_LENGTH
from signloom.glossary.names import sign_name

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_MARKER = re.compile(r"^(?:\(?\d+[.)](?!\d)|\d+ ?[-–:] |\(?[a-z][.)] |[^\w\s\"“(<$]+) ?(?=\S)")
_DEFINITION = re.compile(r"\s[-–—=]\s.*")
_SEPARATOR = re.compile(r"[,;|](?![^()]*\))")


@dataclass
class WordList:
    names: list[str] = field(default_factory=list)  # each once
    skipped: dict[str, str] = field(default_factory=dict)  # the reason for each text


def read_word_list(text: str) -> WordList:
    """Bullets, numbering, quotes, headings that end in a colon and definitions after a dash are dropped."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TooLargeError(f"A list may have {MAX_TEXT_LENGTH:,} characters.")
    listed = WordList()
    for line in text.translate(_INVISIBLE).splitlines():
        line = " ".join(line.replace("\t", "|").split())
        if line.endswith(":"):
            listed.skipped[line] = "It looks like a heading."
            continue
        for typed in _cells(line):
            try:
                listed.names.append(sign_name(typed))
            except InputError as error:
                listed.skipped[typed] = str(error)
    listed.names = list(dict.fromkeys(listed.names))
    if len(listed.names) > MAX_LISTED_WORDS:
        raise TooLargeError(f"A list may have {MAX_LISTED_WORDS} words; this one has {len(listed.names)}.")
    return listed


def _cells(line: str) -> list[str]:
    cells = _SEPARATOR.split(_DEFINITION.sub("", _MARKER.sub("", line)))
    cells = [cell for each in cells if (cell := each.strip(' "“”').rstrip(".?!"))]
    is_numbered = len(cells) > 1 and cells[0].isdigit() and not cells[1].isdigit()
    return cells[is_numbered:]
