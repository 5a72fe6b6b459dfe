"""Writing recordings as a data set of a corpus. A run that was stopped goes on where it was."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from signloom.core.animation import Animation
from signloom.core.errors import InputError
from signloom.core.spread import Workers, spread
from signloom.core.tables import read_table
from signloom.core.unpack import unpack
from signloom.training.corpora.landmarks import LANDMARKS_FILE, write_landmarks
from signloom.training.corpora.recording import Recording
from signloom.training.corpora.tracking import KEPT, examine
from signloom.training.files import drafted

CLIPS_FILE, SKIPPED_FILE = "clips.tsv", "skipped.tsv"
CACHE = "cache"  # a file of landmarks for each fingerprint


@dataclass(frozen=True)
class Report:
    splits: Counter[str]  # the clips written
    skipped: dict[str, str]  # each of the others, and why


@dataclass(frozen=True)
class Builder:
    folder: Path
    workers: Workers
    landmarks: bool = True  # without them, the data set suits only the recipes that take pictures
    overwrite: bool = False

    def build(self, recordings: Sequence[Recording]) -> Report:
        self._check(recordings)
        skipped, fingerprints = {}, {}
        for each in tqdm(recordings, "Finding", unit="clip", leave=False, disable=None):
            try:
                if not (each.text or each.gloss):
                    raise InputError("It has no text.")
                fingerprints[each.clip] = each.fingerprint()
            except InputError as error:
                skipped[each.clip] = str(error)
        distinct = {fingerprints[each.clip]: each for each in recordings if each.clip in fingerprints}
        broken = dict(self._examined(distinct))
        skipped |= {clip: broken[key] for clip, key in fingerprints.items() if key in broken}
        if not (kept := [each for each in recordings if each.clip not in skipped]):
            clip, reason = next(iter(skipped.items()))
            raise InputError(f"None of the {len(recordings):,} clips can be used. {clip}: {reason}")
        self._write(kept, fingerprints, skipped)
        return Report(Counter(each.split for each in kept), skipped)

    def _check(self, recordings: Sequence[Recording]) -> None:
        clips = Counter(each.clip for each in recordings)
        if not clips:
            raise InputError("There are no clips to read.")
        if twice := [clip for clip, count in clips.items() if count > 1]:
            raise InputError(
                f"The clip {twice[0]} is listed twice. Remove one, or give each its start and end."
            )
        if self.overwrite or not (self.folder / CLIPS_FILE).exists():
            return
        rows = read_table(self.folder / CLIPS_FILE, quoted=False)
        others = not all({"video", "recording"} <= row.keys() and row.get("clip") in clips for row in rows)
        if others or (not self.landmarks and (self.folder / LANDMARKS_FILE).exists()):
            raise InputError(
                f"{self.folder} holds {'other clips' if others else 'landmarks'}, which would be lost. "
                "Choose another --name, or add --overwrite."
            )

    def _examined(self, recordings: dict[str, Recording]) -> Iterator[tuple[str, str]]:
        """Fill the cache, and yield the fingerprints that cannot be read, with the reason."""
        by_video = defaultdict(list)
        for key, each in recordings.items():
            if not self._cached(key).exists():
                by_video[each.path].append(key)
        if not by_video:
            return

        def parcelled(keys: list[str]) -> list[Recording]:
            files = recordings[keys[0]].packed().files  # shared, so that a long video travels once
            return [replace(recordings[key], files=files) for key in keys]

        job, videos = partial(examine, landmarks=self.landmarks), by_video.values()
        done = len(recordings) - sum(map(len, videos))
        with tqdm(initial=done, total=len(recordings), unit="clip", mininterval=2) as bar:
            for keys, found in zip(videos, spread(job, map(parcelled, videos), self.workers), strict=True):
                for key, outcome in zip(
                    keys, found if isinstance(found, list) else [found] * len(keys), strict=True
                ):
                    if isinstance(outcome, InputError):
                        yield key, str(outcome)
                    elif outcome:
                        _keep(self._cached(key), outcome)
                bar.update(len(keys))

    def _write(self, kept: list[Recording], fingerprints: dict[str, str], skipped: dict[str, str]) -> None:
        home = self.folder.resolve()
        rows = [
            {"recording": fingerprints[each.clip]}
            | each.row
            | {"video": os.path.relpath(each.path.resolve(), home)}
            for each in kept
        ]

        def animations() -> Iterator[tuple[str, Animation]]:
            for row in tqdm(rows, "Writing", unit="clip", leave=False, disable=None):
                animation = unpack(self._cached(fingerprints[row["clip"]]).read_bytes())
                row |= {name: str(getattr(animation, name)) for name in ("width", "height", "fps")}
                yield row["clip"], animation

        if self.landmarks:
            with drafted(self.folder / LANDMARKS_FILE) as draft:
                write_landmarks(draft, animations(), KEPT)
        else:
            (self.folder / LANDMARKS_FILE).unlink(missing_ok=True)
        columns = list(dict.fromkeys(["clip", *rows[0]]))
        _keep(self.folder / CLIPS_FILE, _tsv([columns, *([row[name] for name in columns] for row in rows)]))
        _keep(self.folder / SKIPPED_FILE, _tsv([("clip", "reason"), *skipped.items()]))

    def _cached(self, fingerprint: str) -> Path:
        return self.folder / CACHE / f"{fingerprint}.msgpack"


def _tsv(lines: Sequence[Sequence[str]]) -> bytes:
    return "".join(
        "\t".join(re.sub(r"[\t\r\n]", " ", cell) for cell in line) + "\n" for line in lines
    ).encode()


def _keep(path: Path, content: bytes) -> None:
    with drafted(path) as draft:
        draft.write_bytes(content)
