"""The signs that can be read, trained or taught, and how well an embedding fits each."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Floats
from signloom.glossary.inventory import same_sign_groups
from signloom.recognition.labels import IDLE, SPELLED, is_spelling, label_of
from signloom.recognition.model import SCALE, Model

# Two takes of a sign are more alike than a take and a trained row, so a taught row's cosines are moved onto
# the trained rows' scale.
TAUGHT_COSINES = ((0, 0.7, 1), (0.2, 0.52, 1))
DESCRIPTION_WEIGHT = 0.007  # cosine per nat
WORST_FIT = -18.0  # nats; past this, the signer has a variant that no description covers
OBSERVED = -7.0  # nats for a description that the network itself gave, as against one from ASL-LEX


class Vocabulary:
    def __init__(self, model: Model, names: Sequence[str] = (), rows: Floats | None = None) -> None:
        """`rows` are taught, one for each of `names`. Under a trained label, a row is one more variant."""
        taught = [name if "(" in name else label_of(name) for name in names]
        self.labels = list(dict.fromkeys([*model.labels, *taught]))
        self.places = {label: place for place, label in enumerate(self.labels)}
        self.groups = np.unique(same_sign_groups(self.labels), return_inverse=True)[1]
        self.idle, self.spelled = self.places[IDLE], self.places[SPELLED]
        self.spelling = np.array([is_spelling(label) for label in self.labels])
        # What can be read from a hand alone, with no body to place it against.
        self.placeless = self.spelling | np.array([label.isdecimal() for label in self.labels])

        self._trained = model.rows
        self._taught = rows if rows is not None and taught else model.rows[0, :0]
        self._taught_places = np.array([self.places[label] for label in taught], int)
        self._taught_owners = _Owners(self._taught_places)

        self._classes, self._counts = model.tables["classes"].astype(np.float32), model.tables["class_counts"]
        listed, observed = model.tables["listed"], model.tables["observed"]
        seen = np.c_[self._taught_places, describe(self._taught, self._classes, self._counts)]
        described = np.concatenate([listed, observed, seen])
        self._descriptions = np.zeros((len(self._classes), len(described)), np.float32)
        self._descriptions[described[:, 1:].T, np.arange(len(described))] = 1
        self._trust = np.where(np.arange(len(described)) < len(listed), 0, OBSERVED).astype(np.float32)
        self._described_owners = _Owners(described[:, 0])

    def likeness(self, embeddings: Floats) -> Floats:
        """Unit embeddings × labels: the cosine to each label's nearest variant."""
        cosines = np.full((len(embeddings), len(self.labels)), -1, np.float32)
        cosines[:, : self._trained.shape[1]] = (embeddings @ self._trained.swapaxes(1, 2)).max(axis=0)
        self._taught_owners.lift(cosines, np.interp(embeddings @ self._taught.T, *TAUGHT_COSINES))
        return cosines

    def likeness_of_runs(self, embeddings: Floats, allowed: NDArray[np.bool_]) -> Callable[[int], Floats]:
        """By a run's length, the best `likeness` among the allowed labels for the mean of each such run."""
        sums = np.pad(embeddings.cumsum(axis=0), ((1, 0), (0, 0)))
        trained = np.hstack([sums @ rows[allowed[: len(rows)]].T for rows in self._trained])
        taught = sums @ self._taught[allowed[self._taught_places]].T

        def best(length: int) -> Floats:
            ours, theirs = (each[length:] - each[:-length] for each in (trained, taught))
            cosines = ours.max(axis=1) / length
            if not theirs.size:
                return cosines
            return np.maximum(cosines, np.interp(theirs.max(axis=1) / length, *TAUGHT_COSINES))

        return best

    def scores(self, embeddings: Floats) -> Floats:
        """Likeness, less a little where the handshape, place and movement seen are not the sign's."""
        fits = np.full((len(embeddings), len(self.labels)), WORST_FIT, np.float32)
        chances = np.concatenate(_properties(embeddings, self._classes, self._counts), axis=1)
        self._described_owners.lift(fits, chances @ self._descriptions + self._trust)
        return self.likeness(embeddings) + DESCRIPTION_WEIGHT * fits


def describe(embeddings: Floats, classes: Floats, counts: NDArray[np.integer]) -> NDArray[np.int64]:
    """Embeddings × phonological properties: the likeliest class of each, numbered in one run."""
    best = [chances.argmax(axis=1) for chances in _properties(embeddings, classes, counts)]
    return np.stack(best, axis=1) + counts.cumsum() - counts


def _properties(embeddings: Floats, classes: Floats, counts: NDArray[np.integer]) -> list[Floats]:
    """For each property, the log-probabilities of its classes."""
    logits = np.split(SCALE * embeddings @ classes.T, counts.cumsum()[:-1], axis=1)
    return [each - np.log(np.exp(each).sum(axis=1, keepdims=True)) for each in logits]


class _Owners:
    """Which label each column of a table belongs to."""

    def __init__(self, places: NDArray[np.integer]) -> None:
        self._order = np.argsort(places, kind="stable")
        self._places, self._firsts = np.unique(places[self._order], return_index=True)

    def lift(self, scores: Floats, columns: NDArray[np.floating]) -> None:
        """Raise each label's score to the best of its columns, in place."""
        if len(self._order):
            best = np.maximum.reduceat(columns[:, self._order], self._firsts, axis=1)
            scores[:, self._places] = np.maximum(scores[:, self._places], best)
