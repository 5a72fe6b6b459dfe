"""An animation as a file."""

import shutil
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import BinaryIO, Literal

import numpy as np
from numpy.typing import NDArray

from signloom.core.animation import Animation
from signloom.core.clip import Progress
from signloom.core.errors import TooLargeError
from signloom.core.limits import MAX_SECONDS
from signloom.signing.figure import colours
from signloom.signing.pose_file import write_pose

Format = Literal["mp4", "gif", "pose", "msgpack"]
MP4_SIZE = (1280, 720)
GIF_SIZE = (560, 480)
LONGEST_S = {"gif": 2 * 60, "mp4": MAX_SECONDS}


def export(animation: Animation, format: Format, file: BinaryIO, progress: Progress | None = None) -> None:
    """A generated animation is drawn as the figure, and a tracked one as its skeleton."""
    if format in LONGEST_S and animation.seconds > LONGEST_S[format]:
        instead = "Export it as MP4." if format == "gif" else "Export it in parts."
        raise TooLargeError(
            f"This lasts over {LONGEST_S[format] // 60} minutes, the limit for {format.upper()}. {instead}"
        )
    if format == "msgpack":
        file.writelines(animation.packed_pieces())
    elif format == "pose":
        write_pose(animation, file)
    else:
        _write_video(animation, format, file, progress)


def _write_video(animation: Animation, format: Format, file: BinaryIO, progress: Progress | None) -> None:
    # OpenCV and PyAV take longer to import than the other formats take to write.
    from signloom.media.encode import write_gif, write_mp4
    from signloom.signing.painter import Picture, paint, paint_small

    def told(pictures: Iterator[Picture]) -> Iterator[Picture]:
        for number, picture in enumerate(pictures):
            if progress:
                progress(number / animation.fps, animation.seconds)
            yield picture

    with TemporaryFile() as seekable:
        if format == "mp4":
            write_mp4(told(paint(animation, *MP4_SIZE)), animation.fps, seekable)
        else:
            write_gif(told(paint_small(animation, *GIF_SIZE)), animation.fps, seekable, _gif_colours())
        seekable.seek(0)
        shutil.copyfileobj(seekable, file)


def _gif_colours() -> NDArray[np.uint8]:
    """The figure's colours, and their blends with its outline for edges and shading."""
    paints = colours("normal")
    flat = np.array(list(paints.values()))
    blends = [flat + share * (np.array(paints["ink"]) - flat) for share in (0, 0.06, 0.12, 0.25, 0.45, 0.7)]
    return np.concatenate([*blends, (flat + paints["background"]) / 2]).round().astype(np.uint8)
