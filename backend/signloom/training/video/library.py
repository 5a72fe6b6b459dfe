"""A data set's recordings as footage, each decoded and tracked when it is first wanted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from threading import Lock

import numpy as np
import torch
from cachetools import LRUCache, cached

from signloom.adapters.video.footage import Footage
from signloom.core.animation import Animation, Part, PartName
from signloom.core.clip import Clip, Sighting
from signloom.core.errors import InputError
from signloom.recognition.features import FRAME_RATE
from signloom.recognition.utterances import Utterance, utterance_of
from signloom.tracking.tracker import Detail, Tracker
from signloom.training.corpora.landmarks import LANDMARKS_FILE
from signloom.training.corpora.recording import Recording, with_landmarks
from signloom.training.corpus import TRACKED, Corpus
from signloom.training.video.options import VideoOptions


class Library:
    def __init__(self, corpus: Corpus, options: VideoOptions) -> None:
        self._corpus, self.options = corpus, options
        self.name = next((name for name in options.data if (corpus.root / name).is_dir()), "")
        if not self.name:
            raise InputError(
                f"{corpus.root} has no {' or '.join(options.data)}. Make it with signloom corpus, "
                """or name another data set with --set 'options.data=["NAME"]'."""
            )
        recordings = [each for each in corpus.videos(self.name) if each.gloss]
        self.has_single_signs = all(" " not in each.gloss for each in recordings)
        self.glosses = _vocabulary(recordings, options.vocabulary)
        self.places = {gloss: place for place, gloss in enumerate(self.glosses)}
        self._recordings = [
            each for each in recordings if each.gloss in self.places or not self.has_single_signs
        ]
        memory: LRUCache[str, Footage] = LRUCache(options.cache_gb * 2**30, lambda each: each.pictures.nbytes)
        self.footage = cached(memory, key=lambda recording: recording.clip, lock=Lock())(self._footage)

    def split(self, name: str) -> list[Recording]:
        if not (recordings := [each for each in self._recordings if each.split == name]):
            raise InputError(f"{self.name} has no {name} video with a gloss.")
        return recordings

    def title(self, split: str) -> str:
        return f"{self.name} {split}, {len(self.glosses)} signs"

    def clip(self, recording: Recording) -> Clip:
        return self.tracker.clip(recording.seconds(), recording.frames)

    def footages(self, recordings: Iterable[Recording]) -> list[Footage]:
        with ThreadPoolExecutor(torch.get_num_threads()) as pool:
            return list(pool.map(self.footage, recordings))

    @cached_property
    def tracker(self) -> Tracker:
        return Tracker()

    @cached_property
    def _landmarks(self) -> dict[str, Animation]:
        """Those that `signloom corpus` stored, and then those tracked here."""
        names = [TRACKED, self.name] if "rank" in self._recordings[0].row else [self.name]
        stored = [name for name in names if (self._corpus.root / name / LANDMARKS_FILE).exists()]
        takes = (take for name in stored for take in self._corpus.each_take(name))
        return {take.row["clip"]: _without_face(take.animation) for take in takes}

    def _footage(self, recording: Recording) -> Footage:
        options = self.options
        if not (frames := list(recording.frames(options.fps))):
            raise InputError(f"The clip {recording.clip} of {self.name} holds no pictures.")
        times = [frame.time for frame in frames]
        if not options.needs_landmarks:
            cuts = [options.cut(frame.image, Sighting(frame.time, 0, 0, {})) for frame in frames]
            return Footage(np.array(times), np.stack(cuts))
        if recording.clip not in self._landmarks:
            tracked = self.tracker.track(recording.frames(FRAME_RATE), Detail(face=False))
            self._landmarks[recording.clip] = utterance_of(list(tracked)).animation
        animation = self._landmarks[recording.clip]
        cuts = [options.cut(*each) for each in with_landmarks(frames, animation)]
        return options.footage(times, cuts, Utterance(0, animation, "done"))


def _without_face(animation: Animation) -> Animation:
    parts: dict[PartName, Part] = {
        name: Part(part.points, part.xyz.copy()) for name, part in animation.parts.items() if name != "face"
    }
    return replace(animation, parts=parts)


def _vocabulary(recordings: Sequence[Recording], size: int | None) -> list[str]:
    """The training glosses, commonest first. WLASL's own order makes the first 100 WLASL100."""
    learned = [each for each in recordings if each.split == "train"]
    counts = Counter(term for each in learned for term in each.gloss.split())
    ranks = {each.gloss: int(each.row["rank"]) for each in learned if each.row.get("rank")}
    return sorted(counts, key=lambda gloss: (ranks.get(gloss, -counts[gloss]), gloss))[:size]
