"""Publishing a folder of recordings, read on all cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from signloom.core.animation import Animation
from signloom.core.errors import InputError, SignloomError
from signloom.core.limits import MAX_UPLOAD_BYTES
from signloom.glossary.archive import Progress, is_archive, read_archive
from signloom.glossary.glossary import Glossary
from signloom.glossary.keys import OWNER
from signloom.glossary.names import label, sign_name
from signloom.glossary.records import Hand, Offer
from signloom.glossary.store import Store
from signloom.glossary.takes import check_length, checked_take
from signloom.recording.inspection import NO_HANDS, dominant_hand, shows_hands
from signloom.recording.pose_file import read_pose
from signloom.recording.sources import Found, Source, find_sources
from signloom.translator import Translator

AHEAD = 8  # files for each process that may be read before they are saved
RESUME = "Run this again to resume."

Prepared = tuple[bytes, Hand]


@dataclass(frozen=True)
class Common:
    """What is said about every take of one import."""

    variant: str = ""
    signer: str = ""
    hand: Hand | None = None


@dataclass
class Report:
    imported: int = 0
    present: int = 0
    skipped: dict[str, str] = field(default_factory=dict)  # the reason for each file


def import_folder(place: Path, store: Store, common: Common, jobs: int | None, progress: Progress) -> Report:
    """Each take is saved by itself, so an import that is stopped loses only the files in hand."""
    if is_archive(place):
        return Report(*read_archive(store, place, progress))
    label(common.variant, "A variant's label")  # so that a bad one is refused once, not for each file
    label(common.signer, "A signer's name")
    found, glossary = find_sources(place), Glossary(store)
    if not found.sources and not found.skipped:
        raise InputError(f"{place} holds no files.")
    pending, report = _pending(found, store.takes.ids())
    results = progress(_prepared(list(pending.values()), jobs or cores()), len(pending), "Importing")
    for result, (take_id, source) in zip(results, pending.items(), strict=True):
        try:
            packed, hand = _outcome(result, source)
            name, variant = glossary.now().resolve(source.name), source.variant or common.variant
            offer = Offer(name, common.hand or hand, variant, signer=source.signer or common.signer)
            store.takes.save(offer, packed, OWNER, take_id=take_id)
            report.imported += 1
        except InputError as error:
            found.skipped[source.path] = str(error)
    root = place if place.is_dir() else place.parent
    report.skipped = {_shown(path.relative_to(root)): why for path, why in sorted(found.skipped.items())}
    return report


def _pending(found: Found, stored: set[str]) -> tuple[dict[str, Source], Report]:
    """The sources that are not in the store yet, by the id that their take will have."""
    pending, report = {}, Report()
    for source in found.sources:
        try:
            named = replace(source, name=sign_name(source.name))
            if not named.path.is_file():
                raise InputError("It is not a plain file.")
            if (take_id := named.take_id()) in stored or take_id in pending:
                report.present += 1
            else:
                pending[take_id] = named
        except (InputError, OSError) as error:
            found.skipped[source.path] = str(error)
    return pending, report


def _outcome(result: Future[Prepared], source: Source) -> Prepared:
    try:
        return result.result()
    except SignloomError:
        raise
    except BrokenExecutor as error:
        raise SignloomError(f"A worker died at or soon after {source.path}. {RESUME}") from error
    except Exception as error:  # one file must not stand in the way of all that follow it
        raise InputError(f"It cannot be read: {error}") from error


def prepare(source: Source) -> Prepared:
    """A file's landmarks, packed, and its dominant hand."""
    take = checked_take(packed := _animation(source).pack())
    if not shows_hands(take):
        raise InputError(NO_HANDS)
    return packed, dominant_hand(take)


def _animation(source: Source) -> Animation:
    if source.path.stat().st_size > MAX_UPLOAD_BYTES:
        raise InputError(f"It is larger than the limit of {MAX_UPLOAD_BYTES // 2**20} MiB.")
    if source.path.suffix.lower() == ".pose":
        return read_pose(source.path.read_bytes())
    if source.path.suffix.lower() == ".msgpack":
        return checked_take(source.path.read_bytes())
    from signloom.media.decode import Video

    with source.path.open("rb") as file:
        seconds = Video(file).seconds
        start, end = source.span or (0, seconds)
        if end > seconds + 0.5:  # WLASL's own script has cut the sign out already
            start, end = 0, seconds
        check_length(end - start)
        whole = _translator().mark(file)
    return whole.cut(round(start * whole.fps), max(round(end * whole.fps), 1))


def _prepared(sources: Sequence[Source], jobs: int) -> Iterator[Future[Prepared]]:
    """In the order of `sources`, so that the same folder always gives the same glossary."""
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    started: deque[Future[Prepared]] = deque()
    try:
        for source in sources:
            started.append(pool.submit(prepare, source))
            if len(started) > AHEAD * jobs:
                yield started.popleft()
        yield from started
    except BrokenExecutor as error:
        raise SignloomError(f"A worker died. {RESUME}") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


@cache
def _translator() -> Translator:
    return Translator()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _shown(path: Path) -> str:
    """A file's name with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(path))
