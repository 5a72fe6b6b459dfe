"""The commands that take English."""

from pathlib import Path
from typing import Any

import click

from signloom.cli import options
from signloom.signing.style import Style


@click.command()
@click.argument("text")
@options.data_dir
@options.as_json
def gloss(text: str, data_dir: Path, as_json: bool) -> None:
    """Write English as ASL gloss."""
    translator = options.translator(data_dir)
    glossing = translator.gloss(text)
    if as_json:
        options.print_json(translator.describe(glossing))
    else:
        click.echo(" ".join(glossing.gloss))


@click.command()
@click.argument("text")
@options.output(".mp4", ".gif", ".pose", ".msgpack")
@options.setting("--spelling-rate", type=float, default=Style.spelling_rate, help="Letters a second.")
@options.setting("--left-handed", is_flag=True, help="Sign with the left hand dominant.")
@options.data_dir
def sign(text: str, out: Path, data_dir: Path, **style: Any) -> None:
    """Sign English, as a video or as landmarks."""
    animation = options.translator(data_dir).sign(text, Style(**style))
    options.write_animation(animation, out)
    click.echo(" ".join(span.gloss for span in animation.signs))


COMMANDS = [gloss, sign]
