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
_ROW_MARK = re.compile(r"\W*\d*\W*")  # a number or a bullet, in a column of its own
_COLUMN_NAMES = ("word", "words", "english", "gloss", "sign", "term", "vocabulary")
HEADING = "It looks like a heading."


@dataclass
class WordList:
    names: list[str] = field(default_factory=list)  # each once
    skipped: dict[str, str] = field(default_factory=dict)  # the reason for each text


def read_word_list(text: str) -> WordList:
    """Bullets, numbering, quotes, headings, definitions and a table's later columns are dropped."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TooLargeError(f"A list may have {MAX_TEXT_LENGTH:,} characters.")
    listed = WordList()
    for line in _first_column(text.translate(_INVISIBLE).splitlines(), listed.skipped):
        line = " ".join(line.replace("\t", "|").split())
        if line.endswith(":"):
            listed.skipped[line] = HEADING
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


def _first_column(lines: list[str], skipped: dict[str, str]) -> list[str]:
    """A spreadsheet is pasted with tabs. Its other columns more often hold notes than words."""
    rows = [[cell for each in line.split("\t") if (cell := each.strip())] for line in lines]
    rows = [row[1:] if row[1:] and _ROW_MARK.fullmatch(row[0]) else row for row in rows if row]
    notes = [row[1] for row in rows if row[1:]]
    if len(notes) < 2:
        return lines
    skipped[notes[0]] = "Only a table's first column is read. Put any other words on lines of their own."
    if rows[0][0].lower() in _COLUMN_NAMES:
        skipped[rows.pop(0)[0]] = HEADING
    return [row[0] for row in rows]


def _cells(line: str) -> list[str]:
    cells = _SEPARATOR.split(_DEFINITION.sub("", _MARKER.sub("", line)))
    cells = [cell for each in cells if (cell := each.strip(' "“”').rstrip(".?!"))]
    is_numbered = len(cells) > 1 and cells[0].isdigit() and not cells[1].isdigit()
    return cells[is_numbered:]
