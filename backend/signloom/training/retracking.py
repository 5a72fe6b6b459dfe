"""WLASL's videos through our own tracker, so that the recogniser learns from what it will be served."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from signloom.core.animation import HAND_POINTS, PartName
from signloom.core.errors import InputError
from signloom.media.decode import Video
from signloom.recognition.features import FRAME_RATE
from signloom.recognition.utterances import utterance_of
from signloom.signing.head import FACE_POINTS
from signloom.tracking.tracker import Tracker
from signloom.training.corpus import TRACKED, Corpus, Take, write_takes

KEPT: dict[PartName, tuple[int, ...]] = {
    "left_hand": HAND_POINTS,
    "right_hand": HAND_POINTS,
    "pose": tuple(range(17)),
    "face": FACE_POINTS,
}


def retrack(corpus: Corpus, words: Path | None) -> int:
    """Write the data set that replaces the same clips of `wlasl-hands`, and count them."""
    rows = {row["clip"]: row for row in corpus.table("wlasl-hands/clips.tsv", "clip")}
    videos = {path.stem: path for path in (corpus.root / "wlasl-videos" / "videos").glob("*.mp4")}
    if words:
        named = corpus.table("wlasl-words.tsv", "file", "clip")
        videos |= {row["clip"]: words / Path(row["file"]).name for row in named}
    clips, tracker = sorted(clip for clip in videos.keys() & rows.keys() if videos[clip].exists()), Tracker()
    if not clips:
        raise InputError(f"{corpus.root} has no video of a clip in wlasl-hands.")

    def track(clip: str) -> Take:
        with videos[clip].open("rb") as file:
            video = Video(file)
            sightings = list(tracker.clip(video.seconds, video.frames).landmarks(FRAME_RATE, True))
        return Take(rows[clip] | {"body": "measured"}, utterance_of(sightings).animation)

    with ThreadPoolExecutor(2) as pool:
        takes = list(tqdm(pool.map(track, clips), total=len(clips), unit="video", mininterval=2))
    write_takes(corpus.root / TRACKED, takes, KEPT)
    return len(takes)
