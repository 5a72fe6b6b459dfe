"""The commands that take video."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from signloom.cli import options
from signloom.core.errors import InputError

if TYPE_CHECKING:
    from signloom.core.reading import Mode, Reading


@click.command()
@click.argument("videos", nargs=-1, required=True, type=options.FILE)
@options.output(".vtt", ".srt", required=False)
@options.setting(
    "--mode", type=click.Choice(["sentence", "word"]), default="sentence", help="word: one sign."
)
@options.data_dir
@options.english_model
@options.as_json
def read(
    videos: tuple[Path, ...],
    out: Path | None,
    mode: "Mode",
    data_dir: Path,
    english_model: str | None,
    as_json: bool,
) -> None:
    """Read the ASL in videos or animations as English. A file that fails does not stop the others."""
    from signloom.core.reading import passage_json
    from signloom.media.captions import subrip, webvtt

    if out and len(videos) > 1:
        raise click.UsageError("--out holds the captions of one video. Give one at a time.")
    translator, failed = options.translator(data_dir, english_model), False
    for path in videos:
        try:
            with path.open("rb") as file, options.video_progress(path) as progress:
                sentences = list(translator.read(translator.open(file, progress), mode))
        except InputError as error:
            click.echo(f"Error: {path}: {error}", err=True)
            failed = True
            continue
        if as_json:
            options.print_json(passage_json(sentences))
        else:
            for line in [_line(sentence) for sentence in sentences] or ["[no signing]"]:
                click.echo(f"{path}: {line}" if len(videos) > 1 else line)
        if out:
            with options.replacing(out) as captions:
                captions.write((webvtt if out.suffix.lower() == ".vtt" else subrip)(sentences).encode())
    if failed:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("video", type=options.FILE)
@options.output(".msgpack", ".pose")
def mark(video: Path, out: Path) -> None:
    """Track the hands, body and face in a video."""
    with video.open("rb") as source, options.video_progress(video) as progress:
        animation = options.translator().mark(source, progress)
    options.write_animation(animation, out)


def _line(sentence: "Reading") -> str:
    if sentence.status == "unsure":
        return f"[unsure; best guess: {' '.join(sentence.gloss)}]"
    return sentence.text or "[no signing]"


COMMANDS = [read, mark]
