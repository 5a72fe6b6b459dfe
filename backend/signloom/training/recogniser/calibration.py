"""Setting the three thresholds that turn cosines into confidence, on signers that training never saw."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from signloom.core.animation import Floats
from signloom.glossary.inventory import same_sign_groups
from signloom.recognition.model import CALIBRATION_FILE, Calibration, Model
from signloom.recognition.motion import motion_of
from signloom.training.corpus import Corpus, Take

PRECISION = 0.9  # of the known signs shown as sure
UNKNOWN_SHARE = 0.25  # of what people are expected to sign


def strangers(corpus: Corpus, split: str) -> tuple[list[Take], list[Take]]:
    """ASL Citizen's known signs in `split`, and the half of its unknown ones that goes with that split."""
    takes = corpus.takes("asl-citizen")
    unknown = [take for take in takes if take.split == "other"]
    return [take for take in takes if take.split == split], unknown[split == "test" :: 2]


def cosines_of(model: Model, takes: Sequence[Take]) -> Floats:
    """Takes × signs; all zeros for a take with no hands."""
    embeddings = np.zeros((len(takes), model.rows.shape[1]), np.float32)
    for row, take in enumerate(takes):
        if len(motion := motion_of(take.animation)[0]):
            embeddings[row] = model.embed(motion, take.animation.fps)
    return embeddings @ model.rows.T


def calibrate(folder: Path, corpus: Corpus) -> None:
    model = Model(folder)
    known, unknown = strangers(corpus, "val")
    cosines, strange = cosines_of(model, known), cosines_of(model, unknown)
    groups = np.array(same_sign_groups(model.glosses))
    right = groups == np.array(same_sign_groups(take.gloss for take in known))[:, None]

    def surprise(values: Sequence[float]) -> float:
        trial = Calibration(values[0], values[1], 0)
        of_known = np.log((trial.chances(cosines.astype(float)) * right).sum(axis=1) + 1e-4).mean()
        of_unknown = np.log(1 - trial.chances(strange.astype(float)).sum(axis=1) + 1e-4).mean()
        return -(1 - UNKNOWN_SHARE) * of_known - UNKNOWN_SHARE * of_unknown

    scale, none = minimize(surprise, [20, 0.5], bounds=[(1, 60), (0, 1)], method="Nelder-Mead").x
    best = cosines.argmax(axis=1)
    confidence = (Calibration(scale, none, 0).chances(cosines) * (groups == groups[best, None])).sum(axis=1)
    order = np.argsort(-confidence)
    precision = right[order, best[order]].cumsum() / np.arange(1, len(order) + 1)
    sure = confidence[order][precision >= PRECISION].min(initial=1)
    calibration = Calibration(*(round(float(value), 3) for value in (scale, none, sure)))
    (folder / CALIBRATION_FILE).write_text(json.dumps(asdict(calibration)) + "\n")
