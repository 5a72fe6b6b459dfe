"""Videos and animations for tests: made up, or written again from the corpus."""

import io
import json
from fractions import Fraction

import av
import numpy as np

from signloom.core.animation import HAND_POINTS, Animation, Part
from signloom.media.decode import Video

CLEAR_SIGN = "COMPUTER"  # has a test video that any sound recogniser reads
QUICK = {
    "libx264": {"preset": "ultrafast", "crf": "16"},
    "libx265": {"preset": "ultrafast", "crf": "16", "x265-params": "log-level=none"},
    "libvpx": {"deadline": "realtime", "cpu-used": "8", "b": "4M"},
    "libvpx-vp9": {"deadline": "realtime", "cpu-used": "8", "b": "4M"},
    "mpeg4": {"b": "4M"},
}
KINDS = {
    "mp4": {},
    "fragmented mp4, as Safari records": {"live": True, "movflags": "frag_keyframe+empty_moov"},
    "webm with no length, as Chrome records": {"format": "webm", "codec": "libvpx", "live": True},
    "matroska": {"format": "matroska"},
    "hevc mov": {"format": "mov", "codec": "libx265"},
    "avi": {"format": "avi", "codec": "mpeg4"},
    "gif": {"format": "gif", "codec": "gif"},
}


class Unseekable(io.RawIOBase):
    """As a live recorder sees its output, so that it can write no length or index."""

    def __init__(self, file):
        self.write = file.write

    def writable(self):
        return True


def encode(
    images,
    format="mp4",
    codec="libx264",
    fps=30,
    times=None,
    rotation=0,
    mirror=False,
    live=False,
    aspect=1,
    **options,
):
    file = io.BytesIO()
    with av.open(Unseekable(file) if live else file, "w", format=format, options=options) as container:
        stream = container.add_stream(codec, rate=fps, options=QUICK.get(codec, {}))
        stream.cctx.height, stream.cctx.width = images[0].shape[:2]
        stream.cctx.pix_fmt = "rgb8" if codec == "gif" else "yuv420p"
        stream.cctx.time_base = Fraction(1, 1000) if times is not None else Fraction(1, fps)
        stream.cctx.sample_aspect_ratio = Fraction(aspect)
        if rotation or mirror:
            stream.set_display_rotation(rotation, hflip=mirror)
        for index, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), format="rgb24")
            frame.pts = index if times is None else round(times[index] * 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return file.getvalue()


def cards(count, width=96, height=64):
    """Grey pictures that brighten one by one, with a red top left corner."""
    images = np.linspace(40, 220, count)[:, None, None, None] + np.zeros((height, width, 3))
    images[:, : height // 4, : width // 4] = (255, 0, 0)
    return images.astype(np.uint8)


def images_of(path):
    with path.open("rb") as file:
        return [frame.image for frame in Video(file).frames()]


def wlasl_videos(corpus, split):
    """(gloss, path) of each video in a split."""
    entries = json.loads((corpus / "wlasl-videos" / "WLASL_v0.3.json").read_bytes())
    videos = [
        (entry["gloss"].upper(), corpus / "wlasl-videos" / "videos" / f"{instance['video_id']}.mp4")
        for entry in entries
        for instance in entry["instances"]
        if instance["split"] == split
    ]
    return [(gloss, path) for gloss, path in videos if path.exists()]


def wlasl_video(corpus, gloss, split="test"):
    return next(path for name, path in wlasl_videos(corpus, split) if name == gloss)


def waving(raised, fps=30):
    """A body whose right hand circles at the chest in the `raised` frames, and is unseen otherwise."""
    frames = len(raised)
    pose = np.tile([[0.5, 0.3, 0], [0.65, 0.5, 0], [0.35, 0.5, 0]], (frames, 1, 1))
    turn = np.arange(frames) / fps * 8
    centre = np.stack([0.4 + 0.05 * np.cos(turn), 0.55 + 0.05 * np.sin(turn), 0 * turn], axis=-1)
    shape = np.random.default_rng(0).uniform(-0.04, 0.04, (21, 3))
    hand = np.where(np.array(raised, bool)[:, None, None], centre[:, None] + shape - shape[0], np.nan)
    parts = {"pose": Part((0, 11, 12), pose.astype("f4")), "right_hand": Part(HAND_POINTS, hand.astype("f4"))}
    return Animation(fps, 640, 480, frames, parts)
