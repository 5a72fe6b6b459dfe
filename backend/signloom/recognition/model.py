"""The trained recogniser's files, and the network calls over them."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from signloom.core.animation import Floats
from signloom.core.runtime import Network, sigmoid
from signloom.recognition.features import FRAMES_PER_STEP, STEP_RATE, features
from signloom.recognition.motion import left_handedness, mirrored, resampled

NETWORK_FILE, ROWS_FILE, CALIBRATION_FILE = "encoder.xml", "rows.npz", "calibration.json"
SIGN_SPEEDS = (1.0, 1.35, 1.8)
SIGN_STEPS = (4, 24)


@dataclass(frozen=True)
class Calibration:
    scale: float  # logits per unit of cosine
    unknown: float  # the cosine of "none of the signs that I know"
    sure: float  # the confidence from which a sign is shown as sure

    @classmethod
    def load(cls, folder: Path) -> "Calibration":
        return cls(**json.loads((folder / CALIBRATION_FILE).read_bytes()))

    def chances(self, cosines: Floats) -> Floats:
        """Each sign's probability. What they leave is the chance of an unknown sign."""
        odds = np.exp(self.scale * (cosines - self.unknown))
        return odds / (1 + odds.sum(axis=-1, keepdims=True))


class Model:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder / NETWORK_FILE)
        with np.load(folder / ROWS_FILE) as saved:
            self.glosses: list[str] = saved["glosses"].tolist()
            self.rows: Floats = saved["rows"].astype(np.float32)

    def steps(self, motion: Floats, count: int) -> tuple[Floats, Floats]:
        """For each of `count` steps, an embedding and the chance that CTC emits a sign there.

        The motion and its mirror image are both read, and weighed by which hand seems dominant.
        """
        left = left_handedness(motion)
        weights = np.array([1 - left, left], np.float32)
        motion = resampled(motion, count * FRAMES_PER_STEP)
        embeddings, logits = self._network(features(np.stack([motion, mirrored(motion)])))
        return np.tensordot(weights, embeddings, 1), weights @ sigmoid(logits)

    def embed(self, motion: Floats, fps: float) -> Floats:
        """A motion that is one sign as a unit vector, from several speeds. It can serve as a new row."""
        counts = {
            int(np.clip(round(len(motion) / fps * STEP_RATE / speed), *SIGN_STEPS)) for speed in SIGN_SPEEDS
        }
        return unit(np.sum([unit(self.steps(motion, count)[0].sum(axis=0)) for count in counts], axis=0))


def unit(vector: Floats) -> Floats:
    return vector / (np.linalg.norm(vector) + 1e-9)
