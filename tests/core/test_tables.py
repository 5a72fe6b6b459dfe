import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.core.tables import read_table


@pytest.mark.parametrize(
    "saved",
    [
        "word\tsign\ncafé\t\n",
        "\ufeffword\tsign\r\ncafé\t\r\n",
        '\n"word"\t"sign"\n\t\n"café"\t""\n\n',
        "Word\tSIGN\ncafé\t\n",
        "word \tsign\t\t\n café",
        "word,sign\rcafé,\r",
        "sep=;\nword;sign\ncafé;\n;\n",
        'My signs, 2nd list;;\n\n"sign";"note, if any, and more";"word"\n;"a; b";café\n',
        "word|sign\ncafé|\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, saved):
    (path := tmp_path / "table.tsv").write_bytes(saved.encode())
    assert [(row["word"], row["sign"]) for row in read_table(path, "word", "sign")] == [("café", "")]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "column names.*word, sign"),
        (b"word,gloss\n", "column names.*with sign"),
        (b"word,sign,Word\n", "more than one column called word"),
        ("word\tsign".encode("utf-16"), "UTF-8"),
        (b"word,sign\ncat,CAT\nyes, please,YES\n", "line 3.*double quotes"),
        (b'word,sign\n"cat,CAT\ndog,DOG\n', "line 2.*must end with one"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(tmp_path, saved, cause):
    (path := tmp_path / "table.tsv").write_bytes(saved)
    with pytest.raises(InputError, match=cause):
        read_table(path, "word", "sign")


def test_in_a_corpus_a_quote_is_text(tmp_path):
    (path := tmp_path / "table.tsv").write_text('text\n"Go," she said.\n')
    assert read_table(path, quoted=False) == [{"text": '"Go," she said.'}]


CELLS = st.text('ab ,;|\t"\nم', min_size=1).map(str.strip).filter(bool)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.tuples(CELLS, CELLS), max_size=4), st.sampled_from("\t,;"))
def test_whatever_a_spreadsheet_saves_is_read_back(tmp_path_factory, rows, delimiter):
    path = tmp_path_factory.getbasetemp() / "saved.csv"
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("word", "sign"), *rows])
    assert [(row["word"], row["sign"]) for row in read_table(path, "word", "sign")] == rows
