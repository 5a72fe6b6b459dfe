"""Our tracker beside stock MediaPipe Holistic and pose-format's video_to_pose. Run it on an idle machine."""

import contextlib
import io
import time
from collections import defaultdict
from collections.abc import Iterator
from os import devnull
from pathlib import Path

import click
import clips
import mediapipe
import numpy as np
from pose_format.bin.pose_estimation import pose_video
from tqdm import tqdm

from signloom.core.animation import LEFT_SHOULDER, REST_LINE, RIGHT_SHOULDER, Animation, PartName
from signloom.core.clip import Frame, Sighting, animation_of, clip_of
from signloom.media.decode import Video
from signloom.translator import Translator

KNUCKLES: dict[PartName, int] = {"left_hand": 19, "right_hand": 20}  # of the pose
PARTS: tuple[PartName, ...] = ("pose", "left_hand", "right_hand", "face")


class Clock:
    def __init__(self) -> None:
        self.cpu = self.wall = 0.0
        self.frames = 0

    @contextlib.contextmanager
    def running(self, frames: int) -> Iterator[None]:
        cpu, wall = time.process_time(), time.perf_counter()
        yield
        self.cpu += time.process_time() - cpu
        self.wall += time.perf_counter() - wall
        self.frames += frames


def holistic(frames: list[Frame], clock: Clock) -> list[Sighting]:
    """Timed warm, and without reading its results out of their protobufs."""
    height, width = frames[0].image.shape[:2]
    with mediapipe.solutions.holistic.Holistic() as tracker:
        tracker.process(np.zeros_like(frames[0].image))
        with clock.running(len(frames)):
            results = [tracker.process(frame.image) for frame in frames]
    sightings = []
    for frame, result in zip(frames, results, strict=True):
        found = {part: points for part in PARTS if (points := getattr(result, f"{part}_landmarks"))}
        parts = {
            part: np.array([(p.x, p.y, p.z) for p in each.landmark], "f4") for part, each in found.items()
        }
        sightings.append(Sighting(frame.time, width, height, parts))
    return sightings


def compare_hands(ours: Animation, theirs: Animation, tally: dict[str, list[float]]) -> None:
    """A hand is signing where Holistic's own body puts it in the picture and above the rest line."""
    shoulders = np.nanmedian(theirs.measure("pose", [LEFT_SHOULDER, RIGHT_SHOULDER])[..., :2], axis=0)
    width = np.linalg.norm(shoulders[0] - shoulders[1])
    for side, knuckle in KNUCKLES.items():
        signing = theirs.measure("pose", [knuckle])[:, 0, 1] < min(
            shoulders[:, 1].mean() + REST_LINE * width, 1
        )
        mine, stock = ours.measure(side)[signing, :, :2], theirs.measure(side)[signing, :, :2]
        tally["hands found, ours"].extend(np.isfinite(mine[:, 0, 0]))
        tally["hands found, Holistic"].extend(np.isfinite(stock[:, 0, 0]))
        tally["gaps"].extend((np.linalg.norm(mine - stock, axis=-1) / width).ravel())


def measure(translator: Translator, chosen: list[clips.SignClip], whole_files: int) -> None:
    clocks: dict[str, Clock] = defaultdict(Clock)
    tally: dict[str, list[float]] = defaultdict(list)
    for index, clip in enumerate(tqdm(chosen, leave=False, disable=None)):
        video = Video(file := io.BytesIO(clip.path.read_bytes()))
        frames = list(video.frames())
        with clocks["ours, frames to landmarks"].running(len(frames)):
            sightings = list(translator.tracker.track(frames))
        stock = holistic(frames, clocks["Holistic, frames to landmarks"])
        ours, theirs = (animation_of(each, video.fps, len(frames)) for each in (sightings, stock))
        compare_hands(ours, theirs, tally)
        for name, source in (("ours", translator.open(file)), ("Holistic", clip_of(theirs))):
            (reading,) = translator.read(source, "word")
            named = [candidate.gloss for candidate in reading.signs[0].candidates]
            for top in (1, 5):
                tally[f"top-{top}, {name}"].append(clip.gloss in named[:top])
        if index < whole_files:
            with clocks["ours, file to landmarks"].running(len(frames)):
                translator.mark(file).pack()
            with (
                clocks["video_to_pose, file to landmarks"].running(len(frames)),
                contextlib.redirect_stdout(None),
            ):
                pose_video(str(clip.path), devnull, "mediapipe", progress=False)
    for name, clock in clocks.items():
        cpu, wall = (1000 * seconds / clock.frames for seconds in (clock.cpu, clock.wall))
        print(f"  {name:<34}{cpu:6.1f} CPU ms and {wall:5.1f} wall ms a frame, over {clock.frames}")
    median, worst = 100 * np.nanpercentile(tally.pop("gaps"), [50, 95])
    print(
        f"  hand points from Holistic's: median {median:.1f}%, 95th percentile {worst:.1f}% of shoulder width"
    )
    for name, hits in sorted(tally.items()):
        print(f"  {name:<34}{sum(hits):6} of {len(hits)}")


@click.command(help=__doc__)
@clips.corpus_option
@clips.words_option
@click.option("--clips", "count", default=48, help="Clips at each size.")
@click.option("--whole-files", default=5, help="How many of them also go through video_to_pose.")
def main(corpus: Path, words: Path, count: int, whole_files: int) -> None:
    translator = Translator()
    translator.warm_up()
    for size, chosen in (("360p", clips.at_360p(corpus)), ("720p", clips.at_720p(corpus, words))):
        print(size)
        measure(translator, chosen[:count], whole_files)


if __name__ == "__main__":
    main()
