"""Setting the three thresholds that turn scores into confidence, on signers that training never saw."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from signloom.core.animation import Floats
from signloom.recognition.labels import label_of
from signloom.recognition.model import CALIBRATION_FILE, Calibration, Model
from signloom.recognition.vocabulary import Vocabulary
from signloom.training.corpus import Corpus, Take
from signloom.training.recogniser.takes import strangers
from signloom.training.sampling import evenly

PRECISION = 0.9  # of the known signs shown as sure
FOOLED = 0.09  # share of the unknown signs that may be shown as sure
UNKNOWN_SHARE = 0.25  # of what people are expected to sign


def embeddings_of(model: Model, takes: Sequence[Take]) -> Floats:
    """All zeros for a take with no hands."""
    found = (model.embed_take(take.animation) for take in takes)
    return np.array([np.zeros(model.rows.shape[-1]) if each is None else each for each in found], np.float32)


def calibrate(folder: Path, corpus: Corpus, most: int | None = None) -> None:
    """On `most` known signs and as many unknown ones, or on all."""
    vocabulary = Vocabulary(model := Model(folder))
    known, unknown = (evenly(takes, most) for takes in strangers(corpus, "val"))
    known = [take for take in known if label_of(take.gloss) in vocabulary.places]
    scores, strange = (vocabulary.scores(embeddings_of(model, takes)) for takes in (known, unknown))
    groups = vocabulary.groups
    right = groups == groups[[vocabulary.places[label_of(take.gloss)] for take in known], None]

    def surprise(values: Sequence[float]) -> float:
        trial = Calibration(values[0], values[1], 0)
        of_known = np.log((trial.chances(scores.astype(float)) * right).sum(axis=1) + 1e-4).mean()
        of_unknown = np.log(1 - trial.chances(strange.astype(float)).sum(axis=1) + 1e-4).mean()
        return -(1 - UNKNOWN_SHARE) * of_known - UNKNOWN_SHARE * of_unknown

    scale, none = minimize(surprise, [20, 0.5], bounds=[(1, 60), (0, 1)], method="Nelder-Mead").x

    def confidence(scores: Floats) -> Floats:
        alike = groups == groups[scores.argmax(axis=1), None]
        return (Calibration(scale, none, 0).chances(scores) * alike).sum(axis=1)

    order = np.argsort(-confidence(scores))
    precision = right[order, scores.argmax(axis=1)[order]].cumsum() / np.arange(1, len(order) + 1)
    precise = confidence(scores)[order][precision >= PRECISION].min(initial=1)
    sure = max(precise, np.quantile(confidence(strange), 1 - FOOLED))
    calibration = Calibration(*(round(float(value), 3) for value in (scale, none, sure)))
    (folder / CALIBRATION_FILE).write_text(json.dumps(asdict(calibration)) + "\n")
