"""The size of a transformer. It needs no torch, so that a recipe can be read without it."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, model_validator


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid")

    width: PositiveInt
    heads: PositiveInt
    feed_forward: PositiveInt
    encoder_layers: PositiveInt
    decoder_layers: NonNegativeInt = 0
    dropout: float = Field(default=0, ge=0, lt=1)

    @model_validator(mode="after")
    def _heads_share_the_width(self) -> Self:
        if self.width % self.heads:
            raise ValueError("width must be a multiple of heads")
        return self
