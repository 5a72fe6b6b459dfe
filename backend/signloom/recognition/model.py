"""The trained recogniser's files, and the network calls over them."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from signloom.core.animation import Animation, Floats
from signloom.core.logits import sigmoid
from signloom.core.network import Network
from signloom.recognition.features import FRAMES_PER_STEP, STEP_RATE, features
from signloom.recognition.motion import left_handedness, mirrored, motion_of, resampled

NETWORK_FILE, ROWS_FILE, CALIBRATION_FILE = "encoder.onnx", "rows.npz", "calibration.json"
SCALE = 20.0  # logits per unit of cosine, in training
SIGN_SPEEDS = (1.0, 1.35, 1.8)
SIGN_STEPS = (4, 24)


@dataclass(frozen=True)
class Calibration:
    scale: float  # logits per unit of score
    unknown: float  # the score of "none of the signs that I know"
    sure: float  # the confidence from which a sign is shown as sure

    @classmethod
    def load(cls, folder: Path) -> "Calibration":
        return cls(**json.loads((folder / CALIBRATION_FILE).read_bytes()))

    def odds(self, scores: Floats) -> Floats:
        """Each sign's, against an unknown sign."""
        return np.exp(self.scale * (scores - self.unknown))

    def chances(self, scores: Floats) -> Floats:
        """Each sign's probability. What they leave is the chance of an unknown sign."""
        odds = self.odds(scores)
        return odds / (1 + odds.sum(axis=-1, keepdims=True))


@dataclass(frozen=True)
class Steps:
    """What the network gives for each step of a motion."""

    embeddings: Floats
    emits: Floats  # the chance that CTC emits a sign here
    starts: Floats  # the chance that a new sign starts here


class Model:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder / NETWORK_FILE)
        self.hash = hashlib.sha256((folder / NETWORK_FILE).read_bytes()).hexdigest()
        with np.load(folder / ROWS_FILE) as saved:
            self.tables = dict(saved)
        self.labels: list[str] = self.tables.pop("labels").tolist()
        self.rows: Floats = self.tables.pop("rows").astype(np.float32)  # variants × labels × width

    def steps(self, motion: Floats, count: int) -> Steps:
        """The motion and its mirror image are both read, and weighed by which hand seems dominant."""
        left = left_handedness(motion)
        weights = np.array([1 - left, left], np.float32)
        motion = resampled(motion, count * FRAMES_PER_STEP)
        embeddings, marks = self._network(features(np.stack([motion, mirrored(motion)])))
        return Steps(np.tensordot(weights, embeddings, 1), *np.tensordot(weights, sigmoid(marks), 1).T)

    def embed(self, motion: Floats, fps: float) -> Floats:
        """A motion that is one sign as a unit vector, from several speeds. It can serve as a new row."""
        counts = {
            int(np.clip(round(len(motion) / fps * STEP_RATE / speed), *SIGN_STEPS)) for speed in SIGN_SPEEDS
        }
        sums = np.array([self.steps(motion, count).embeddings.sum(axis=0) for count in counts])
        return unit(unit(sums).sum(axis=0))

    def embed_take(self, animation: Animation) -> Floats | None:
        """None if no hand is raised in it."""
        motion, _ = motion_of(animation)
        return self.embed(motion, animation.fps) if len(motion) else None


def unit(vectors: Floats) -> Floats:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + np.float32(1e-9))
