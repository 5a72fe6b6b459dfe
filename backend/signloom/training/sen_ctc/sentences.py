"""Sentences made of single signs. Each is by one signer, so that no change of signer gives a cut away."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from signloom.core.clip import Clip, Frame
from signloom.media.decode import TOP_RATE
from signloom.training.corpora.recording import Recording
from signloom.training.video.library import Library
from signloom.training.video.task import Sentence


def by_signer(recordings: Sequence[Recording]) -> dict[tuple[str, str], list[Recording]]:
    groups = defaultdict(list)
    for each in recordings:
        groups[setting_of(each)].append(each)
    return groups


def setting_of(recording: Recording) -> tuple[str, str]:
    return recording.row["signer"], recording.row.get("source", "")


def fixed_sentences(recordings: Sequence[Recording], longest: int) -> list[Sentence]:
    """Every recording once, and always in the same sentence."""
    random, sentences = np.random.default_rng(0), list[Sentence]()
    for group in by_signer(recordings).values():
        parts = np.array_split(random.permutation(len(group)), -(-len(group) // longest))
        sentences += [[group[place] for place in part] for part in parts]
    return sentences


def joined_video(sentence: Sentence, library: Library) -> Clip:
    """The recordings in a row, each from its first raised hand to its last, at the size of the first."""
    spans = [(each.times[0], each.times[-1] + 1 / TOP_RATE) for each in library.footages(sentence)]

    def frames(fps: float) -> Iterator[Frame]:
        size, done = None, 0.0
        for recording, (start, end) in zip(sentence, spans, strict=True):
            kept = [frame for frame in recording.frames(fps) if start - 0.5 / fps <= frame.time < end]
            for frame in kept:
                size = size or frame.image.shape[1::-1]
                yield Frame(
                    done + frame.time - kept[0].time, np.asarray(cv2.resize(frame.image, size), np.uint8)
                )
            done += kept[-1].time - kept[0].time + 1 / fps if kept else 0

    return library.tracker.clip(float(sum(end - start for start, end in spans)), frames)
