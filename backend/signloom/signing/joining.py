"""Signs joined into sentences: the hands go straight from one to the next, and rest only at a full stop."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from signloom.signing.geometry import EASE_PEAK, Array, ease, length
from signloom.signing.motion import Motion
from signloom.signing.notation import Description, construct
from signloom.signing.skeleton import FPS, POSE_SIZE, TIPS, blend, hand_points

# A sentence's joins are no faster than its fastest sign, within these bounds (fingertips, cm a second).
JOIN_SPEEDS = (80.0, 240.0)
SHORTEST_JOIN = 2  # frames
FINAL_HOLD = 5  # frames for which a sentence's last sign is held
PAUSE = 6  # frames with the hands down between sentences
REST = Description("rest", "relaxed down-down-down-forward/in-in-back wrist@rest")
READY = Description("ready", "relaxed in-in-forward/back-down wrist@ready")

Sentence = Sequence[Motion]


@dataclass(frozen=True)
class Performance:
    poses: Array  # frames × 2 hands × pose
    spans: list[tuple[int, int]]  # each motion's first frame, and the frame after its last


def glide(start: Array, end: Array, frames: int) -> Array:
    """The `frames` poses between two poses."""
    return blend(start, end, ease(np.arange(1, frames + 1, dtype=np.float32) / (frames + 1)))


def join(sentences: Sequence[Sentence]) -> Performance:
    """From rest to rest."""
    rest, ready = _still(REST), _still(READY)
    runs, spans, clock = [np.stack([rest, rest])[None]], [], 1
    for index, sentence in enumerate(sentences):
        last = index == len(sentences) - 1
        poses, starts = _sentence(sentence, runs[-1][-1], np.stack([rest if last else ready, rest]))
        spans += [
            (clock + start, clock + start + sign.frames) for start, sign in zip(starts, sentence, strict=True)
        ]
        runs += [poses, poses[-1:].repeat(1 if last else PAUSE, 0)]
        clock += len(poses) + len(runs[-1])
    return Performance(np.concatenate(runs), spans)


@cache
def _still(description: Description) -> Array:
    return construct(description).poses[0, 0]


def _sentence(signs: Sentence, before: Array, after: Array) -> tuple[Array, list[int]]:
    """The poses from `before` to `after`, and the frame at which each sign starts."""
    speed = float(np.clip(max(sign.speeds.max(initial=0) for sign in signs), *JOIN_SPEEDS))
    held = Motion(signs[-1].poses[np.minimum(np.arange(signs[-1].frames + FINAL_HOLD), signs[-1].frames - 1)])
    stops = [Motion(before[None]), *signs[:-1], held, Motion(after[None])]
    uses = [[index for index, stop in enumerate(stops) if stop.hands > hand] for hand in range(2)]
    trips = [(hand, earlier, later) for hand, used in enumerate(uses) for earlier, later in pairwise(used)]
    ends = np.array([stops[earlier].poses[-1, hand] for hand, earlier, _ in trips])
    beginnings = np.array([stops[later].poses[0, hand] for hand, _, later in trips])
    waits: list[list[tuple[int, int]]] = [[] for _ in stops]  # (an earlier stop, the frames needed since)
    for (_, earlier, later), frames in zip(trips, _travel(ends, beginnings, speed), strict=True):
        waits[later].append((earlier, frames))
    starts = [0]
    for wait in waits[1:]:
        starts.append(max(starts[earlier] + stops[earlier].frames + frames for earlier, frames in wait))
    poses = np.empty((starts[-1] + 1, 2, POSE_SIZE), np.float32)
    for stop, start in zip(stops, starts, strict=True):
        poses[start : start + stop.frames, : stop.hands] = stop.poses
    for (hand, earlier, later), start_pose, end_pose in zip(trips, ends, beginnings, strict=True):
        gap = poses[starts[earlier] + stops[earlier].frames : starts[later], hand]
        if earlier == 0 and np.array_equal(start_pose, end_pose):  # it rests throughout
            gap[:] = start_pose
        elif later == earlier + 1:
            gap[:] = glide(start_pose, end_pose, len(gap))
        else:
            idle = start_pose if earlier == 0 else end_pose if later == len(stops) - 1 else _still(READY)
            gap[:] = _wait(start_pose, idle, end_pose, len(gap), speed)
    return poses, starts[1:-1]


def _travel(starts: Array, ends: Array, speed: float) -> list[int]:
    """The frames needed between each pair of poses for no fingertip to pass `speed`."""
    steps = 8
    progress = ease(np.linspace(0, 1, steps + 1, dtype=np.float32))
    tips = hand_points(blend(starts, ends, progress))[..., TIPS, :]
    # Sampling misses a little of the peak.
    peak = length(np.diff(tips, axis=0)).max((0, 2)) * steps * EASE_PEAK / 1.42
    return np.maximum(np.ceil(peak / speed * FPS) - 1, SHORTEST_JOIN).astype(int).tolist()


def _wait(start: Array, idle: Array, end: Array, frames: int, speed: float) -> Array:
    """A hand that sits out some signs. It drops to `idle` if it has the time."""
    down, up = _travel(np.stack([start, idle]), np.stack([idle, end]), speed)
    if (spare := frames - down - up - 1) < 0:
        return glide(start, end, frames)
    slack = min(spare // 2, 3)
    still = idle[None].repeat(spare - 2 * slack + 1, 0)
    return np.concatenate([glide(start, idle, down + slack), still, glide(idle, end, up + slack)])
