"""An export: a `.msgpack` file for each take, and an index with all else but keys and caches."""

import re
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal, Protocol, TypeVar

import sqlalchemy as sql
from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from signloom.core.errors import InputError
from signloom.core.gloss import fold_accents
from signloom.core.unpack import first_problem
from signloom.glossary.checks import checked_english, checked_offer, checked_take
from signloom.glossary.keys import OWNER
from signloom.glossary.names import english_key, label, phrase, sign_name
from signloom.glossary.records import TAKE_ID, Choice, Offer, Sign, Status
from signloom.glossary.schema import TAKES
from signloom.glossary.store import Store
from signloom.glossary.takes import read_takes
from signloom.glossary.versions import append, current_sign, read_versions, rewrite

INDEX = "index.json"
FORMAT: Literal["signloom-glossary"] = "signloom-glossary"

Item = TypeVar("Item")


class Progress(Protocol):
    def __call__(self, items: Iterable[Item], total: int, what: str) -> Iterable[Item]: ...


class _Take(BaseModel):
    id: Annotated[str, Field(pattern=TAKE_ID)]
    file: Annotated[str, Field(pattern=r"^[\w-]+\.msgpack$")]
    offer: Offer
    status: Status
    author: str
    created_at: AwareDatetime
    receipt: Annotated[str, Field(pattern="^[0-9a-f]*$")]


class _Change(BaseModel):
    name: str
    action: str
    author: str
    created_at: AwareDatetime


class _SignVersion(_Change):
    subject: Literal["sign"]
    state: Sign


class _WordVersion(_Change):
    subject: Literal["word"]
    state: Choice | None


class _Index(BaseModel):
    format: Literal["signloom-glossary"]
    version: Literal[1]
    takes: list[_Take]
    history: list[Annotated[_SignVersion | _WordVersion, Field(discriminator="subject")]]  # oldest first


def write_archive(store: Store, folder: Path, progress: Progress) -> int:
    """One moment of the store, even while it is in use. If it is stopped, it leaves the folder empty."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise InputError(f"{folder} is not empty. Export to a new folder.")
    with TemporaryDirectory(prefix=".exporting-", dir=folder) as partial:
        count = _write(store, Path(partial), progress)
        for path in sorted(Path(partial).iterdir(), key=lambda path: path.name == INDEX):  # the index last
            path.replace(folder / path.name)
    return count


def _write(store: Store, folder: Path, progress: Progress) -> int:
    with store.database.frozen() as connection:
        takes = [
            asdict(take) | {"file": _file_name(take.offer.name, take.id)} for take in read_takes(connection)
        ]
        for take in progress(takes, len(takes), "Exporting"):
            packed = connection.execute(sql.select(TAKES.c.animation).where(TAKES.c.id == take["id"]))
            (folder / take["file"]).write_bytes(packed.scalar_one())
        history = [asdict(version) for version in read_versions(connection)]
    index = _Index.model_validate({"format": FORMAT, "version": 1, "takes": takes, "history": history})
    (folder / INDEX).write_text(index.model_dump_json(indent=1), "utf-8")
    return len(takes)


def is_archive(place: Path) -> bool:
    index = place / INDEX
    return index.is_file() and FORMAT.encode() in index.read_bytes().replace(b"\0", b"")


def is_exported_take(path: Path) -> bool:
    return path.suffix == ".msgpack" and bool(re.fullmatch(TAKE_ID, path.stem.rpartition("-")[2]))


def read_archive(store: Store, folder: Path, progress: Progress) -> tuple[int, int, dict[str, str]]:
    """How many takes were new and how many already there, and why each of the others was skipped.

    The takes go in one by one. The history, which puts them to use, goes in at once at the end.
    """
    index = _checked(read_json(folder / INDEX, TypeAdapter(_Index)))
    stored, skipped = store.takes.ids(), {}
    pending = list({take.id: take for take in index.takes if take.id not in stored}.values())
    for take in progress(pending, len(pending), "Importing"):
        try:
            checked_take(packed := (folder / take.file).read_bytes())
        except (InputError, OSError) as error:
            skipped[take.file] = str(error)
            continue
        row = take.model_dump(exclude={"file", "offer"}) | asdict(take.offer) | {"animation": packed}
        with store.database.writing() as connection:
            if not read_takes(connection, TAKES.c.id == take.id):
                connection.execute(TAKES.insert(), row)
    with store.database.writing() as connection:
        _replay(connection, index)
    return len(pending) - len(skipped), len(index.takes) - len(pending), skipped


def read_json(path: Path, shape: TypeAdapter[Item]) -> Item:
    try:
        return shape.validate_json(path.read_text("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8. Save it again as UTF-8 text.") from error
    except ValidationError as error:
        raise InputError(f"{path} cannot be imported: {first_problem(error)}.") from error


def _file_name(name: str, take_id: str) -> str:
    """The name is only a hint for people, so it is cut down to what every file system takes."""
    return (
        "-".join([*re.findall("[a-z0-9]+", fold_accents(name).lower().replace("'", "")), take_id])
        + ".msgpack"
    )


def _checked(index: _Index) -> _Index:
    """An index may have been edited, so it meets the rules that a save does."""
    for take in index.takes:
        take.offer, take.author = checked_offer(take.offer), label(take.author, "An author")
    for version in index.history:
        version.author, version.action = (
            label(version.author, "An author"),
            " ".join(re.findall(r"[\w,]+", version.action)),
        )
        if isinstance(version, _SignVersion):
            version.name = sign_name(version.name)
            version.state = replace(version.state, english=checked_english(version.state.english))
        else:
            version.name = english_key(phrase(version.name))
    return index


def _replay(connection: sql.Connection, index: _Index) -> None:
    """Add the versions that the store lacks. A sign that is recorded here too keeps the takes of both."""
    stored = set(connection.scalars(sql.select(TAKES.c.id)))
    known = {(each.subject, each.name, each.created_at): each for each in read_versions(connection)}
    own: dict[str, Sign] = {}
    replayed: dict[str, set[str]] = {}
    for version in index.history:
        state, earlier = version.state, known.get((version.subject, version.name, version.created_at))
        if isinstance(state, Sign):
            replayed.setdefault(version.name, set()).update(state.take_ids)
            if absent := state.take_ids - stored:
                state = state.without_takes(absent)
            if not earlier:
                own.setdefault(version.name, current_sign(connection, version.name))
            elif isinstance(earlier.state, Sign) and state.take_ids > earlier.state.take_ids:
                rewrite(connection, earlier.id, state)  # an import before this one had to skip a take
        if not earlier:
            append(connection, version.name, state, version.action, version.author, version.created_at)
    for name, sign in own.items():
        merged = imported = current_sign(connection, name)
        for variant, takes in sign.without_takes(replayed[name]).recorded.items():
            for take in takes:
                merged = merged.with_take(take.id, Offer(name, take.hand, variant, sign.english))
        if merged != imported:
            append(connection, name, merged, "merged", OWNER.label)
