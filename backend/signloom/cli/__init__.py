"""The `signloom` command. Each command imports what it needs, so that the others start quickly."""

import os
import signal
from typing import Any

import click

from signloom.cli import augment, backup, corpus, glossary, keys, models, read, serve, sign
from signloom.core.errors import SignloomError


class Commands(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job ignores it
            signal.signal(signal.SIGINT, _interrupt_once)
        return super().__call__(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (SignloomError, OSError) as error:
            raise click.ClickException(str(error)) from error


def _interrupt_once(*_: object) -> None:
    """A second Ctrl-C ends the process. Raised while a pool of workers shuts down, it would hang the exit."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    raise KeyboardInterrupt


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
