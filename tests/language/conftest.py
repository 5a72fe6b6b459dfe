import gzip

import pytest

from signloom.glossary.glossary import Glossary
from signloom.language.glosser import Glosser
from signloom.language.writer import Writer


@pytest.fixture(scope="session")
def glosser():
    return Glosser(Glossary())


@pytest.fixture(scope="session")
def writer():
    return Writer()


@pytest.fixture(scope="session")
def toy_corpus(tmp_path_factory):
    """A corpus folder with a few made-up sentences in each table that the text recipes read."""
    pytest.importorskip("torch")
    from signloom.training.text.frames import framed_sentences

    root = tmp_path_factory.mktemp("corpus")
    for folder in ("text", "medasl"):
        (root / folder).mkdir()
    for name in ("tatoeba", "common-voice"):
        (root / f"text/{name}.tsv.gz").write_bytes(
            gzip.compress("\n".join(["text", *framed_sentences(400)]).encode())
        )
    rows = [f"HEAD HURT YOU?\tdoes your head hurt?\t{split}" for split in ("train", "val", "test")]
    (root / "medasl/clips.tsv").write_text("\n".join(["gloss\ttext\tsplit", *rows]))
    return root
