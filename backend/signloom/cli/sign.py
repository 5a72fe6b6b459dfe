"""The commands that take English."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from signloom.cli import options, output
from signloom.core.limits import MAX_TEXT_BYTES
from signloom.language.speech.listener import DEFAULT_MODEL
from signloom.signing.style import Style

if TYPE_CHECKING:
    from signloom.core.gloss import Glossing
    from signloom.translator import Translator

speech_model = options.setting(
    "--speech-model",
    default=DEFAULT_MODEL,
    help="A Whisper's name on Hugging Face, or a folder that holds one.",
)


def _text(_: click.Context, __: click.Parameter, words: tuple[str, ...]) -> str | None:
    if words != ("-",):
        return " ".join(words) if words else None
    try:
        return click.open_file("-", encoding="utf-8-sig").read(MAX_TEXT_BYTES)
    except UnicodeError as error:
        raise click.BadParameter("the standard input is not UTF-8.") from error


@click.command()
@click.argument("text", nargs=-1, required=True, callback=_text)
@options.gloss_model
@options.data_dir
@options.as_json
def gloss(text: str, gloss_model: str | None, data_dir: Path, as_json: bool) -> None:
    """Write English as ASL gloss. A TEXT of - is the standard input."""
    translator = options.translator(data_dir, gloss_model=gloss_model)
    glossing = _glossed(translator, text)
    if as_json:
        options.print_json(translator.describe(glossing))
    else:
        click.echo(" ".join(glossing.gloss))


@click.command()
@click.argument("text", nargs=-1, callback=_text)
@click.option(
    "--audio", type=options.FILE, help="A sound file to sign in place of TEXT. An .mp4 keeps its sound."
)
@options.out(".mp4", ".gif", ".pose", ".msgpack")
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
    style = Style(**how)
    translator = options.translator(data_dir, gloss_model=gloss_model, speech_model=speech_model)
    if audio:
        output.spare(audio, out)
        with audio.open("rb") as sound:
            text = translator.hear(sound)
        click.echo(f"Heard: {text}", err=True)
    animation = translator.sign(_glossed(translator, text or "", spell), style)
    output.write_animation(animation, out, audio)
    click.echo(" ".join(span.gloss for span in animation.signs))


def _glossed(translator: "Translator", text: str, spell: bool = False) -> "Glossing":
    """Grammar leaves out small words as a matter of course, but an emoji or another script is a loss."""
    glossing = translator.gloss(text, spell=spell)
    if lost := [word for word in glossing.omitted if not re.fullmatch("[A-Za-z'-]+", word)]:
        click.echo(f"Not signed: {' '.join(dict.fromkeys(lost))}", err=True)
    return glossing


COMMANDS = [gloss, sign]
