"""Who may change the glossary. Only a key's hash is stored."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

import sqlalchemy as sql

from signloom.glossary import names
from signloom.glossary.database import Database
from signloom.glossary.errors import MissingError
from signloom.glossary.schema import KEYS

Role = Literal["signer", "admin"]
_VALID = sql.select(KEYS.c.id, KEYS.c.role, KEYS.c.label).where(KEYS.c.revoked_at.is_(None))


@dataclass(frozen=True)
class Key:
    id: int | None  # a key that is not stored has none
    role: Role
    label: str


OWNER = Key(None, "admin", "command line")  # whoever can open the store itself


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, role: Role, label: str) -> str:
        """The new key's secret, which cannot be had again."""
        secret, label = new_secret(), names.label(label, "A key's label")
        with self._database.writing() as connection:
            connection.execute(KEYS.insert().values(digest=digest(secret), role=role, label=label or role))
        return secret

    def find(self, secret: str) -> Key | None:
        with self._database.reading() as connection:
            row = connection.execute(_VALID.where(KEYS.c.digest == digest(secret))).first()
        return Key(*row) if row else None

    def valid(self) -> list[Key]:
        with self._database.reading() as connection:
            return [Key(*row) for row in connection.execute(_VALID.order_by(KEYS.c.id))]

    def revoke(self, key_id: int) -> None:
        if key_id not in [key.id for key in self.valid()]:
            raise MissingError(f"There is no valid key {key_id}.")
        with self._database.writing() as connection:
            connection.execute(KEYS.update().where(KEYS.c.id == key_id).values(revoked_at=datetime.now(UTC)))


def new_secret() -> str:
    """It starts with a letter, so that no command line takes it for an option."""
    return "s" + secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """Secrets are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
