"""The test clips that the benchmarks share. None was used to tune the tracker or to train."""

import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import av
import click

from signloom.core.clip import Image
from signloom.core.gloss import canonical
from signloom.media.decode import Video
from signloom.training.corpus import Corpus

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
corpus_option = click.option("--corpus", type=FOLDER, required=True, envvar="SIGNLOOM_CORPUS")
words_option = click.option("--words", type=FOLDER, required=True, help="The videos of wlasl-words.tsv.")


@dataclass(frozen=True)
class SignClip:
    gloss: str
    path: Path


def at_360p(corpus: Path) -> list[SignClip]:
    folder = corpus / "wlasl-videos"
    clips = (
        SignClip(canonical(entry["gloss"]), folder / "videos" / f"{instance['video_id']}.mp4")
        for entry in json.loads((folder / "WLASL_v0.3.json").read_bytes())
        for instance in entry["instances"]
        if instance["split"] == "test"
    )
    return list(_of_height(clips, 360))


def at_720p(corpus: Path, words: Path) -> list[SignClip]:
    files = [Path(row["file"]) for row in Corpus(corpus).table("wlasl-words.tsv") if row["split"] == "test"]
    return list(_of_height((SignClip(canonical(file.stem), words / file.name) for file in files), 720))


def images_and_rest(clip: SignClip) -> list[Image]:
    """With a second more of the last picture, which ends a sentence."""
    with clip.path.open("rb") as file:
        images = [frame.image for frame in Video(file).frames()]
    return images + images[-1:] * 30


def filmed(images: Iterable[Image], size: tuple[int, int]) -> bytes:
    with av.open(file := io.BytesIO(), "w", format="mp4") as container:
        stream = container.add_stream("libx264", rate=30, options={"preset": "veryfast"})
        stream.cctx.width, stream.cctx.height = size
        for image in images:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
        container.mux(stream.encode())
    return file.getvalue()


def _of_height(clips: Iterable[SignClip], height: int) -> Iterator[SignClip]:
    for clip in clips:
        if clip.path.exists():
            with av.open(clip.path) as container:
                if container.streams.video[0].cctx.height == height:
                    yield clip
