"""WLASL's takes as tracks that can be compared and averaged."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from tqdm import tqdm

from signloom.signing.geometry import Array, length, smooth
from signloom.signing.retarget import SIDES, hand_frames, life_sized
from signloom.signing.skeleton import TIPS
from signloom.signing.tracks import Mask, track
from signloom.training.corpus import Take

FEWEST_FRAMES = 4
LEAST_SEEN = 0.5  # share of a take's frames in which the dominant hand must be tracked
SMALLEST_STROKE = 1.0  # cm


@dataclass(frozen=True)
class Sample:
    row: Mapping[str, str]  # its line of clips.tsv
    signer: str
    tracked: Array  # frames × hands × 21 × 3
    seen: Mask

    @property
    def hands(self) -> int:
        return self.tracked.shape[1]

    @cached_property
    def sized(self) -> tuple[Array, Array]:
        return life_sized(self.tracked)

    @cached_property
    def parts(self) -> tuple[Array, Array, Array]:
        """Each hand's centre, rotation and shape. The non-dominant hand is mirrored."""
        points = self.sized[0] * SIDES[: self.hands]
        return points.mean(2) * np.array([1, 1, 0], np.float32), *hand_frames(points)


def samples_of(takes: Sequence[Take], same_signer: Mapping[str, str]) -> list[Sample]:
    samples, left_handed = [], _left_handed(takes)
    for take in tqdm(takes, "Trimming takes", disable=None):
        found = track(take.animation, left_handed.get(take.row["signer"]))
        if found and len(found.points) >= FEWEST_FRAMES and found.seen[:, 0].mean() >= LEAST_SEEN:
            signer = same_signer.get(take.row["signer"], take.row["signer"])
            samples.append(Sample(take.row, signer, found.points, found.seen))
    return samples


def _left_handed(takes: Sequence[Take]) -> dict[str, bool]:
    """For the signers whose one-handed takes leave no doubt."""
    votes = defaultdict(list)
    for take in takes:
        left, right = (
            np.isfinite(take.animation.parts[hand].xyz[:, 0, 0]).sum() for hand in ("left_hand", "right_hand")
        )
        if min(left, right) < 0.1 * max(left, right):
            votes[take.row["signer"]].append(left > right)
    shares = {signer: float(np.mean(cast)) for signer, cast in votes.items() if len(cast) >= 5}
    return {signer: share > 0.5 for signer, share in shares.items() if not 0.2 < share < 0.8}


def fingertip_path(points: Array) -> float:
    """How far the dominant hand's fingertips travel in the picture, on average, with jitter smoothed away."""
    return float(length(np.diff(smooth(points[:, 0][:, TIPS, :2], 0.7), axis=0)).sum(0).mean())


def main_movement(points: Array) -> Array:
    """The dominant hand's fingertips in each frame, as centimetres along the way that they move most."""
    tips = points[:, 0][:, TIPS, :2].reshape(len(points), -1)
    tips = tips - tips.mean(0)
    return tips @ np.linalg.svd(tips, full_matrices=False)[2][0] / np.sqrt(len(TIPS))


def stroke_count(points: Array) -> int:
    """How often the dominant hand's fingertips set off one way or the other along their main direction."""
    along = main_movement(points)
    least = max(SMALLEST_STROKE, 0.2 * np.ptp(along))
    count, heading, low, high = 0, 0, along[0], along[0]
    for value in along:
        low, high = min(low, value), max(high, value)
        turn = (
            1 if heading <= 0 and value - low > least else -1 if heading >= 0 and high - value > least else 0
        )
        if turn:
            count, heading, low, high = count + 1, turn, value, value
    return count
