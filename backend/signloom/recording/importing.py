"""Publishing a folder of recordings, read on all cores or on a cluster."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.limits import MAX_UPLOAD_BYTES
from signloom.core.spread import Parcel, Workers, spread
from signloom.glossary.archive import Progress, is_archive, read_archive
from signloom.glossary.glossary import Glossary
from signloom.glossary.keys import OWNER
from signloom.glossary.names import label, sign_name
from signloom.glossary.records import Hand, Offer
from signloom.glossary.store import Store
from signloom.recording.preparing import prepare
from signloom.recording.sources import Found, Source, find_sources


@dataclass(frozen=True)
class Common:
    """What is said about every take of one import."""

    variant: str = ""
    signer: str = ""
    hand: Hand | None = None
    by_folder: bool = False  # its folder names it, and not its file


@dataclass
class Report:
    imported: int = 0
    present: int = 0
    skipped: dict[str, str] = field(default_factory=dict)  # the reason for each file
    new: list[str] = field(default_factory=list)  # names that had no sign, among which a misnamed file shows


def import_folder(place: Path, store: Store, common: Common, workers: Workers, progress: Progress) -> Report:
    """Each take is saved by itself, so an import that is stopped loses only the files in hand."""
    if is_archive(place):
        if common != Common():
            raise InputError("An export has its own names, variants, signers and hands. Import it as it is.")
        return Report(*read_archive(store, place, progress))
    label(common.variant, "A variant's label")  # so that a bad one is refused once, not for each file
    label(common.signer, "A signer's name")
    found, glossary = find_sources(place, common.by_folder), Glossary(store)
    if not found.sources and not found.skipped:
        raise InputError(f"{place} holds no files.")
    pending, report = _pending(found, store.takes.ids())
    files = ((Parcel(source.path), source.span) for source in pending.values())
    results = progress(spread(prepare, files, workers), len(pending), "Importing")
    for result, (take_id, source) in zip(results, pending.items(), strict=True):
        try:
            if isinstance(result, InputError):
                raise result
            packed, hand = result
            now = glossary.now()
            name, variant = now.resolve(source.name), source.variant or common.variant
            offer = Offer(name, common.hand or hand, variant, signer=source.signer or common.signer)
            store.takes.save(offer, packed, OWNER, take_id=take_id)
            report.imported += 1
            if name not in now:
                report.new.append(name)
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


def _shown(path: Path) -> str:
    """A file's name with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(path))
