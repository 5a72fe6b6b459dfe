"""What commands write: files and progress bars."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, TypeVar, cast

import click

if TYPE_CHECKING:
    from signloom.core.animation import Animation
    from signloom.core.clip import Progress

Item = TypeVar("Item")


def spare(source: Path, out: Path | None) -> None:
    if out and out.exists() and out.samefile(source):
        raise click.UsageError(f"--out would replace {source} itself. Give it another name.")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_animation(animation: "Animation", path: Path, sound: Path | None = None) -> None:
    """In the format that `path` names. Only an MP4 takes the `sound`."""
    from signloom.signing.export import Format, export

    format = cast(Format, path.suffix.lower().removeprefix("."))
    # Landmarks are written in less time than the bar takes to import.
    bar = video_progress(path) if format in ("mp4", "gif") else nullcontext()
    with replacing(path) as file, bar as progress:
        if sound and format == "mp4":
            from signloom.media.audio import with_sound

            export(animation, format, silent := io.BytesIO(), progress)
            with sound.open("rb") as source:
                file.write(with_sound(silent, source).getbuffer())
        else:
            export(animation, format, file, progress)


@contextmanager
def video_progress(path: Path) -> Iterator["Progress"]:
    from tqdm import tqdm

    shape = "{l_bar}{bar}| {elapsed}<{remaining}"
    with tqdm(desc=path.name, total=1.0, bar_format=shape, delay=2, leave=False, disable=None) as bar:

        def show(done: float, total: float) -> None:
            bar.update(done / total - bar.n)

        yield show


def takes_progress(items: Iterable[Item], total: int, what: str) -> Iterable[Item]:
    """A log gets a line every ten seconds."""
    from tqdm import tqdm

    pause = 0.1 if sys.stderr.isatty() else 10
    return tqdm(items, what, total, unit=" takes", delay=1, mininterval=pause, smoothing=0.02)
