import pytest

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
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, saved):
    (path := tmp_path / "table.tsv").write_bytes(saved.encode())
    assert [(row["word"], row["sign"]) for row in read_table(path, "word", "sign")] == [("café", "")]


@pytest.mark.parametrize(
    ("saved", "cause"), [(b"word,sign\n", "tab-separated"), ("word\tsign".encode("utf-16"), "UTF-8")]
)
def test_a_table_that_cannot_be_read_says_why(tmp_path, saved, cause):
    (path := tmp_path / "table.tsv").write_bytes(saved)
    with pytest.raises(InputError, match=cause):
        read_table(path, "word", "sign")


def test_in_a_corpus_a_quote_is_text(tmp_path):
    (path := tmp_path / "table.tsv").write_text('text\n"Go," she said.\n')
    assert read_table(path, quoted=False) == [{"text": '"Go," she said.'}]
