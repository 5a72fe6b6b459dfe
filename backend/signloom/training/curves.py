"""A run's log as a picture."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure

COLUMNS = 3
NOT_DRAWN = ("step", "cpu_seconds", "trial")


def plot_curves(records: Sequence[Mapping[str, float]], path: Path) -> None:
    """A panel for each figure, against the step."""
    names = [name for name in records[-1] if name not in NOT_DRAWN]
    rows, columns = math.ceil(len(names) / COLUMNS), min(len(names), COLUMNS)
    figure = Figure((4 * columns, 3 * rows), layout="tight")
    for place, name in enumerate(names, 1):
        axes = figure.add_subplot(rows, columns, place, title=name, xlabel="step")
        axes.plot([each["step"] for each in records], [each.get(name, math.nan) for each in records], ".-")
        axes.grid(alpha=0.3)
    figure.savefig(path)
