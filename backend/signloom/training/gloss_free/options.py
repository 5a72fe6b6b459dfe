"""What the gloss-free recipes can set."""

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from signloom.adapters.gloss_free.looks import Images
from signloom.adapters.gloss_free.network import Size
from signloom.training.thresholds import SureErrors


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    data_set: str = "medasl"  # sentences, with train and val splits
    signs: str = "wlasl"  # single signs of the same language, for synthetic sequences
    size: Size
    vocabulary: PositiveInt = 20_000

    images: bool = False  # add the features that `weights`, which are not trained, give of crops
    weights: str = "facebook/dinov2-small"
    pixels: int = Field(224, ge=14)
    pictures_per_second: PositiveFloat = 7.5

    sentences: PositiveInt = 32  # in a step
    synthetic: NonNegativeInt = 0
    augmentation: NonNegativeFloat = 1.0
    smoothing: float = Field(0.1, ge=0, lt=1)
    ctc_weight: NonNegativeFloat = 0.3
    spotting_weight: PositiveFloat = 1.0  # confidence rests on it
    pretraining_steps: NonNegativeInt = 0  # contrastive, before the schedule's own
    ensemble: list[str] = []  # folders of finished runs. They are joined, and nothing is trained.

    # Each combination is tried on val, and the one with the best BLEU is served.
    beams: list[PositiveInt] = Field([5], min_length=1)
    length_penalties: list[NonNegativeFloat] = Field([0.6], min_length=1)
    guidance: list[NonNegativeFloat] = Field([0.0], min_length=1)
    sure_errors: SureErrors = 10

    @property
    def looks(self) -> Images | None:
        chosen = Images(weights=self.weights, pixels=self.pixels, per_second=self.pictures_per_second)
        return chosen if self.images else None
