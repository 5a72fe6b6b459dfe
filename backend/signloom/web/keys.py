"""The routes that manage keys."""

from flask import Blueprint, Response, jsonify
from pydantic import BaseModel

from signloom.glossary.keys import Key, Role
from signloom.web import replies
from signloom.web.context import context
from signloom.web.operations import Operation
from signloom.web.security import require_key

blueprint = Blueprint("keys", __name__, url_prefix="/api")


class NewKey(BaseModel):
    label: str
    role: Role = "signer"


@blueprint.get("/key")
@Operation(Key, needs="key")
def whoami() -> Response:
    """The role and label of the caller's key."""
    return jsonify(require_key())


@blueprint.get("/keys")
@Operation(replies.Keys, needs="admin")
def valid() -> replies.Keys:
    """The keys that are valid."""
    return {"keys": context().store.keys.valid()}


@blueprint.post("/keys")
@Operation(replies.Secret, body=NewKey, needs="admin", statuses={201: "Made"})
def add(body: NewKey) -> tuple[replies.Secret, int]:
    """Makes a key, which cannot be had again."""
    return {"key": context().store.keys.add(body.role, body.label)}, 201


@blueprint.delete("/keys/<int:key_id>")
@Operation(replies.Keys, needs="admin")
def revoke(key_id: int) -> replies.Keys:
    """Revokes a key, and gives those that are left."""
    context().store.keys.revoke(key_id)
    return valid()
