"""The commands that turn published data sets into a corpus."""

import functools
import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from signloom.cli import options
from signloom.cli.workers import workers
from signloom.core.errors import needs_extra

if TYPE_CHECKING:
    from signloom.core.spread import Workers
    from signloom.training.corpora.recording import Recording

SOURCE = click.Path(exists=True, file_okay=False, path_type=Path)
SHOWN = 5  # of the skipped clips


@click.group()
def corpus() -> None:
    """Turn a data set, as its makers publish it, into a folder of a training corpus."""


def data_set(usual_name: str | None) -> Callable[[Callable[..., "list[Recording]"]], click.Command]:
    """Makes a command that writes the recordings which a function lists."""

    def command(listed: Callable[..., "list[Recording]"]) -> click.Command:
        named: dict[str, Any] = {"default": usual_name} if usual_name else {"required": True}

        @options.setting("--corpus", type=options.FOLDER, required=True, help="The folder of data sets.")
        @click.option("--name", callback=_name, help="This data set's folder in it.", **named)
        @click.option("--landmarks/--no-landmarks", default=True, help="The video recipes need none.")
        @click.option("--overwrite", is_flag=True, help="Replace whatever has that name.")
        @workers
        @functools.wraps(listed)
        def write(name: str, landmarks: bool, overwrite: bool, workers: "Workers", **given: Any) -> None:
            with needs_extra("evaluate"):
                from signloom.training.corpora.building import SKIPPED_FILE, Builder

            folder = given["corpus"] / name
            report = Builder(folder, workers, landmarks, overwrite).build(listed(**given))
            for clip, reason in islice(report.skipped.items(), SHOWN):
                click.echo(f"Skipped {clip}: {reason}", err=True)
            splits = ", ".join(f"{count:,} {split}" for split, count in report.splits.most_common())
            click.echo(f"Wrote {splits} to {folder}.")
            if report.skipped:
                click.echo(f"Skipped {len(report.skipped):,}, which {folder / SKIPPED_FILE} lists.")

        return corpus.command(listed.__name__.replace("_", "-"))(write)

    return command


def _name(_: click.Context, __: click.Parameter, name: str) -> str:
    if not re.fullmatch(r"\w[\w. -]*", name):
        raise click.BadParameter("give a folder's name, such as how2sign, and not a path.")
    return name


def _headers(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter("give our name and the table's, as in text=SENTENCE.")
    return {ours.strip().lower(): theirs.strip() for ours, theirs in (pair.split("=", 1) for pair in pairs)}


@data_set("wlasl")
@click.argument("folder", type=SOURCE)
def wlasl(folder: Path, **_: Path) -> "list[Recording]":
    """WLASL: FOLDER holds WLASL_v0.3.json, and the videos that its preprocess.py made."""
    from signloom.training.corpora import published

    return published.wlasl(folder)


@data_set("asl-citizen")
@click.argument("folder", type=SOURCE)
def asl_citizen(folder: Path, **_: Path) -> "list[Recording]":
    """ASL Citizen: FOLDER holds splits and videos."""
    from signloom.training.corpora import published

    return published.asl_citizen(folder)


@data_set("phoenix")
@click.argument("folder", type=SOURCE)
def phoenix(folder: Path, **_: Path) -> "list[Recording]":
    """PHOENIX-2014T: FOLDER holds annotations and features."""
    from signloom.training.corpora import published

    return published.phoenix(folder)


@data_set(None)
@click.argument("tables", nargs=-1, required=True, type=options.FILE)
@click.option("--videos", type=SOURCE, help="Where the videos are.  [default: beside each table]")
@click.option("--column", multiple=True, metavar="OURS=THEIRS", callback=_headers, help="A column's name.")
@click.option("--quoted/--unquoted", default=True, help="In an unquoted table, a double quote is text.")
def table(
    tables: tuple[Path, ...], videos: Path | None, column: dict[str, str], quoted: bool, **_: Path
) -> "list[Recording]":
    """Any other: CSV or TSV TABLES with the columns video and text.

    They may also have start, end, split, signer, gloss, clip and picture_fps.
    """
    from signloom.training.corpora.table import Table

    return [each for path in tables for each in Table(path, videos, column, quoted).recordings()]


@data_set("wlasl-tracked")
@click.option("--words", type=SOURCE, help="The videos that wlasl-words.tsv names.")
def track(corpus: Path, words: Path | None) -> "list[Recording]":
    """Track again those clips of the corpus's wlasl-hands that it has videos of."""
    from signloom.training.corpora.retracking import wlasl_hands_videos
    from signloom.training.corpus import Corpus

    return wlasl_hands_videos(Corpus(corpus), words)
