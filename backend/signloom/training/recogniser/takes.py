"""Which real takes the recogniser learns from, and which measure it."""

import re
import zlib
from collections.abc import Collection

from signloom.recognition.labels import label_of
from signloom.training.corpus import Corpus, Take


def withheld_signs(corpus: Corpus, count: int) -> set[str]:
    """`count` of WLASL's signs, chosen by a hash of their names."""
    labels = {label_of(row["gloss"]) for row in corpus.wlasl_rows()}
    return set(
        sorted(
            (each for each in labels if not each.isdecimal()), key=lambda label: zlib.crc32(label.encode())
        )[:count]
    )


def without_signers(corpus: Corpus, splits: Collection[str], signers: Collection[str]) -> list[Take]:
    """WLASL's takes, less every recording that one of `signers` is credited with."""
    theirs = {row["recording"] for row in corpus.wlasl_rows() if row["signer"] in signers}
    takes = corpus.wlasl(*splits)
    return [
        take for take in takes if take.row["signer"] not in signers and take.row["recording"] not in theirs
    ]


def medasl_labels(take: Take) -> list[str]:
    """Its glosses have punctuation, and write the pronoun as I."""
    return ["ME" if term == "I" else label_of(term) for term in re.findall(r"[\w'-]+", take.gloss.upper())]


def strangers(corpus: Corpus, split: str) -> tuple[list[Take], list[Take]]:
    """ASL Citizen's known signs in `split`, and the half of its unknown ones that goes with that split."""
    takes = corpus.takes("asl-citizen", split)
    if unknown := corpus.takes("asl-citizen", "other"):
        return takes, unknown[split == "test" :: 2]
    # As published, each split has every sign. CALL2 may or may not be WLASL's CALL, so it is in neither list.
    glosses = {row["gloss"] for row in corpus.wlasl_rows()}
    words = set(map(_letters, glosses))
    known = [take for take in takes if take.gloss in glosses]
    return known, [take for take in takes if _letters(take.gloss) not in words]


def _letters(gloss: str) -> str:
    return re.sub("[^A-Z]", "", gloss)
