import pytest

from signloom.core.errors import InputError
from signloom.glossary import inventory


@pytest.fixture
def read(tmp_path, monkeypatch):
    def with_row(row):
        (path := tmp_path / "signs.tsv").write_text(
            f"{';'.join(inventory.COLUMNS)}\r\n{row}\r\n", "utf-8-sig"
        )
        monkeypatch.setattr(inventory, "TABLE", path)
        return inventory.inventory.__wrapped__()

    return with_row


def test_a_row_as_a_spreadsheet_saves_it(read):
    (entry,) = read("bat.1;BAT;animal;1;;fruit\u00a0bat | bat;Constructed")["BAT(animal)"]
    assert (entry.english, entry.origin) == (("fruit bat", "bat"), "constructed")


@pytest.mark.parametrize("row", ["bat.1;BAT;;;;bat;", "bat.1;;;1;;bat;", "bat.1;BAT;;1;;bat;made"])
def test_a_row_that_cannot_be_used_is_named(read, row):
    with pytest.raises(InputError, match=r"signs.tsv, the row 'bat.1'"):
        read(row)
