"""The routes that manage keys."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint
from pydantic import BaseModel

from signloom.glossary.keys import Role
from signloom.web.bodies import json_body
from signloom.web.context import context
from signloom.web.security import require_admin, require_key

blueprint = Blueprint("keys", __name__, url_prefix="/api")


class NewKey(BaseModel):
    label: str
    role: Role = "signer"


@blueprint.get("/key")
def whoami() -> dict[str, Any]:
    return asdict(require_key())


@blueprint.get("/keys")
def valid() -> dict[str, Any]:
    require_admin()
    return {"keys": [asdict(key) for key in context().store.keys.valid()]}


@blueprint.post("/keys")
def add() -> tuple[dict[str, str], int]:
    require_admin()
    asked = json_body(NewKey)
    return {"key": context().store.keys.add(asked.role, asked.label)}, 201


@blueprint.delete("/keys/<int:key_id>")
def revoke(key_id: int) -> dict[str, Any]:
    require_admin()
    context().store.keys.revoke(key_id)
    return valid()
