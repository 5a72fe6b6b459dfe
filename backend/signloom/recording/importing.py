"""Publishing a folder of recordings, read on all cores or on a cluster."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from signloom.core.animation import Animation
from signloom.core.errors import InputError
from signloom.core.limits import MAX_UPLOAD_BYTES
from signloom.core.spread import Parcel, Workers, spread
from signloom.glossary.archive import Progress, is_archive, read_archive
from signloom.glossary.glossary import Glossary
from signloom.glossary.keys import OWNER
from signloom.glossary.names import label, sign_name
from signloom.glossary.records import Hand, Offer
from signloom.glossary.store import Store
from signloom.glossary.takes import check_length, checked_take
from signloom.recording.inspection import NO_HANDS, dominant_hand, shows_hands
from signloom.recording.pose_file import read_pose
from signloom.recording.sources import Found, Source, Span, find_sources
from signloom.translator import Translator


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


def import_folder(place: Path, store: Store, common: Common, workers: Workers, progress: Progress) -> Report:
    """Each take is saved by itself, so an import that is stopped loses only the files in hand."""
    if is_archive(place):
        return Report(*read_archive(store, place, progress))
    label(common.variant, "A variant's label")  # so that a bad one is refused once, not for each file
    label(common.signer, "A signer's name")
    found, glossary = find_sources(place), Glossary(store)
    if not found.sources and not found.skipped:
        raise InputError(f"{place} holds no files.")
    pending, report = _pending(found, store.takes.ids())
    files = ((Parcel(source.path), source.span) for source in pending.values())
    results = progress(spread(_prepare, files, workers), len(pending), "Importing")
    for result, (take_id, source) in zip(results, pending.items(), strict=True):
        try:
            if isinstance(result, InputError):
                raise result
            packed, hand = result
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
            if named.path.stat().st_size > MAX_UPLOAD_BYTES:
                raise InputError(f"It is larger than the limit of {MAX_UPLOAD_BYTES // 2**20} MiB.")
            if (take_id := named.take_id()) in stored or take_id in pending:
                report.present += 1
            else:
                pending[take_id] = named
        except (InputError, OSError) as error:
            found.skipped[source.path] = str(error)
    return pending, report


def _prepare(file: tuple[Parcel, Span | None]) -> tuple[bytes, Hand]:
    """A file's landmarks, packed, and its dominant hand."""
    take = checked_take(packed := _animation(*file).pack())
    if not shows_hands(take):
        raise InputError(NO_HANDS)
    return packed, dominant_hand(take)


def _animation(parcel: Parcel, span: Span | None) -> Animation:
    with parcel.open() as file:
        if parcel.path.suffix.lower() == ".pose":
            return read_pose(file.read())
        if parcel.path.suffix.lower() == ".msgpack":
            return checked_take(file.read())
        from signloom.media.decode import Video

        seconds = Video(file).seconds
        start, end = span or (0, seconds)
        if end > seconds + 0.5:  # WLASL's own script has cut the sign out already
            start, end = 0, seconds
        check_length(end - start)
        whole = _translator().mark(file)
    return whole.cut(round(start * whole.fps), max(round(end * whole.fps), 1))


@cache
def _translator() -> Translator:
    return Translator()


def _shown(path: Path) -> str:
    """A file's name with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(path))
