"""Frames in, landmarks out."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from signloom.core.animation import Floats, PartName
from signloom.core.clip import Clip, Frame, Sighting
from signloom.tracking.body import BodyTracker, Scene
from signloom.tracking.face import FaceTracker
from signloom.tracking.hands import Hands, HandTracker
from signloom.tracking.networks import Networks

# The crops are small, and OpenCV's own threads would only spin beside ours.
cv2.setNumThreads(1)


@dataclass(frozen=True)
class Detail:
    face: bool
    resting_hands: bool = False


EVERYTHING = Detail(face=True, resting_hands=True)


class Tracker:
    """Holds the networks. Any number of threads may track with it at once."""

    def __init__(self) -> None:
        self._networks = Networks()

    def track(self, frames: Iterable[Frame], detail: Detail = EVERYTHING) -> Iterator[Sighting]:
        """A sighting for each frame. One thread decodes and finds the body while two follow the hands."""
        with ThreadPoolExecutor(2, "tracker") as pool:
            hands = HandTracker(self._networks, pool, resting=detail.resting_hands)
            for stretch, faces in _ahead(self._bodies(frames, detail), pool):
                yield from map(_sighting, stretch, hands.track(stretch), faces)

    def clip(self, seconds: float | None, frames: Callable[[float], Iterable[Frame]]) -> Clip:
        """A clip that is tracked if and when a reader asks for its landmarks."""
        track = partial(self.track, detail=Detail(face=False))
        return Clip(seconds, lambda fps, face: self.track(frames(fps), Detail(face)), frames, track)

    def _bodies(
        self, frames: Iterable[Frame], detail: Detail
    ) -> Iterator[tuple[list[Scene], list[Floats | None]]]:
        face = FaceTracker(self._networks)
        for stretch in BodyTracker(self._networks).stretches(frames):
            yield stretch, [face.track(scene) if detail.face else None for scene in stretch]


def _ahead(
    items: Iterator[tuple[list[Scene], list[Floats | None]]], pool: Executor
) -> Iterator[tuple[list[Scene], list[Floats | None]]]:
    """Make each item while the one before it is used."""
    coming = pool.submit(next, items, None)
    while item := coming.result():
        coming = pool.submit(next, items, None)
        yield item


def _sighting(scene: Scene, hands: Hands, face: Floats | None) -> Sighting:
    height, width = scene.frame.image.shape[:2]
    found: dict[PartName, Floats | None] = {"pose": scene.pose.xyz if scene.pose else None, "face": face}
    found |= {side: hand.xyz for side, hand in hands.items()}
    size = np.array([width, height, width], np.float32)
    return Sighting(
        scene.frame.time, width, height, {name: xyz / size for name, xyz in found.items() if xyz is not None}
    )
