"""An utterance as a network is shown it. Training and serving both make it here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, PositiveInt, model_validator

from signloom.adapters.crops import OTHER_HAND, Pictures, View, crops, mirror
from signloom.core.clip import Image, Sighting
from signloom.media.decode import TOP_RATE
from signloom.recognition.motion import is_seen, left_handedness, motion_of
from signloom.recognition.utterances import Utterance


@dataclass(frozen=True)
class Footage:
    times: NDArray[np.float64]  # seconds
    pictures: Pictures  # frames × views × cut_pixels × cut_pixels × RGB
    has_signing: bool = True


class Framing(BaseModel):
    model_config = ConfigDict(extra="forbid")

    views: list[View] = Field(["frame"], min_length=1)
    fps: float = Field(25, ge=1, le=TOP_RATE)
    cut_pixels: PositiveInt = 256  # each view is resized to this square
    pixels: int = Field(224, ge=16)  # and the network sees this much of it
    drop_rest: bool = False  # leave out the frames in which no hand is raised
    right_handed: bool = False  # mirror someone who signs with the left hand

    @model_validator(mode="after")
    def _crop_fits(self) -> Self:
        if self.pixels > self.cut_pixels:
            raise ValueError("pixels must not be more than cut_pixels")
        return self

    @property
    def needs_landmarks(self) -> bool:
        return self.drop_rest or self.right_handed or self.views != ["frame"]

    def cut(self, image: Image, sighting: Sighting) -> Pictures:
        return crops(image, sighting, self._cut_views, self.cut_pixels)

    def footage(self, times: Sequence[float], cuts: Sequence[Pictures], utterance: Utterance) -> Footage:
        """`cuts` are those of the frames at `times`. If no hand is ever raised, all of them are kept."""
        motion, first = motion_of(utterance.animation)
        pictures, kept = np.stack(cuts), np.ones(len(cuts), bool)
        if self.right_handed and len(motion) and left_handedness(motion) > 0.5:
            pictures = mirror(pictures, self._cut_views)
        pictures = pictures[:, : len(self.views)]
        if self.drop_rest:
            places = np.rint((np.array(times) - utterance.start) * utterance.animation.fps) - first
            raised = np.isin(places, np.flatnonzero(is_seen(motion).any(axis=1)))
            raised &= pictures.any(axis=(1, 2, 3, 4))
            kept = raised if raised.any() else kept
        return Footage(np.array(times)[kept], pictures[kept], len(motion) > 0)

    def centre(self, pictures: Pictures) -> Pictures:
        low = (self.cut_pixels - self.pixels) // 2
        return pictures[..., low : low + self.pixels, low : low + self.pixels, :]

    @property
    def _cut_views(self) -> list[View]:
        """Which hand leads is known only once the utterance is over, so both are cut."""
        others = [OTHER_HAND.get(view, view) for view in self.views] if self.right_handed else []
        return self.views + [view for view in others if view not in self.views]
