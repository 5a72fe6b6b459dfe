"""How people's spelling differs from the figure's."""

import numpy as np

from signloom.signing.constructed import constructed
from signloom.signing.geometry import length, smooth, to_matrix
from signloom.signing.handshapes import handshapes
from signloom.signing.motion import Motion
from signloom.signing.skeleton import FINGERS, ROTATION, SHAPE

PASSING = ("relaxed", "relaxed", "claw", "S", "A", "E", "C", "flat-O")  # shapes that a hand falls through
UPRIGHT = 0.7  # how nearly the fingers point up


def with_habits(spelled: Motion, random: np.random.Generator) -> Motion:
    poses = spelled.poses.copy()
    # Some people keep the palm forward for C, D and O, which the figure turns to be seen.
    upright = smooth((to_matrix(poses[..., ROTATION])[..., 1, 1:2] > UPRIGHT).astype(np.float32), 1)
    facing = constructed("B").poses[0, 0, ROTATION]
    poses[..., ROTATION] += random.uniform(-0.6, 1.4) * upright * (facing - poses[..., ROTATION])
    # Between letters the hand does not go straight, and may look like a third letter on its way.
    changing = length(np.gradient(poses[..., FINGERS], axis=0))[..., None] > 0.03
    shapes = np.array([handshapes()[name] for name in random.choice(PASSING, len(poses))])
    moments = np.cumsum(~changing[:, 0, 0] & np.roll(changing[:, 0, 0], 1)) % len(poses)
    detours = (random.random(len(poses)) * random.random())[moments, None, None] * changing
    poses[..., SHAPE] += smooth(detours, 0.8) * (shapes[moments, None] - poses[..., SHAPE])
    return Motion(poses)
