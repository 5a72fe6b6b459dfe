"""How the figure signs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from signloom.core.errors import InputError

SPELLING_RATES = (1.0, 8.0)


@dataclass(frozen=True)
class Style:
    spelling_rate: float = 3.0  # letters a second
    left_handed: bool = False
    variants: Mapping[str, int] = field(default_factory=dict)  # by name; 1 is the default
    people: Sequence[str] = ()  # third persons who have their places already, in order

    def __post_init__(self) -> None:
        slowest, fastest = SPELLING_RATES
        if not slowest <= self.spelling_rate <= fastest:
            raise InputError(f"spelling_rate must be from {slowest:g} to {fastest:g} letters a second.")
        for name, variant in self.variants.items():
            if variant < 1:
                raise InputError(f"The variants of {name} are numbered from 1.")
