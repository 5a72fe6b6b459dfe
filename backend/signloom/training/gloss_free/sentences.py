"""A data set's sentences, as the network takes them."""

import zlib
from collections import deque
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from signloom.adapters.gloss_free.looks import Images, Looks
from signloom.adapters.gloss_free.wording import words_of
from signloom.core.animation import Floats
from signloom.core.errors import InputError
from signloom.recognition.motion import motion_of
from signloom.training.corpora.recording import Recording, with_landmarks
from signloom.training.corpus import Corpus, Take
from signloom.training.devices import device
from signloom.training.files import drafted
from signloom.training.recogniser.reel import SHORTEST, Example, example_of

LOOKS_FOLDER = "looks"


@dataclass(frozen=True)
class Sentence:
    text: str
    example: Example  # its one label is its clip's name
    looks_file: Path | None = None

    @property
    def looks(self) -> Floats | None:
        return np.load(self.looks_file).astype(np.float32) if self.looks_file else None


def sentences(corpus: Corpus, name: str, split: str, images: Images | None, out: Path) -> list[Sentence]:
    """Those in which a hand is raised. Their image features are kept in `out`, which spares a resumed run."""
    rows = rows_of(corpus, name)
    if images and not all(row.get("video") for row in rows):
        raise InputError(f"options.images needs videos, and {name} has only landmarks. Set options.data_set.")
    recordings = {each.clip: each for each in corpus.videos(name)} if images else {}
    found, total = [], sum(row["split"] == split for row in rows)
    for take in tqdm(corpus.each_take(name, split), split, total, unit="clip", leave=False, disable=None):
        sentence = Sentence(take.row["text"], example_of(take, [take.row["clip"]]))
        if len(sentence.example.motion) >= SHORTEST and words_of(sentence.text):
            if images:
                file = _looks(take, recordings[take.row["clip"]], images, out / LOOKS_FOLDER)
                sentence = replace(sentence, looks_file=file)
            found.append(sentence)
    if not found:
        raise InputError(f"{name} has no {split} clip with a sentence and a raised hand.")
    return found


def rows_of(corpus: Corpus, name: str) -> list[dict[str, str]]:
    if not (corpus.root / name).is_dir():
        raise InputError(f"{corpus.root} has no {name}. Name a data set with --set options.data_set=NAME.")
    return corpus.table(f"{name}/clips.tsv", "clip", "text", "split")


def _looks(take: Take, recording: Recording, images: Images, folder: Path) -> Path:
    settings = zlib.crc32(images.model_dump_json().encode())
    if not (file := folder / f"{recording.fingerprint()}-{settings:x}.npy").exists():
        (motion, first), fps, looks = motion_of(take.animation), take.animation.fps, Looks(images)
        looks.move_to(device())
        deque(looks.watch(with_landmarks(recording.frames(fps), take.animation)), maxlen=0)
        with drafted(file) as draft:
            np.save(draft, looks.during(first / fps, len(motion) / fps).astype(np.float16))
    return file
