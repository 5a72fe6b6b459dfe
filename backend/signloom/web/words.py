"""The routes of the glossary."""

from dataclasses import asdict
from typing import Annotated, Any

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt
from werkzeug.exceptions import Forbidden, NotFound

from signloom.core.animation import MEDIA_TYPE
from signloom.core.gloss import canonical
from signloom.core.limits import MAX_TAKE_BYTES
from signloom.web.bodies import query, uploaded
from signloom.web.context import context
from signloom.web.security import caller_key, require_key

blueprint = Blueprint("words", __name__, url_prefix="/api")


class Search(BaseModel):
    q: str = ""
    limit: Annotated[int, Field(ge=0, le=10_000)] = 100
    offset: NonNegativeInt = 0


class Choice(BaseModel):
    variant: PositiveInt = 1


@blueprint.get("/words")
def search() -> dict[str, Any]:
    asked, glossary = query(Search), context().translator.glossary
    names = glossary.search(asked.q)
    words = glossary.describe(names[asked.offset : asked.offset + asked.limit])
    return {"total": len(names), "words": [asdict(word) for word in words]}


@blueprint.get("/word/<path:name>")
def fetch(name: str) -> ResponseReturnValue:
    translator = context().translator
    if (animation := translator.word(name, query(Choice).variant)) is None:
        name = canonical(name)
        return {"message": f"There is no sign for {name}.", "near": translator.glossary.near(name)}, 404
    response = Response(animation.pack(), mimetype=MEDIA_TYPE)
    response.cache_control.no_cache = True  # a newly recorded sign replaces it at once
    response.add_etag()
    return response.make_conditional(request)


@blueprint.route("/word/<path:name>", methods=["PUT", "POST"])
def save(name: str) -> ResponseReturnValue:
    key, known = caller_key(), context().translator.glossary.names()
    with uploaded(MAX_TAKE_BYTES) as file:
        saved = context().store.save(name, file.read(), key)
    return asdict(saved), 202 if not key else 200 if saved.name in known else 201


@blueprint.delete("/word/<path:name>")
def withdraw(name: str) -> dict[str, str]:
    if require_key().role != "admin":
        raise Forbidden("Only an admin key can withdraw a sign.")
    if not context().store.withdraw(name := canonical(name)):
        raise NotFound(f"No recorded sign is published as {name}.")
    return {"name": name, "status": "withdrawn"}


@blueprint.get("/key")
def whoami() -> dict[str, str]:
    key = require_key()
    return {"role": key.role, "label": key.label}
