"""DINOv2's features of the signer and of each hand, in training and in service."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel

from signloom.adapters.crops import View, crops
from signloom.core.animation import Floats
from signloom.core.clip import Image, Sighting

VIEWS: tuple[View, ...] = ("signer", "right_hand", "left_hand")


class Images(BaseModel):
    weights: str  # a hub name or a folder
    pixels: int
    per_second: float

    @property
    def features(self) -> int:
        return len(VIEWS) * _network(self.weights).config.hidden_size


class Looks:
    """The features of one clip's last `seconds`. Pictures with no hand in them are passed over."""

    def __init__(self, images: Images, seconds: float = np.inf) -> None:
        self._images, self._seconds = images, seconds
        self._seen: deque[tuple[float, Floats]] = deque()

    def watch(self, sighted: Iterable[tuple[Image, Sighting]]) -> Iterator[Sighting]:
        last = -1
        for image, sighting in sighted:
            tick = int(sighting.time * self._images.per_second + 0.25)
            if tick > last and not sighting.parts.keys().isdisjoint(VIEWS):
                last = tick
                self._seen.append((sighting.time, self._features(image, sighting)))
                while sighting.time - self._seen[0][0] > self._seconds:
                    self._seen.popleft()
            yield sighting

    def during(self, start: float, seconds: float) -> Floats:
        """Evenly timed rows of features."""
        if not self._seen:
            return np.zeros((1, self._images.features), np.float32)
        times, features = map(np.array, zip(*self._seen, strict=True))
        count = max(round(seconds * self._images.per_second), 1)
        wanted: NDArray[np.float64] = start + (np.arange(count) + 0.5) / count * seconds
        return features[np.abs(wanted[:, None] - times).argmin(axis=1)]

    @torch.no_grad()
    def _features(self, image: Image, sighting: Sighting) -> Floats:
        from signloom.adapters.pretrained_images import normalised

        network = _network(self._images.weights)
        pictures = torch.as_tensor(crops(image, sighting, VIEWS, self._images.pixels), device=network.device)
        pooled = network(normalised(pictures)).pooler_output
        return torch.nn.functional.layer_norm(pooled, pooled.shape[1:]).flatten().numpy(force=True)

    def move_to(self, device: torch.device) -> None:
        _network(self._images.weights).to(device)


@cache
def _network(weights: str) -> Any:
    from signloom.adapters.pretrained_images import load_pretrained  # transformers is slow to import

    return load_pretrained(weights, "dinov2").eval()
