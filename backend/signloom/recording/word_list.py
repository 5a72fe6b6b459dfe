"""A list of words to record, as a teacher pastes it from a document or a spreadsheet."""

import csv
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
    """Bullets, numbering, quotes, headings, definitions and a table's other columns are dropped."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TooLargeError(f"A list may have {MAX_TEXT_LENGTH:,} characters.")
    listed = WordList()
    lines = text.translate(_INVISIBLE).splitlines(keepends=True)
    for line in _named_column(lines, listed.skipped) or _first_column(lines, listed.skipped):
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


def _named_column(lines: list[str], skipped: dict[str, str]) -> list[str]:
    """The words of a table whose heading says which column has them. Titles may stand above it."""
    for delimiter in "\t,;":
        try:
            rows = [
                row for row in csv.reader(lines, delimiter=delimiter, strict=True) if "".join(row).strip()
            ]
        except csv.Error:
            continue
        top = next((at for at, row in enumerate(rows) if sum(map(bool, row)) > 1), len(rows))
        if not (body := rows[top + 1 :]):
            continue
        heading = [cell.strip() for cell in rows[top]]
        column = next((at for at, cell in enumerate(heading) if cell.lower() in _COLUMN_NAMES), None)
        # Commas also part the words of a plain list, in which WORD and SIGN are words too.
        if column is None or (delimiter != "\t" and any(len(row) != len(heading) for row in body)):
            continue
        skipped |= {cell.strip(): HEADING for row in rows[:top] for cell in row if cell.strip()}
        skipped[", ".join(filter(None, heading))] = f"Only the column called {heading[column]} is read."
        return [row[column] for row in body if row[column:]]
    return []


def _first_column(lines: list[str], skipped: dict[str, str]) -> list[str]:
    """A spreadsheet is pasted with tabs. Its other columns more often hold notes than words."""
    rows = [[cell for each in line.split("\t") if (cell := each.strip())] for line in lines]
    rows = [row[1:] if row[1:] and _ROW_MARK.fullmatch(row[0]) else row for row in rows if row]
    notes = [row[1] for row in rows if row[1:]]
    if len(notes) < 2:
        return lines
    skipped[notes[0]] = "Only a table's first column is read. Put any other words on lines of their own."
    return [row[0] for row in rows]


def _cells(line: str) -> list[str]:
    cells = _SEPARATOR.split(_DEFINITION.sub("", _MARKER.sub("", line)))
    cells = [cell for each in cells if (cell := each.strip(' "“”').rstrip(".?!"))]
    is_numbered = len(cells) > 1 and cells[0].isdigit() and not cells[1].isdigit()
    return cells[is_numbered:]
