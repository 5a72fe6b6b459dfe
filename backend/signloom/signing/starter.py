"""The starter signs: fitted motions from `glossary/starter-signs.npz`, and constructed ones."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from signloom.core.gloss import SPELLED_PREFIX
from signloom.core.paths import GLOSSARY
from signloom.glossary.inventory import Entry
from signloom.signing.constructed import constructed, descriptions
from signloom.signing.motion import Motion
from signloom.signing.skeleton import POSE_SIZE, WRIST
from signloom.signing.spelling import spell

FILE = "starter-signs.npz"
LOAN_SIGN_RATE = 4.5  # letters a second, in a sign such as BANK that is spelled
_STEP = np.full(POSE_SIZE, 1 / 512, np.float32)  # what one stored unit is worth
_STEP[WRIST] = 1 / 32


class Fitted:
    """A file of fitted motions, by inventory id."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self._steps, shapes, ids = file["steps"], file["shapes"], file["ids"]
        starts = np.cumsum([0, *shapes.prod(1)]).tolist()
        self._index = dict(zip(ids.tolist(), zip(starts, shapes.tolist(), strict=False), strict=True))

    def __getitem__(self, sign_id: str) -> Motion:
        start, (frames, hands) = self._index[sign_id]
        steps = self._steps[:, start : start + frames * hands].T.reshape(hands, frames, POSE_SIZE)
        return Motion(np.cumsum(steps, 1, dtype=np.float32).swapaxes(0, 1) * _STEP)


def save(motions: Mapping[str, Motion], path: Path) -> None:
    """Frame-to-frame steps, one pose value after another, which is the order that compresses best."""
    steps = [
        np.diff(np.rint(motion.poses / _STEP), axis=0, prepend=0).swapaxes(0, 1).reshape(-1, POSE_SIZE)
        for motion in motions.values()
    ]
    np.savez_compressed(
        path,
        ids=np.array(list(motions)),
        shapes=np.array([motion.poses.shape[:2] for motion in motions.values()]).reshape(-1, 2),
        steps=np.ascontiguousarray(np.concatenate([np.zeros((0, POSE_SIZE)), *steps]).T, np.int16),
    )


@cache
def _shipped() -> Fitted:
    return Fitted(GLOSSARY / FILE)


@cache
def starter(entry: Entry) -> Motion:
    if entry.origin != "constructed":
        return _shipped()[entry.id]
    steps = descriptions("constructed")[entry.name].strong
    if steps.startswith(SPELLED_PREFIX):
        return spell(steps.removeprefix(SPELLED_PREFIX), LOAN_SIGN_RATE)
    return constructed(entry.name)
