"""The options that say where videos are tracked."""

import functools
import re
from collections.abc import Callable
from typing import Any

import click

from signloom.cli import options


def workers(command: Callable[..., None]) -> Any:
    """Adds `--jobs` and `--cluster`, and gives them to the command as `workers`, for `spread`."""

    @options.setting(
        "--jobs", type=click.IntRange(1), help="Files read at once.  [default: one for each core]"
    )
    @options.setting(
        "--cluster", metavar="HOST:PORT", callback=_address, help="The head of a Ray cluster to track on."
    )
    @functools.wraps(command)
    def with_workers(jobs: int | None, cluster: tuple[str, int] | None, **others: Any) -> None:
        from signloom.core.spread import Workers

        command(workers=Workers(jobs, cluster), **others)

    return with_workers


def _address(_: click.Context, __: click.Parameter, typed: str | None) -> tuple[str, int] | None:
    if not typed:
        return None
    parts = re.fullmatch(r"([\w.-]+|\[[\w:.]+\]):(\d{1,5})", typed.strip(), re.ASCII)
    if not parts or int(parts[2]) >= 2**16:
        raise click.BadParameter("give the address that `ray start --head` printed, such as HOST:6379.")
    return parts[1].strip("[]"), int(parts[2])
