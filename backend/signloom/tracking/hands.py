"""Following both hands: from frame to frame while that holds, and from the arms when it does not."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from signloom.core.animation import LEFT_SHOULDER, REST_LINE, RIGHT_SHOULDER, PartName
from signloom.core.clip import Image
from signloom.tracking.body import Scene
from signloom.tracking.crop import Crop, flat
from signloom.tracking.networks import Hand, Networks, Pose

Hands = dict[PartName, Hand]
ARM_POINTS: dict[PartName, list[int]] = {"left_hand": [15, 17, 19], "right_hand": [16, 18, 20]}

MOMENTUM = 0.7  # share of a hand's last movement expected again
MISFIT = 0.3  # a crop this far from the hand that it found is tried again
CERTAIN = 0.95  # the presence from which a followed hand needs no second view
ADRIFT = 0.35  # shoulder widths between a hand's wrist and its arm's, past which the arm is asked
SAME_HAND = 0.07  # crop sides between two hands' points, under which they are one hand
WRONG_LOOK = 0.7  # how much a hand must look like the other one to be doubted
VISIBLE = 0.1
LOOSE = (0.9, 1.6)  # shoulder widths across the crop in which an arm's hand is sought
RESTING_SEARCH_S = 0.5
CLOSE = 0.3  # share of the picture that the crop of a hand with no body must fill


@dataclass(frozen=True)
class Arm:
    wrist: complex
    knuckles: complex
    shoulder_width: float
    in_view: bool
    rest_line: float  # y in pixels

    @classmethod
    def of(cls, side: PartName, pose: Pose, image: Image) -> "Arm":
        wrist, little, index = flat(pose.xyz[ARM_POINTS[side]])
        left, right = flat(pose.xyz[[LEFT_SHOULDER, RIGHT_SHOULDER]])
        knuckles, width = (2 * index + little) / 3, max(abs(left - right), 1)
        inside = (
            -0.1 * width < knuckles.real < image.shape[1] + 0.1 * width
            and knuckles.imag < len(image) + 0.1 * width
        )
        in_view = inside and pose.visibility[ARM_POINTS[side][0]] > VISIBLE
        return cls(wrist, knuckles, width, in_view, (left + right).imag / 2 + REST_LINE * width)

    @property
    def crop(self) -> Crop:
        """Loose, since the pose network knows little of hands."""
        up = self.knuckles - self.wrist or -1j
        up *= np.clip(5.4 * abs(up), LOOSE[0] * self.shoulder_width, LOOSE[1] * self.shoulder_width) / abs(up)
        return Crop(self.knuckles + 0.1 * up, up)

    def gap(self, hand: Hand) -> float:
        """Shoulder widths from the end of this arm to `hand`."""
        wrist, knuckle = flat(hand.xyz[[0, 9]])
        return (abs(wrist - self.wrist) + abs(knuckle - self.knuckles)) / 2 / self.shoulder_width


class HandTracker:
    def __init__(self, networks: Networks, pool: Executor, *, resting: bool) -> None:
        """Without `resting`, a hand under the signing space is let go."""
        self._networks, self._pool, self._resting = networks, pool, resting
        self._recent: list[Hands] = [{}, {}]
        self._searched = dict.fromkeys(ARM_POINTS, -np.inf)

    def track(self, stretch: list[Scene]) -> list[Hands]:
        found = list(self._recent)
        for scene in stretch:
            found.append(self._step(scene, found[-1], found[-2], is_key=scene is stretch[-1]))
        found = found[2:]
        if any(hands.keys() - earlier.keys() for earlier, hands in pairwise(found)):
            self._both(lambda side: self._backtrack(side, stretch, found))
            found = [_distinct(hands, scene) for hands, scene in zip(found, stretch, strict=True)]
        self._recent = (self._recent + found)[-2:]
        return found

    def _step(self, scene: Scene, last: Hands, earlier: Hands, *, is_key: bool) -> Hands:
        if scene.pose is None:
            return self._close_up(scene.frame.image, last, is_key=is_key)
        pose = scene.pose
        hands = self._both(
            lambda side: self._find(side, scene, Arm.of(side, pose, scene.frame.image), last, earlier, is_key)
        )
        return _distinct(hands, scene)

    def _close_up(self, image: Image, last: Hands, *, is_key: bool) -> Hands:
        """With no body in view, one hand is followed, and its look gives its side."""
        for side, followed in last.items():
            if hand := self._look(image, followed.crop):
                return {side: hand}
        for crop in self._networks.palms(image) if is_key or last else ():
            if crop.side > CLOSE * min(image.shape[:2]) and (hand := self._look(image, crop)):
                return {next(iter(last), "right_hand" if hand.rightness > 0.5 else "left_hand"): hand}
        return {}

    def _find(
        self, side: PartName, scene: Scene, arm: Arm, last: Hands, earlier: Hands, is_key: bool
    ) -> Hand | None:
        image, hands = scene.frame.image, []
        if side in last and (hand := self._follow(image, arm, last[side], earlier.get(side))):
            hand = self._checked(image, arm, hand)
            # Between key frames the arm is a guess, and only the hand's own look can put it in doubt.
            if _mismatch(side, hand, arm) < ADRIFT if is_key else _wrong_look(side, hand) < WRONG_LOOK:
                return hand
            hands.append(hand)
        lost = None if hands else last.get(side) or earlier.get(side)
        for rough in self._places(side, scene, arm, lost, is_key):
            if hand := self._look(image, self._networks.recrop(image, rough)):
                hands.append(hand)
                if _wrong_look(side, hand) < WRONG_LOOK:
                    break
        return min(hands, key=lambda hand: _mismatch(side, hand, arm), default=None)

    def _checked(self, image: Image, arm: Arm, hand: Hand) -> Hand:
        """A followed crop can shrink or stray, which shows as doubt. The arm then gives a second view."""
        if hand.presence >= CERTAIN:
            return hand
        other = self._networks.hand(image, self._networks.recrop(image, arm.crop))
        is_same = other and abs(other.crop.centre - hand.crop.centre) < MISFIT * hand.crop.side
        return other if other and is_same and other.presence > hand.presence else hand

    def _places(
        self, side: PartName, scene: Scene, arm: Arm, lost: Hand | None, is_key: bool
    ) -> Iterator[Crop]:
        """Where a hand that was not followed into this frame is worth looking for."""
        if lost and self._is_wanted(lost.crop, scene.frame.image, arm):
            yield Crop(lost.crop.centre, 2 * lost.crop.up)
        if not arm.in_view:
            return
        if arm.knuckles.imag < arm.rest_line:
            yield arm.crop
        elif is_key and self._resting and scene.frame.time - self._searched[side] > RESTING_SEARCH_S:
            self._searched[side] = scene.frame.time
            yield arm.crop

    def _backtrack(self, side: PartName, stretch: list[Scene], found: list[Hands]) -> None:
        """A hand is often found a few frames late. Follow it back through those, in place."""
        for index in reversed(range(len(stretch) - 1)):
            scene, later = stretch[index], [hands.get(side) for hands in found[index + 1 : index + 3]]
            if side not in found[index] and later[0]:
                image = scene.frame.image
                if hand := (
                    self._follow(image, Arm.of(side, scene.pose, image), later[0], later[-1])
                    if scene.pose
                    else self._look(image, later[0].crop)
                ):
                    found[index][side] = hand

    def _follow(self, image: Image, arm: Arm, last: Hand, earlier: Hand | None) -> Hand | None:
        moved = last.crop.centre - (earlier or last).crop.centre
        crop = Crop(last.crop.centre + MOMENTUM * moved, last.crop.up)
        return self._look(image, crop) if self._is_wanted(crop, image, arm) else None

    def _is_wanted(self, crop: Crop, image: Image, arm: Arm) -> bool:
        bottom = len(image) + 0.2 * crop.side
        return crop.centre.imag < (bottom if self._resting else min(bottom, arm.rest_line + 0.5 * crop.side))

    def _look(self, image: Image, crop: Crop) -> Hand | None:
        hand = self._networks.hand(image, crop)
        if hand and crop.differs(hand.crop) > MISFIT:
            return self._networks.hand(image, hand.crop) or hand
        return hand

    def _both(self, find: Callable[[PartName], Hand | None]) -> Hands:
        left = self._pool.submit(find, "left_hand")
        hands: dict[PartName, Hand | None] = {"right_hand": find("right_hand"), "left_hand": left.result()}
        return {side: hand for side, hand in hands.items() if hand}


def _mismatch(side: PartName, hand: Hand, arm: Arm) -> float:
    """How badly a hand suits a side, by its place and by its look, in shoulder widths."""
    return arm.gap(hand) + 0.3 * _wrong_look(side, hand)


def _wrong_look(side: PartName, hand: Hand) -> float:
    return abs(hand.rightness - (side == "right_hand"))


def _distinct(hands: Hands, scene: Scene) -> Hands:
    """Where both sides have found the same hand, only the side that it suits keeps it."""
    if len(hands) < 2 or (pose := scene.pose) is None:
        return hands
    left, right = hands["left_hand"], hands["right_hand"]
    if np.abs(flat(left.xyz) - flat(right.xyz)).mean() > SAME_HAND * left.crop.side:
        return hands
    side = min(hands, key=lambda side: _mismatch(side, hands[side], Arm.of(side, pose, scene.frame.image)))
    return {side: hands[side]}
