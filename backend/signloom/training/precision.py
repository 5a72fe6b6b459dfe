"""Which number formats this processor computes in at full speed."""

from functools import cache

from signloom.core.runtime import core


@cache
def has_bf16() -> bool:
    return "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
