"""The commands that take video."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from signloom.cli import options, output
from signloom.core.errors import InputError, needs_extra

if TYPE_CHECKING:
    from signloom.core.reading import Mode, Reading
    from signloom.translator import Translator


@click.command()
@click.argument("videos", nargs=-1, required=True, type=options.FILE)
@options.out(".vtt", ".srt", ".eaf", ".mp4", required=False)
@options.setting(
    "--mode", type=click.Choice(["sentence", "word"]), default="sentence", help="word: one sign."
)
@click.option("--draw-signs", is_flag=True, help="Also write each sign in the corner of a captioned .mp4.")
@options.data_dir
@options.recogniser
@options.english_model
@options.as_json
def read(
    videos: tuple[Path, ...],
    out: Path | None,
    mode: "Mode",
    draw_signs: bool,
    data_dir: Path,
    as_json: bool,
    **models: Any,
) -> None:
    """Read the ASL in videos or animations as English. A file that fails does not stop the others."""
    from signloom.core.reading import passage_json

    if out and len(videos) > 1:
        raise click.UsageError("--out holds the captions of one video. Give one at a time.")
    output.spare(videos[0], out)
    writes_video = out and out.suffix.lower() == ".mp4"
    if writes_video and videos[0].suffix.lower() in (".msgpack", ".pose"):
        raise click.UsageError("An animation has no picture to caption. Write .vtt, .srt or .eaf.")
    if draw_signs and not writes_video:
        raise click.UsageError("--draw-signs writes on a video. Give --out a name that ends in .mp4.")
    translator, failed = options.translator(data_dir, **models), False
    for path in videos:
        try:
            sentences = _read(translator, path, mode)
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
            _write(sentences, path, out, draw_signs)
    if failed:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("video", type=options.FILE)
@options.out(".msgpack", ".pose")
def mark(video: Path, out: Path) -> None:
    """Track the hands, body and face in a video."""
    with video.open("rb") as source, output.video_progress(video) as progress:
        animation = options.translator().mark(source, progress)
    output.write_animation(animation, out)


@click.command()
@click.argument("model", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("video", type=options.FILE)
@options.out(".png")
def attention(model: Path, video: Path, out: Path) -> None:
    """Draw where a video model looks.

    MODEL is a trained videomae or timesformer, and VIDEO holds one sign.
    """
    with needs_extra("train"):
        from signloom.adapters.video_transformer.attention import attention_sheet

    with video.open("rb") as source:
        reading, png = attention_sheet(model, options.translator().open(source))
    with output.replacing(out) as file:
        file.write(png)
    for candidate in reading.signs[0].candidates:
        click.echo(f"{candidate.confidence:6.1%}  {candidate.gloss}")


def _read(translator: "Translator", path: Path, mode: "Mode") -> list["Reading"]:
    from signloom.core.clip import clip_of
    from signloom.recording.pose_file import read_pose

    with path.open("rb") as file, output.video_progress(path) as progress:
        is_pose = path.suffix.lower() == ".pose"
        clip = clip_of(read_pose(file)) if is_pose else translator.open(file, progress)
        return list(translator.read(clip, mode))


def _write(sentences: list["Reading"], video: Path, out: Path, draw_signs: bool) -> None:
    from signloom.media.captioned import write_captioned
    from signloom.media.captions import subrip, webvtt
    from signloom.media.elan import elan

    with output.replacing(out) as file, video.open("rb") as source:
        match out.suffix.lower():
            case ".mp4":
                write_captioned(source, sentences, file, glosses=draw_signs)
            case ".eaf":
                file.write(elan(sentences, video))
            case suffix:
                file.write((webvtt if suffix == ".vtt" else subrip)(sentences).encode())


def _line(sentence: "Reading") -> str:
    if sentence.status == "unsure":
        guesses = " ".join(sign.gloss + "?" * (not sign.sure) for sign in sentence.signs)
        return f"[unsure: {guesses}]" if guesses else "[unsure]"
    return sentence.text or "[no signing]"


COMMANDS = [read, mark, attention]
