"""Tab-separated tables with a header row."""

import csv
import gzip
from pathlib import Path
from typing import Literal

from signloom.core.errors import InputError


def read_table(path: Path, *columns: str, quoted: bool = True) -> list[dict[str, str]]:
    """The non-empty rows of a `.tsv` or `.tsv.gz` that has at least `columns`, in any letter case.

    Tables that people edit may be `quoted`, as spreadsheets save them. In a corpus, a quote is text.
    """
    opener = gzip.open if path.suffix == ".gz" else open
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    try:
        with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
            lines = [
                [cell.strip() for cell in line] for line in csv.reader(file, "excel-tab", quoting=quoting)
            ]
    except FileNotFoundError as error:
        raise InputError(f"{path} does not exist.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8. Save it again as UTF-8 text.") from error
    header, *rows = [line for line in lines if any(line)] or [[]]
    spellings = {column.lower(): column for column in columns}
    header = [spellings.get(name.lower(), name) for name in header]
    if missing := [column for column in columns if column not in header]:
        raise InputError(f"{path} needs a first row of tab-separated column names with {', '.join(missing)}.")
    return [dict(zip(header, row + [""] * len(header), strict=False)) for row in rows]
