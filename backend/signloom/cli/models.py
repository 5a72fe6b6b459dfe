"""The commands that train and score models."""

from pathlib import Path

import click

from signloom.cli import options

corpus = options.setting(
    "--corpus",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    required=True,
    help="The data sets.",
)
changes = click.option(
    "--set", "changes", multiple=True, metavar="NAME=VALUE", help="Change the recipe: schedule.steps=200."
)


@click.command()
@click.argument("recipe")
@corpus
@click.option("--out", type=options.FOLDER, required=True, help="A run that is already there is resumed.")
@click.option("--max-steps", type=click.IntRange(1), help="Stop after this step.")
@changes
def train(recipe: str, corpus: Path, out: Path, max_steps: int | None, changes: tuple[str, ...]) -> None:
    """Train RECIPE: a shipped model's name, or a recipe file."""
    from signloom.training import recipes

    recipes.train(recipe, corpus, out, max_steps, changes)


@click.command()
@click.argument("model")
@corpus
@click.option("--split", type=click.Choice(["val", "test"]), default="test")
@click.option("--against", metavar="MODEL", help="Score this one on the same items, and compare the two.")
@changes
@options.as_json
def evaluate(
    model: str, corpus: Path, split: str, against: str | None, changes: tuple[str, ...], as_json: bool
) -> None:
    """Score MODEL: a shipped model's name, or a trained folder."""
    from signloom.training import recipes

    scores = recipes.evaluate(model, corpus, split, against, changes)
    if as_json:
        options.print_json(scores)
        return
    for name, figures in scores.items():
        click.echo(name)
        for measure, figure in figures.items():
            click.echo(f"  {measure:<36}{figure if isinstance(figure, str) else f'{round(figure, 3):>8g}'}")


COMMANDS = [train, evaluate]
