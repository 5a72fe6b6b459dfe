"""The `signloom` command. Each command imports what it needs, so that the others start quickly."""

import os
from typing import Any

import click

from signloom.cli import augment, backup, corpus, glossary, keys, models, read, serve, sign
from signloom.core.errors import SignloomError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (SignloomError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=Commands,
    commands=[
        *sign.COMMANDS,
        *read.COMMANDS,
        serve.serve,
        glossary.glossary,
        keys.keys,
        *backup.COMMANDS,
        corpus.corpus,
        *models.COMMANDS,
        augment.augment,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="signloom")
def main() -> None:
    """Translate between American Sign Language and English."""
    # numpy's products are all small here, and OpenBLAS's idle threads would spin on the tracker's cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
