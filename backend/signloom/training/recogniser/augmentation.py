"""Other bodies, cameras and tracking faults, from one take."""

import numpy as np
from scipy.spatial.transform import Rotation

from signloom.core.animation import REST_LINE, Floats
from signloom.recognition.motion import NOSE_POINT, PALM

FINGER_OF_POINT = np.array([0, *np.repeat(np.arange(5), 4)])


def augmented(
    motions: Floats, strength: float, random: np.random.Generator, *, losing: bool = True
) -> Floats:
    """Clips × frames × … with each clip changed in its own way."""
    clips = len(motions)

    def noise(spread: float | list[float], *shape: int) -> Floats:
        return (random.standard_normal((clips, *shape)) * spread * strength).astype(np.float32)

    # A hand's depth is known only against its own wrist, so shapes turn in 3D and positions in 2D.
    wrists, nose = motions[..., :1], motions[..., NOSE_POINT:]
    shapes = (motions[..., :NOSE_POINT] - wrists) * np.exp(noise(0.04, 1, 1, 1, 5))[..., FINGER_OF_POINT]
    turns = noise([0.15, 0.2, 0.0], 1, 3) + noise(0.11, 2, 3)
    turn = (
        Rotation.from_rotvec(turns.reshape(-1, 3)).as_matrix().astype(np.float32).reshape(clips, 1, 2, 3, 3)
    )
    shapes = turn @ (shapes * np.exp(noise(0.08, 1, 1, 1, 1) + noise([0.04, 0.04, 0.2], 1, 1, 3)[..., None]))
    shapes += noise(0.004, 1, 2, 3, NOSE_POINT)
    palms = motions[..., [PALM]]
    centres = np.nan_to_num(palms).sum(axis=1, keepdims=True) / (
        np.isfinite(palms).sum(1, keepdims=True) + 1e-3
    )
    palms = palms + (palms - centres.astype(np.float32)) * noise(0.15, 1, 1, 1, 1)
    palms += (noise(0.045, 1, 1, 3) + noise(0.02, 1, 2, 3))[..., None]
    changed = np.concatenate([shapes - shapes[..., [PALM]] + palms, nose + noise(0.025, 1, 1, 3, 1)], axis=-1)
    camera = np.eye(2, dtype=np.float32) * np.exp(noise(0.1, 1, 1, 1, 1)) + noise(0.06, 1, 1, 2, 2)
    changed[..., :2, :] = camera @ changed[..., :2, :] + noise(0.05, 1, 1, 2, 1)
    if losing:
        _lose_hands(changed, random)
        _park_weak_hands(changed, random)
    return changed


def _lose_hands(motions: Floats, random: np.random.Generator) -> None:
    clips, frames = motions.shape[:2]
    # A webcam's picture often ends at the chest.
    bottom = np.where(random.random(clips) < 0.3, random.uniform(0.55, REST_LINE, clips), REST_LINE)
    lost = motions[:, :, :, 1, PALM] > bottom[:, None, None]
    lost[lost.mean(axis=1).max(axis=1) > 0.5] = False
    starts = random.uniform(-1, frames, (clips, 1, 2))
    lengths = random.uniform(0, min(5, frames / 3), (clips, 1, 2)) * (random.random((clips, 1, 2)) < 0.4)
    times = np.arange(frames)[:, None]
    lost |= (times >= starts) & (times < starts + lengths)
    lost[random.random(clips) < 0.08, :, 1] = True
    motions[lost] = np.nan


def _park_weak_hands(motions: Floats, random: np.random.Generator) -> None:
    """An unused hand is not always let down. It waits at the waist, in any shape."""
    for clip in np.flatnonzero(random.random(len(motions)) < 0.12):
        hand = motions[random.integers(len(motions)), random.integers(motions.shape[1]), 1].copy()
        place = random.uniform([0, 0.8], [0.5, REST_LINE]).astype(np.float32)
        hand[:2, :NOSE_POINT] += (place - hand[:2, PALM])[:, None]
        motions[clip, np.isnan(motions[clip, :, 1, 0, 0]), 1] = hand
