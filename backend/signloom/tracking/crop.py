"""Turned squares of an image. A point of the image is a complex number, x + iy, in pixels."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Floats
from signloom.core.clip import Image

Points = NDArray[np.complex64]


@dataclass(frozen=True)
class Crop:
    centre: complex
    up: complex  # from the middle of the bottom edge to the middle of the top edge

    @classmethod
    def around(cls, points: Points, up: complex, scale: float) -> Self:
        """The box of `points` along `up`, made square and `scale` times as large."""
        up = up / abs(up) if up else -1j
        turned = points / up
        low, high = (
            complex(turned.real.min(), turned.imag.min()),
            complex(turned.real.max(), turned.imag.max()),
        )
        return cls((low + high) / 2 * up, up * scale * max((high - low).real, (high - low).imag, 1))

    @property
    def side(self) -> float:
        return abs(self.up)

    def cut(self, image: Image, pixels: int, border: int = cv2.BORDER_REPLICATE) -> Image:
        """A batch of one picture, `pixels` square."""
        step = self.up * 1j / pixels
        corner = self.centre - step * (1 + 1j) * pixels / 2
        matrix = np.array([[step.real, -step.imag, corner.real], [step.imag, step.real, corner.imag]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(image, matrix, (pixels, pixels), flags=flags, borderMode=border)[None]  # type: ignore[return-value]

    def place(self, inside: Floats, pixels: int) -> Floats:
        """Points × xy or xyz, from the cut picture's pixels to the image's."""
        placed = inside * np.float32(self.side / pixels)
        points = self.centre + (flat(inside) / pixels - (0.5 + 0.5j)) * self.up * 1j
        placed[:, 0], placed[:, 1] = points.real, points.imag
        return placed

    def towards(self, other: "Crop", share: float) -> "Crop":
        return Crop(
            self.centre + share * (other.centre - self.centre), self.up + share * (other.up - self.up)
        )

    def differs(self, other: "Crop") -> float:
        """How far two crops are apart, in place, size and angle: about 1 where they hardly overlap."""
        return (abs(self.centre - other.centre) + abs(self.up - other.up) / 2) / other.side


def flat(xyz: Floats) -> Points:
    return xyz[..., 0] + 1j * xyz[..., 1]
