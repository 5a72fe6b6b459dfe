"""Following the signer's body. It moves slowly, so it is found on key frames and filled in between."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from signloom.core.animation import NOSE
from signloom.core.clip import Frame
from signloom.tracking.crop import Crop
from signloom.tracking.networks import Networks, Person, Pose

KEY_S = 0.19  # time between looks at the body, and so the longest that a frame waits
SURVEY_S = 1.0  # how often to look for someone nearer the camera
NEARER = 1.25  # how much larger another head must be to take over
STEADINESS = 0.5  # share of the last crop kept; a steady crop gives steady points
MISFIT = 0.15  # a crop this far from the body that it found is tried again


@dataclass(frozen=True)
class Scene:
    frame: Frame
    pose: Pose | None


class BodyTracker:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        self._last: Scene | None = None
        self._crop: Crop | None = None
        self._surveyed = 0.0

    def stretches(self, frames: Iterable[Frame]) -> Iterator[list[Scene]]:
        """Runs of frames that each end on a key frame."""
        waiting: list[Frame] = []
        for frame in frames:
            waiting.append(frame)
            if self._last is None or frame.time - self._last.frame.time >= KEY_S:
                yield self._stretch(waiting)
                waiting = []
        if waiting:
            yield self._stretch(waiting)

    def _stretch(self, frames: list[Frame]) -> list[Scene]:
        last = self._last
        self._last = key = Scene(frames[-1], self._find(frames[-1]))
        return [*(Scene(frame, _between(last or key, key, frame.time)) for frame in frames[:-1]), key]

    def _find(self, frame: Frame) -> Pose | None:
        if self._crop is None or frame.time - self._surveyed >= SURVEY_S:
            self._survey(frame)
        if self._crop is None:
            return None
        crop = self._crop
        pose = self._networks.pose(frame.image, crop)
        if pose and pose.crop.differs(crop) > MISFIT:
            crop = pose.crop
            pose = self._networks.pose(frame.image, crop)
        self._crop = pose.crop.towards(crop, STEADINESS) if pose else None
        return pose

    def _survey(self, frame: Frame) -> None:
        """The signer is whoever is nearest the camera and the middle. They stay so through a tie."""
        self._surveyed = frame.time
        width = frame.image.shape[1]
        pose = self._last.pose if self._last else None

        def is_followed(person: Person) -> bool:
            return pose is not None and abs(person.head - complex(*pose.xyz[NOSE, :2])) < person.head_size

        def claim(person: Person) -> float:
            central = 1 - 0.6 * abs(person.head.real / width - 0.5)
            return person.head_size * central * (NEARER if is_followed(person) else 1)

        people = self._networks.people(frame.image)
        if not people or is_followed(signer := max(people, key=claim)):
            return
        # A hand over the signer's face hides them from the detector. A bystander must not take over then.
        if self._crop is None or any(map(is_followed, people)) or signer.crop.side > self._crop.side / NEARER:
            # The detector can take a fist in close-up for a head. The face mesh does not.
            is_face = self._networks.face(frame.image, signer.face) is not None
            self._crop = signer.crop if is_face else self._crop


def _between(before: Scene, after: Scene, time: float) -> Pose | None:
    if not (before.pose and after.pose) or after.pose.crop.differs(before.pose.crop) > 2 * MISFIT:
        return after.pose
    share = (time - before.frame.time) / (after.frame.time - before.frame.time)
    return Pose(
        before.pose.xyz + share * (after.pose.xyz - before.pose.xyz),
        before.pose.visibility + share * (after.pose.visibility - before.pose.visibility),
        after.pose.crop,
    )
