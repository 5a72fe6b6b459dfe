"""ASL-LEX's description of each sign, as side tasks."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from signloom.training.corpus import Corpus
from signloom.training.recogniser.synthesis import Integers

PROPERTIES = (
    "Handshape SelectedFingers Flexion FlexionChange Spread ThumbPosition ThumbContact SignType Movement "
    "RepeatedMovement MajorLocation MinorLocation SecondMinorLocation Contact NonDominantHandshape UlnarRotation"
)
UNKNOWN = -100  # the target that torch's cross-entropy ignores


def phonology(corpus: Corpus, glosses: Sequence[str]) -> Integers:
    """Glosses × properties of class numbers; UNKNOWN where ASL-LEX lacks the gloss or its variants differ."""
    columns = [f"{name}.2.0" for name in PROPERTIES.split()]
    entries = defaultdict(list)
    for row in corpus.table("text/asl-lex.tsv.gz", "EntryID", *columns):
        entries[re.sub(r"_\d$", "", row["EntryID"]).upper().replace("_", "-")].append(row)
    targets = np.full((len(glosses), len(columns)), UNKNOWN)
    for column, name in enumerate(columns):
        classes: dict[str, int] = {}
        for place, gloss in enumerate(glosses):
            if len(values := {entry[name] for entry in entries[gloss]}) == 1:
                targets[place, column] = classes.setdefault(values.pop(), len(classes))
    return targets
