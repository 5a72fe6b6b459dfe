"""ASL-LEX's descriptions, which settle what a camera in front of a signer leaves unclear."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from signloom.core.paths import GLOSSARY
from signloom.core.tables import read_table
from signloom.signing.sharpening import Expected, shape_errors
from signloom.training.corpus import Corpus
from signloom.training.starter_signs.samples import Sample

HEAD_HEIGHT = 9.0  # cm; a hand whose top stays under this is not at the head
SHAPE_SLACK = 0.75  # cm by which the described handshape may fit worse than the best one


@dataclass(frozen=True)
class Described:
    gloss: str
    frequency: float  # signers' rating, from 1 to 7
    strong: Expected
    weak: Expected
    hands: int
    symmetrical: bool
    on_base: bool  # the other hand is only a base for the dominant one
    location: str  # Head, Hand, Arm, Body or Neutral
    spot: str  # where on it
    contact: bool
    taps: bool  # a straight movement, repeated

    def fits(self, samples: Sequence[Sample]) -> bool:
        """Whether takes of one sign have this handshape, location and number of hands."""
        share = np.mean([sample.hands == 2 for sample in samples])
        top = np.median([sample.tracked[:, 0, :, 1].max() for sample in samples])
        if (share == 0 if self.hands == 2 else share > 0.6) or (
            self.location == "Head" and top < HEAD_HEIGHT
        ):
            return False
        return bool(np.median([self._misfit(sample) for sample in samples[:5]]) < SHAPE_SLACK)

    def _misfit(self, sample: Sample) -> float:
        _, rotation, shape = sample.parts
        errors = {
            name: np.sqrt(error) for name, error in shape_errors(shape[::2, 0], rotation[::2, 0, 2]).items()
        }
        own = np.min([errors[name] for name in self.strong.names or errors], 0)
        return float(np.quantile(own - np.min(list(errors.values()), 0), 0.2))


def described_signs(corpus: Corpus) -> Mapping[str, list[Described]]:
    """By gloss, the most frequent first."""
    ours = defaultdict(set)
    for row in read_table(GLOSSARY / "handshapes.tsv", "names", "asl_lex"):
        for name in row["asl_lex"].split():
            ours[name].add(row["names"].split()[0])
    signs = defaultdict(list)
    for row in corpus.table("text/asl-lex.tsv.gz", "EntryID", "SignFrequency(M)"):
        sign = _described(row, ours)
        signs[sign.gloss].append(sign)
    return {gloss: sorted(found, key=lambda sign: -sign.frequency) for gloss, found in signs.items()}


def our_name(entry: str) -> str:
    """The name of an entry of ASL-LEX. It is empty for one that `glossary/asl-lex.tsv` says we leave out."""
    usual = re.sub(r"_\d$", "", entry).upper().replace("_", "-").replace("DONT", "DON'T")
    return _other_names().get(entry, usual)


@cache
def _other_names() -> Mapping[str, str]:
    return {row["entry"]: row["name"] for row in read_table(GLOSSARY / "asl-lex.tsv", "entry", "name")}


def _described(row: Mapping[str, str], ours: Mapping[str, set[str]]) -> Described:
    def shapes(column: str) -> frozenset[str]:
        return frozenset().union(*(ours.get(row[f"{column}{part}.2.0"].lower(), ()) for part in ("", "M2")))

    symmetrical = row["SignType.2.0"] == "SymmetricalOrAlternating"
    simple = row["HandshapeM2.2.0"] == "NA"
    on_base = simple and row["SignType.2.0"].startswith("Asymmetrical")
    steady = simple and row["FlexionChange.2.0"] == "0" and row["SpreadChange.2.0"] != "1"
    strong = Expected(shapes("Handshape"), steady)
    return Described(
        gloss=our_name(row["EntryID"]).partition("(")[0],
        frequency=float(row["SignFrequency(M)"] or 0),
        strong=strong,
        weak=strong if symmetrical else Expected(shapes("NonDominantHandshape"), on_base),
        hands=1 if {row["SignType.2.0"], row["SignTypeM2.2.0"]} <= {"OneHanded", "NA"} else 2,
        symmetrical=symmetrical,
        on_base=on_base,
        location=row["MajorLocation.2.0"],
        spot=row["MinorLocation.2.0"],
        contact=simple and row["Contact.2.0"] == "1",
        taps=simple and row["RepeatedMovement.2.0"] == "1" and row["Movement.2.0"] == "Straight",
    )
