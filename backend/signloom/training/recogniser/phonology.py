"""ASL-LEX's description of each sign, as side tasks."""

import re
from collections.abc import Sequence

import numpy as np

from signloom.recognition.labels import label_of
from signloom.training.corpus import Corpus

PROPERTIES = (
    "Handshape SelectedFingers Flexion FlexionChange Spread ThumbPosition ThumbContact SignType Movement "
    "RepeatedMovement MajorLocation MinorLocation SecondMinorLocation Contact NonDominantHandshape "
    "UlnarRotation"
)


class Phonology:
    """The classes of all properties are numbered in one run."""

    def __init__(self, corpus: Corpus, labels: Sequence[str]) -> None:
        columns = [f"{name}.2.0" for name in PROPERTIES.split()]
        places = {label: place for place, label in enumerate(labels)}
        entries = [
            (places[label], [row[column] for column in columns])
            for row in corpus.table("text/asl-lex.tsv.gz", "EntryID", *columns)
            if (label := label_of(re.sub(r"_\d$", "", row["EntryID"]).upper().replace("_", "-"))) in places
        ]
        values = np.array([described for _, described in entries]).T
        classes = np.array([np.unique(column, return_inverse=True)[1] for column in values]).T
        self.sizes = classes.max(axis=0) + 1
        self.owners = np.array([place for place, _ in entries])  # of each entry; a gloss can have several
        self.descriptions = classes + self.sizes.cumsum() - self.sizes  # entries × properties
        self.allowed = np.zeros((len(labels), self.sizes.sum()), bool)  # the classes of a label's entries
        self.allowed[self.owners[:, None], self.descriptions] = True
