"""The glossary as JSON, for the API and the command line alike."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from signloom.glossary.catalogue import UNCHANGED, Catalogue, variants_of
from signloom.glossary.names import is_name_sign
from signloom.glossary.records import Sign, TakeDetails, Version

Json = dict[str, Any]


def search(now: Catalogue, query: str, limit: int, offset: int = 0, recorded: bool = False) -> Json:
    """With `recorded`, only the signs that have a take."""
    names, rows = now.index.names, now.index.search(query)
    if recorded:
        rows = rows[[bool(now.signs.get(names[row], UNCHANGED).recorded) for row in rows.tolist()]]
    return {"total": len(rows), "words": [now.summary(names[row]) for row in rows[offset:][:limit].tolist()]}


def sign(now: Catalogue, name: str) -> Json:
    state = now.signs.get(name, UNCHANGED)
    return {
        "name": name,
        "english": now.english(name),
        "own_english": state.english,
        "name_sign": is_name_sign(name),
        "variants": _variants(name, state),
    }


def history(versions: Iterable[Version]) -> Json:
    return {"versions": [_version(version) for version in versions]}


def take(details: TakeDetails) -> Json:
    return asdict(details.offer) | {
        "id": details.id,
        "status": details.status,
        "author": details.author,
        "created_at": details.created_at.isoformat(),
    }


def takes(details: Iterable[TakeDetails]) -> Json:
    return {"takes": [take(each) for each in details]}


def _variants(name: str, state: Sign) -> list[Json]:
    return [
        {
            "id": variant.id,
            "origin": variant.origin,
            "label": variant.label,
            "hidden": variant.hidden,
            "takes": [asdict(each) for each in variant.takes],
        }
        for variant in variants_of(name, state)
    ]


def _version(version: Version) -> Json:
    state = version.state
    return {
        "id": version.id,
        "action": version.action,
        "author": version.author,
        "created_at": version.created_at.isoformat(),
    } | (
        {"english": state.english, "variants": _variants(version.name, state)}
        if isinstance(state, Sign)
        else {"signs": state}
    )
