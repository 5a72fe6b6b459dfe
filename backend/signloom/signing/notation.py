"""Signs written as handshape, orientation, location and movement. `glossary/README.md` has the notation.

B up/back tips@chin > up-forward/up forward20 down12
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Self

import numpy as np

from signloom.core.errors import InputError
from signloom.signing.geometry import Array, across, at_frames, ease, length, smooth, to_matrix, unit
from signloom.signing.handshapes import body_places, hand_parts, handshapes
from signloom.signing.motion import Motion
from signloom.signing.skeleton import (
    FINGERS,
    FPS,
    MIRROR,
    POSE_SIZE,
    ROTATION,
    SHAPE,
    TIPS,
    WRIST,
    blend,
    hand_points,
    local_points,
    orientation,
)

_OUT, _UP, _FORWARD = np.eye(3)
DIRECTIONS = {"out": _OUT, "in": -_OUT, "up": _UP, "down": -_UP, "forward": _FORWARD, "back": -_FORWARD}
REPEATS = {"twice": 2, "thrice": 3}
CIRCLES = {"circle-front": (-_OUT, _UP), "circle-flat": (_OUT, _FORWARD), "circle-side": (_UP, _FORWARD)}
MOVEMENTS = {*REPEATS, *CIRCLES, "small", "wiggle", "arc", "smooth"}
STEP_SECONDS, STEP_SPEED = 0.09, 130.0  # a step takes this long, plus its length at this many cm a second
HOLD_FRAMES, CIRCLE_FRAMES = 2, 9
CIRCLE_RADIUS = 4.5
LEVEL_TILT = np.radians(16)  # a level hand leans towards the viewer, who would otherwise see only its edge

Vectors = Mapping[str, Array]


@dataclass(frozen=True)
class Description:
    """A row of a table of constructed signs."""

    name: str
    strong: str  # the dominant hand's steps
    weak: str = ""  # the other hand's, or "mirror" or "alternate"
    movement: str = ""

    @classmethod
    def of(cls, row: Mapping[str, str]) -> Self:
        return cls(row["name"], row["strong"], row["weak"], row["movement"])


@dataclass(frozen=True)
class Scene:
    """Words that mean something for one performance only, such as where the person spoken of is."""

    places: Vectors = field(default_factory=dict)
    directions: Vectors = field(default_factory=dict)

    def mirrored(self) -> "Scene":
        return Scene(
            *({name: v * MIRROR for name, v in table.items()} for table in (self.places, self.directions))
        )


@dataclass(frozen=True)
class _Step:
    shape: str = "5"
    facing: str = "up/forward"
    part: str = "palm"
    place: str = "front"
    offset: tuple[float, ...] = (0, 0, 0)


def construct(sign: Description, scene: Scene | None = None) -> Motion:
    scene = scene or Scene()
    movement = sign.movement.split()
    try:
        if unknown := set(movement) - MOVEMENTS:
            raise KeyError(min(unknown))
        keys = _keys(sign, scene)
    except KeyError as error:
        raise InputError(
            f'The description of {sign.name} has a word that is not known: "{error.args[0]}".'
        ) from None
    repeats = max(REPEATS.get(word, 1) for word in ["", *movement])
    if circle := next((CIRCLES[word] for word in movement if word in CIRCLES), None):
        poses = _circled(keys, circle, repeats, CIRCLE_RADIUS / (2 if "small" in movement else 1), sign.weak)
    else:
        poses = _stepped(np.concatenate([keys] * repeats), "arc" in movement, "smooth" in movement)
    if "wiggle" in movement:
        poses = _wiggled(poses, 2 if sign.weak in ("mirror", "alternate") else 1)
    return Motion(
        poses[np.clip(np.arange(-1, len(poses) + HOLD_FRAMES), 0, len(poses) - 1)].astype(np.float32)
    )


def _keys(sign: Description, scene: Scene) -> Array:
    """Steps × hands × pose."""
    steps = _steps(sign.strong, scene)
    if sign.weak in ("", "mirror", "alternate"):
        strong = np.array([_pose(step, scene, None) for step in steps])
        others = {"": [], "mirror": [strong], "alternate": [strong[::-1]]}[sign.weak]
        return np.stack([strong, *others], 1)
    weak = [_pose(step, scene.mirrored(), None) for step in _steps(sign.weak, scene.mirrored())]
    count = max(len(steps), len(weak))
    steps, weak = steps + steps[-1:] * (count - len(steps)), weak + weak[-1:] * (count - len(weak))
    return np.array([[_pose(step, scene, base), base] for step, base in zip(steps, weak, strict=True)])


def _steps(text: str, scene: Scene) -> list[_Step]:
    """A step keeps whatever it does not mention."""
    steps = [_Step()]
    for words in text.split(">"):
        step = steps[-1]
        for word in words.split():
            if "/" in word:
                step = replace(step, facing=word)
            elif "@" in word:
                part, _, place = word.partition("@")
                step = replace(step, part=part or step.part, place=place, offset=(0, 0, 0))
            elif word not in handshapes() and (shift := re.fullmatch(r"([a-z]+)(\d+(?:\.\d+)?)", word)):
                step = replace(
                    step, offset=tuple(step.offset + _direction(shift[1], scene) * float(shift[2]))
                )
            else:
                step = replace(step, shape=word)
        steps.append(step)
    return steps[1:]


def _direction(words: str, scene: Scene) -> Array:
    known = {**DIRECTIONS, **scene.directions}
    return unit(np.sum([known[word] for word in words.split("-")], 0))


def _pose(step: _Step, scene: Scene, weak: Array | None) -> Array:
    fingers, palm = (_direction(words, scene) for words in step.facing.split("/", 1))
    palm = across(palm, fingers)
    if length(palm) < 0.5:
        raise InputError(f'In "{step.facing}", the palm cannot face along the fingers.')
    pose = np.zeros(POSE_SIZE)
    pose[SHAPE] = handshapes()[step.shape]
    shown = to_matrix(np.array([1, np.tan(LEVEL_TILT * palm[1] ** 2 / 2), 0, 0]))
    pose[ROTATION] = orientation(shown @ np.stack([np.cross(fingers, palm), fingers, palm], -1))
    if weak is not None and step.place.startswith("weak-"):
        place = _part(weak, step.place.removeprefix("weak-")) * MIRROR
    else:
        place = {**body_places(), **scene.places}[step.place]
    pose[WRIST] = place + step.offset - _part(pose, step.part)
    return pose


def _part(pose: Array, name: str) -> Array:
    return to_matrix(pose[ROTATION]) @ hand_parts()[name].on(local_points(pose)) + pose[WRIST]


def _stepped(keys: Array, arc: bool, flowing: bool) -> Array:
    if len(keys) == 1:
        return keys.repeat(HOLD_FRAMES + 1, 0)
    distances = length(np.diff(hand_points(keys)[..., TIPS, :], axis=0)).max((1, 2))
    runs = [keys[:1]]
    for (start, end), distance in zip(pairwise(keys), distances, strict=True):
        frames = round((STEP_SECONDS + distance / STEP_SPEED) * FPS)
        progress = np.arange(1, frames + 1) / frames
        progress = progress if flowing else ease(progress)
        run = blend(start, end, progress)
        if arc:
            run[..., 1] += 0.3 * np.sin(np.pi * progress)[:, None] * length(end[:, WRIST] - start[:, WRIST])
        runs.append(run)
    if flowing:
        return smooth(np.concatenate([keys[:1], *runs, keys[-1:]]), 1.2)
    return np.concatenate(runs)


def _circled(keys: Array, plane: tuple[Array, Array], turns: int, radius: float, weak: str) -> Array:
    """Circles about a centre that travels through the steps."""
    progress = np.linspace(0, 1, CIRCLE_FRAMES * turns + 3)
    poses = at_frames(keys, progress * (len(keys) - 1))
    angle = np.pi * turns * (progress + ease(progress))[:, None]
    circle = radius * (np.cos(angle) * plane[0] + np.sin(angle) * plane[1])
    poses[:, 0, WRIST] += circle
    if weak in ("mirror", "alternate"):
        poses[:, 1, WRIST] += circle if weak == "mirror" else -circle
    return poses


def _wiggled(poses: Array, hands: int) -> Array:
    """The extended fingers flutter, each a little after the last."""
    poses = at_frames(poses, np.linspace(0, len(poses) - 1, max(len(poses), 13)))
    knuckles = poses[:, :hands, FINGERS][..., ::4]
    phase = np.arange(len(poses))[:, None, None] * 2 * np.pi / 6 + np.arange(4) * 2.2
    knuckles += np.where(knuckles < 1, 0.35 * (1 + np.sin(phase)), 0)
    return poses
