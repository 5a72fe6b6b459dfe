"""Changes to signs and words other than a new take. Each adds a version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sql

from signloom.core.errors import InputError
from signloom.glossary.catalogue import variants_of
from signloom.glossary.checks import checked_english
from signloom.glossary.database import Database
from signloom.glossary.errors import ForbiddenError, MissingError
from signloom.glossary.keys import Key
from signloom.glossary.names import english_key, is_name_sign, phrase
from signloom.glossary.records import Choice, Sign
from signloom.glossary.schema import CLOCK, TAKES, VERSIONS
from signloom.glossary.takes import read_takes, with_ids
from signloom.glossary.versions import append, current_sign, read_versions


@dataclass(frozen=True)
class Edit:
    """What is left out stays as it is."""

    default: str | None = None  # a variant's id, as are the next two
    hide: str | None = None
    show: str | None = None
    english: Sequence[str] | None = None
    remove_take: str | None = None


class Editor:
    def __init__(self, database: Database) -> None:
        self._database = database

    def edit(self, name: str, edit: Edit, key: Key) -> None:
        with self._database.writing() as connection:
            sign, actions = _edited(name, current_sign(connection, name), edit)
            _replace(connection, name, sign, ", ".join(actions), key)

    def withdraw(self, name: str, key: Key) -> None:
        """Stop using every recording of a name. A starter sign of that name comes back."""
        with self._database.writing() as connection:
            sign = current_sign(connection, name)
            if not (takes := sign.take_ids):
                raise MissingError(f"No recorded sign is published as {name}. A starter sign can be hidden.")
            _replace(connection, name, sign.without_takes(takes), "withdrawn", key)
            connection.execute(TAKES.update().where(with_ids(takes)).values(status="withdrawn"))

    def choose(self, english: str, signs: Choice | None, key: Key) -> str:
        """Point a word or phrase at signs, or at none to spell it. None gives it back to the tables."""
        word = english_key(phrase(english))
        action = "reset" if signs is None else "pointed" if signs else "spelled"
        with self._database.writing() as connection:
            for name in signs or ():
                if is_name_sign(name):
                    raise InputError("A name sign belongs to one person, so no word can be pointed at it.")
                if all(variant.hidden for variant in variants_of(name, current_sign(connection, name))):
                    raise InputError(f"There is no sign for {name}. Record it first.")
            append(connection, word, signs, action, key.label)
        return word

    def restore(self, version_id: int, key: Key) -> str:
        """Bring an old version back as a new one. Gives the name or the word."""
        with self._database.writing() as connection:
            known = 0 < version_id <= connection.execute(sql.select(CLOCK.c.version)).scalar_one()
            if not known or not (old := next(read_versions(connection, VERSIONS.c.id == version_id), None)):
                raise MissingError(f"There is no version {version_id}.")
            if isinstance(old.state, Sign):
                _replace(connection, old.name, old.state, "restored", key)
            else:
                append(connection, old.name, old.state, "restored", key.label)
        return old.name


def _edited(name: str, sign: Sign, edit: Edit) -> tuple[Sign, list[str]]:
    known, actions = {variant.id for variant in variants_of(name, sign)}, []
    if not known:
        raise MissingError(f"There is no sign for {name}.")
    if {edit.default, edit.hide, edit.show} - known - {None}:
        raise MissingError(f"{name} has no such variant.")
    if edit.hide and edit.hide not in sign.hidden:
        sign = replace(sign, hidden=(*sign.hidden, edit.hide))
        actions.append("variant hidden")
    for shown, action in ((edit.show, "variant shown"), (edit.default, "default chosen")):
        if shown:
            sign = replace(sign, hidden=tuple(hidden for hidden in sign.hidden if hidden != shown))
            actions.append(action)
    sign = replace(sign, default=edit.default or sign.default)
    if edit.english is not None:
        sign = replace(sign, english=checked_english(edit.english))
        actions.append("English changed")
    if edit.remove_take:
        if edit.remove_take not in sign.take_ids:
            raise MissingError(f"{name} has no such take.")
        sign = sign.without_takes({edit.remove_take})
        actions.append("take removed")
    return sign, actions


def _replace(connection: sql.Connection, name: str, sign: Sign, action: str, key: Key) -> None:
    """Withdrawing, and undoing it, is the admin's by whatever route."""
    before = current_sign(connection, name)
    if sign == before:
        return
    returning = sql.and_(with_ids(sign.take_ids), TAKES.c.status == "withdrawn")
    if key.role != "admin" and ((before.recorded and not sign.recorded) or read_takes(connection, returning)):
        raise ForbiddenError("Only an admin key can withdraw a sign, or bring back a withdrawn one.")
    connection.execute(TAKES.update().where(returning).values(status="published"))
    append(connection, name, sign, action, key.label)
