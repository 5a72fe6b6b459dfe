"""A real server's answer times, live reading and memory. Run it on an idle machine with Linux."""

import contextlib
import io
import itertools
import json
import struct
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import urlopen

import av
import click
import clips
import cv2
import numpy as np
from benchmark_tracking import Clock, holistic
from servers import serving
from simple_websocket import Client

from signloom.core.clip import Frame
from signloom.media.decode import Video

LIVE_FPS = 15
REST_FRAMES = 18  # between two clips; long enough to end a sentence


@dataclass
class Signed:
    clip: clips.SignClip
    jpegs: list[bytes]
    read: list[str]  # live
    delay: float = np.nan  # from the first picture without raised hands to the sentence


def read(address: str, video: bytes) -> Any:
    with urlopen(f"http://{address}/api/a2e", video) as response:
        return json.load(response)


def frames_of(video: bytes, fps: float = 30) -> list[Frame]:
    return list(Video(io.BytesIO(video)).frames(fps))


def uploads(address: str, chosen: list[clips.SignClip]) -> None:
    """Each clip is cut, or played again, to 3 s at 30 fps."""
    ours, stock = [], []
    for clip in chosen:
        images = [frame.image for frame in frames_of(clip.path.read_bytes())]
        video = clips.filmed(itertools.islice(itertools.cycle(images), 90), (1280, 720))
        started = time.perf_counter()
        read(address, video)
        ours.append(time.perf_counter() - started)
        holistic(frames_of(video), clock := Clock())
        stock.append(clock.wall)
    print(f"/api/a2e, 3 s of 720p: median {np.median(ours):.2f} s, slowest {max(ours):.2f} s")
    print(f"  Holistic, only tracking: {np.median(stock):.2f} s, {sum(stock) / sum(ours):.1f} times ours")


def sign_live(address: str, signed: list[Signed]) -> float:
    """Streams the clips in real time, with a rest after each, and gives the frames read per second."""
    pictures = [(each, jpeg) for each in signed for jpeg in each.jpegs + each.jpegs[-1:] * REST_FRAMES]
    with contextlib.closing(Client.connect(f"ws://{address}/api/live")) as connection:
        started, frames = time.perf_counter(), 0
        for index, (_, jpeg) in enumerate(pictures):
            connection.send(struct.pack("<d", index / LIVE_FPS) + jpeg)
            while (wait := started + (index + 1) / LIVE_FPS - time.perf_counter()) > 0:
                message = json.loads(connection.receive(wait) or "{}")
                frames += message.get("type") == "frame"
                if message.get("signs"):
                    each = pictures[round(message["signs"][0]["start"] * LIVE_FPS)][0]
                    if message["phase"] == "paused":
                        each.delay = time.perf_counter() - started - message["signs"][-1]["end"]
                    elif message["phase"] == "done":
                        each.read += message["gloss"]
    return frames * LIVE_FPS / len(pictures)


def live(address: str, chosen: list[clips.SignClip], signers: int) -> None:
    signed = []
    for clip in chosen:
        images = [frame.image[..., ::-1] for frame in frames_of(clip.path.read_bytes(), LIVE_FPS)]
        jpegs = [cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes() for image in images]
        signed.append(Signed(clip, jpegs, []))
    with ThreadPoolExecutor(signers) as pool:
        rates = list(pool.map(lambda first: sign_live(address, signed[first::signers]), range(signers)))
    median, slow = np.nanpercentile([each.delay for each in signed], [50, 95])
    print(
        f"Live, {signers} at once: after {median:.2f} s (95th percentile {slow:.2f} s), {min(rates):.1f} fps"
    )
    right = sum(each.read == [each.clip.gloss] for each in signed)
    uploaded = sum(read(address, clip.path.read_bytes())["gloss"] == [clip.gloss] for clip in chosen)
    print(f"  right: {right} of {len(chosen)} live, {uploaded} uploaded")


def looped(video: bytes, minutes: int) -> bytes:
    """The same packets again and again."""
    with (
        av.open(io.BytesIO(video), "r") as source,
        av.open(file := io.BytesIO(), "w", format="mp4") as target,
    ):
        stream = target.add_stream_from_template(original := source.streams.video[0])
        length = original.duration or 0
        for turn in range(round(60 * minutes * av.time_base / (source.duration or 1))):
            source.seek(0)
            for packet in source.demux(original):
                if packet.pts is not None and packet.dts is not None:
                    packet.pts, packet.dts, packet.stream = (
                        packet.pts + turn * length,
                        packet.dts + turn * length,
                        stream,
                    )
                    target.mux(packet)
    return file.getvalue()


def memory(clip: clips.SignClip) -> None:
    video = clips.filmed(clips.images_and_rest(clip), (640, 360))
    for minutes in (1, 10):
        with serving() as server:
            sentences = len(read(server.address, looped(video, minutes))["sentences"])
            peak = server.megabytes()
        print(f"/api/a2e, {minutes} min of 360p: {sentences} sentences, worker's peak {peak} MB")


@click.command(help=__doc__)
@clips.corpus_option
@clips.words_option
@click.argument("parts", nargs=-1, type=click.Choice(["upload", "live", "memory"]))
def main(corpus: Path, words: Path, parts: tuple[str, ...]) -> None:
    small, parts = clips.at_360p(corpus), parts or ("upload", "live", "memory")
    with serving() as server:
        address = server.address
        if "upload" in parts:
            uploads(address, clips.at_720p(corpus, words)[:12])
        if "live" in parts:
            live(address, small[:8], 1)
            live(address, small, 4)
    if "memory" in parts:
        memory(small[0])


if __name__ == "__main__":
    main()
