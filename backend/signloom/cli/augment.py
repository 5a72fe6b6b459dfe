"""The commands that make more pairs of text and gloss, and measure what they are worth."""

from pathlib import Path

import click

from signloom.cli import options
from signloom.cli.models import changes, corpus
from signloom.core.errors import needs_extra

out = click.option("--out", type=options.FOLDER, required=True, help="Work that is already there is kept.")


@click.group()
def augment() -> None:
    """Make more pairs of text and gloss."""


@augment.command()
@click.argument("recipe")
@corpus
@out
@changes
def pairs(recipe: str, corpus: Path, out: Path, changes: tuple[str, ...]) -> None:
    """Write the pairs that RECIPE makes from its train split, as augmented.tsv."""
    with needs_extra("train"):
        from signloom.training.seq2seq import study

    table, counts = study.augment(recipe, corpus, out, changes)
    made = ", ".join(f"{count:,} by {method}" for method, count in counts.items())
    click.echo(f"{table} has {counts.total():,} pairs{made and ': '}{made}.")


@augment.command()
@click.argument("recipe")
@corpus
@out
@click.option(
    "--percent",
    "percents",
    type=click.IntRange(1, 100),
    multiple=True,
    default=(20, 40, 80, 100),
    help="A share of the made pairs to try. Give it once for each.",
)
@click.option("--split", type=click.Choice(["val", "test"]), default="test")
@changes
def study(
    recipe: str, corpus: Path, out: Path, percents: tuple[int, ...], split: str, changes: tuple[str, ...]
) -> None:
    """Train RECIPE with no augmentation and with shares of each method's pairs, and plot the scores."""
    with needs_extra("train"):
        from signloom.training.seq2seq import study

    results = study.study(recipe, corpus, out, split, percents, changes)
    click.echo(f"{'method':<12}{'share':>6}{'pairs':>8}{'BLEU-4':>8}  gain [95% interval]")
    for each in results:
        click.echo(f"{each.method:<12}{each.percent:>5}%{each.added:>8}{each.bleu:>8.2f}  {each.gain}")
    click.echo(f"Wrote {out / study.RESULTS_FILE} and {out / study.PLOT_FILE}.")
