"""Tables with a header row, as people type them and spreadsheets save them."""

import csv
import gzip
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from signloom.core.errors import InputError

DELIMITERS = "\t,;|"
TITLE_LINES = 20  # the header is looked for this far down


def read_table(path: Path, *columns: str, quoted: bool = True) -> list[dict[str, str]]:
    """The non-empty rows of a TSV or CSV file, perhaps gzipped, that has `columns` in any letter case.

    Tables that people edit may be `quoted`, as spreadsheets save them. In a corpus, a quote is text.
    """
    lines = _lines(path)
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    start, delimiter, header = _header(path, lines, columns, quoting)
    reader = csv.reader(lines[start:], delimiter=delimiter, quoting=quoting, strict=True)
    rows, line = [], start + 1
    try:
        for written in reader:
            cells = [cell.strip() for cell in written]
            if any(cells[len(header) :]):
                raise InputError(
                    f"{path}, line {line}: there are more cells than column names. "
                    f"Put a cell that holds {delimiter!r} in double quotes."
                )
            if any(cells):
                rows.append(dict(zip(header, cells + [""] * len(header), strict=False)))
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}, line {line}: {error}. A cell that starts with a quote must end with one, "
            "and a quote inside it is doubled."
        ) from error
    return rows


def _lines(path: Path) -> list[str]:
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
            return list(file)
    except FileNotFoundError as error:
        raise InputError(f"{path} does not exist.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8. Save it again as CSV UTF-8, or as UTF-8 text.") from error
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path} is not a whole gzip file.") from error


def _header(
    path: Path, lines: Sequence[str], columns: Sequence[str], quoting: Literal[0, 3]
) -> tuple[int, str, list[str]]:
    """The first line that names all `columns`: its number, its delimiter and its names."""
    spellings = {column.lower(): column for column in columns}
    missing = list(columns)
    for number, line in enumerate(lines[:TITLE_LINES], 1):
        for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
            (cells,) = csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, quoting=quoting)
            names = [spellings.get(cell.strip().lower(), cell.strip()) for cell in cells]
            lacking = [column for column in columns if column not in names]
            if not lacking and line.strip(f'{DELIMITERS}" \r\n'):
                if twice := [column for column in columns if names.count(column) > 1]:
                    raise InputError(f"{path} has more than one column called {twice[0]}.")
                return number, delimiter, names
            missing = min(missing, lacking, key=len)
    raise InputError(
        f"{path} needs a row of column names, separated by tabs, commas or semicolons, "
        f"with {', '.join(missing) or 'one name at least'}."
    )
