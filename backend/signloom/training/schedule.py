"""A recipe's `[schedule]`: how long to train, and how fast."""

import math
from typing import Annotated, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

Share = Annotated[float, Field(ge=0, lt=1)]


class Schedule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    steps: PositiveInt = 1000
    accumulate: PositiveInt = 1  # batches in a step
    learning_rate: PositiveFloat = 1e-3
    warm_up: Share = 0.05
    decay: Literal["linear", "cosine", "constant", "steps"] = "linear"
    milestones: list[Share] = []  # shares of the steps at which "steps" multiplies the rate by `drop`
    drop: PositiveFloat = 0.2
    optimiser: Literal["adamw", "adam", "sgd"] = "adamw"
    betas: tuple[Share, Share] = (0.9, 0.98)  # the first is also SGD's momentum
    muon: bool = False  # orthogonalise the updates of hidden matrices, and leave the rest to the optimiser
    weight_decay: NonNegativeFloat = 0.01
    clip_norm: PositiveFloat = 1.0
    mixed_precision: bool = True  # on a device that has a fast 16-bit format
    check_every: PositiveInt = 500  # steps between validations and checkpoints
    watch: str | None = None  # the validation figure whose best weights are exported, in place of the last
    better: Literal["lower", "higher"] = "lower"
    patience: PositiveInt | None = None  # stop after this many validations with no better `watch`
    seed: NonNegativeInt = 0

    def rate(self, step: int) -> float:
        progress = (step - 0.5) / self.steps
        if progress < self.warm_up:
            return self.learning_rate * progress / self.warm_up
        left = (1 - progress) / (1 - self.warm_up)
        shares = {
            "linear": left,
            "cosine": math.sin(left * math.pi / 2) ** 2,
            "constant": 1,
            "steps": self.drop ** sum(progress >= milestone for milestone in self.milestones),
        }
        return self.learning_rate * shares[self.decay]
