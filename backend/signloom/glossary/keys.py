"""Who may change the glossary. Only a key's hash is stored."""

import hashlib
import secrets
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sql

from signloom.glossary.database import KEYS

Role = Literal["signer", "admin"]
_VALID = sql.select(KEYS.c.id, KEYS.c.role, KEYS.c.label).where(KEYS.c.revoked_at.is_(None))


@dataclass(frozen=True)
class Key:
    id: int | None  # the key that the server was started with is not stored
    role: Role
    label: str


class Keys:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine

    def add(self, role: Role, label: str) -> str:
        """The new key's secret, which cannot be had again."""
        secret = secrets.token_urlsafe(32)
        with self._engine.begin() as connection:
            connection.execute(KEYS.insert().values(digest=digest(secret), role=role, label=label))
        return secret

    def find(self, secret: str) -> Key | None:
        with self._engine.connect() as connection:
            row = connection.execute(_VALID.where(KEYS.c.digest == digest(secret))).first()
        return Key(*row) if row else None

    def valid(self) -> list[Key]:
        with self._engine.connect() as connection:
            return [Key(*row) for row in connection.execute(_VALID.order_by(KEYS.c.id))]

    def revoke(self, key_id: int) -> bool:
        change = KEYS.update().where(KEYS.c.id == key_id, KEYS.c.revoked_at.is_(None))
        with self._engine.begin() as connection:
            return connection.execute(change.values(revoked_at=sql.func.now())).rowcount > 0


def digest(secret: str) -> str:
    """Secrets are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()
