"""The commands that take English."""

import io
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from signloom.cli import options
from signloom.core.limits import MAX_TEXT_BYTES
from signloom.language.speech.listener import DEFAULT_MODEL
from signloom.signing.style import Style

if TYPE_CHECKING:
    from signloom.core.animation import Animation

speech_model = options.setting(
    "--speech-model",
    default=DEFAULT_MODEL,
    help="A Whisper's name on Hugging Face, or a folder that holds one.",
)


def _or_stdin(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    if text != "-":
        return text
    try:
        return click.open_file("-", encoding="utf-8-sig").read(MAX_TEXT_BYTES)
    except UnicodeError as error:
        raise click.BadParameter("the standard input is not UTF-8.") from error


@click.command()
@click.argument("text", callback=_or_stdin)
@options.gloss_model
@options.data_dir
@options.as_json
def gloss(text: str, gloss_model: str | None, data_dir: Path, as_json: bool) -> None:
    """Write English as ASL gloss. A TEXT of - is the standard input."""
    translator = options.translator(data_dir, gloss_model=gloss_model)
    glossing = translator.gloss(text)
    if as_json:
        options.print_json(translator.describe(glossing))
    else:
        click.echo(" ".join(glossing.gloss))


@click.command()
@click.argument("text", required=False, callback=_or_stdin)
@click.option(
    "--audio", type=options.FILE, help="A sound file to sign in place of TEXT. An .mp4 keeps its sound."
)
@options.output(".mp4", ".gif", ".pose", ".msgpack")
@options.setting("--spell", is_flag=True, help="Fingerspell every word.")
@options.setting("--spelling-rate", type=float, default=Style.spelling_rate, help="Letters a second.")
@options.setting("--left-handed", is_flag=True, help="Sign with the left hand dominant.")
@speech_model
@options.gloss_model
@options.data_dir
def sign(
    text: str | None,
    audio: Path | None,
    out: Path,
    spell: bool,
    speech_model: str,
    gloss_model: str | None,
    data_dir: Path,
    **how: Any,
) -> None:
    """Sign written or spoken English, as a video or as landmarks. A TEXT of - is the standard input."""
    if (text is None) == (audio is None):
        raise click.UsageError("Give TEXT or --audio, but not both.")
    style, translator = (
        Style(**how),
        options.translator(data_dir, gloss_model=gloss_model, speech_model=speech_model),
    )
    if audio:
        with audio.open("rb") as sound:
            text = translator.hear(sound)
        click.echo(f"Heard: {text}", err=True)
    animation = translator.sign(translator.gloss(text or "", spell=spell), style)
    if audio and out.suffix.lower() == ".mp4":
        _write_with_sound(animation, audio, out)
    else:
        options.write_animation(animation, out)
    click.echo(" ".join(span.gloss for span in animation.signs))


def _write_with_sound(animation: "Animation", audio: Path, out: Path) -> None:
    from signloom.media.audio import with_sound
    from signloom.signing.export import export

    export(animation, "mp4", silent := io.BytesIO())
    with audio.open("rb") as sound, options.replacing(out) as file:
        file.write(with_sound(silent, sound).getbuffer())


COMMANDS = [gloss, sign]
