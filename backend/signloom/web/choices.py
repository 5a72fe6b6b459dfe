"""The routes for signers' choices of words, for history, and for the words that lack a sign."""

from typing import Annotated, Any

from flask import Blueprint
from pydantic import BaseModel, Field

from signloom.core.limits import MAX_PHRASE_WORDS
from signloom.glossary import listing
from signloom.glossary.names import english_key, phrase, sign_name
from signloom.web.bodies import json_body
from signloom.web.context import context
from signloom.web.security import require_admin, require_key

LISTED_WORDS = 150

blueprint = Blueprint("choices", __name__, url_prefix="/api")


class Signs(BaseModel):
    signs: Annotated[list[str], Field(max_length=MAX_PHRASE_WORDS)]


@blueprint.get("/choices")
def choices() -> dict[str, Any]:
    require_key()
    chosen = sorted(context().glossary.now().choices.items())
    return {"choices": [{"english": english, "signs": signs} for english, signs in chosen]}


@blueprint.put("/choice/<path:english>")
def choose(english: str) -> dict[str, Any]:
    key, now = require_key(), context().glossary.now()
    signs = tuple(now.resolve(sign_name(name)) for name in json_body(Signs).signs)
    return {"english": context().store.editor.choose(english, signs, key), "signs": signs}


@blueprint.delete("/choice/<path:english>")
def reset(english: str) -> dict[str, Any]:
    return {"english": context().store.editor.choose(english, None, require_key()), "signs": None}


@blueprint.get("/history/sign/<path:name>")
def sign_history(name: str) -> dict[str, Any]:
    require_key()
    name = context().glossary.now().resolve(sign_name(name))
    return listing.history(context().store.versions.history("sign", name))


@blueprint.get("/history/word/<path:english>")
def word_history(english: str) -> dict[str, Any]:
    require_key()
    return listing.history(context().store.versions.history("word", english_key(phrase(english))))


@blueprint.post("/restore/<int:version>")
def restore(version: int) -> dict[str, str]:
    return {"name": context().store.editor.restore(version, require_key())}


@blueprint.get("/spelled")
def spelled() -> dict[str, Any]:
    """Without the words that have been given a sign since, or are spelled by choice."""
    require_key()
    now = context().glossary.now()
    words = [
        {"word": word, "times": times}
        for word, times in context().store.spelled.commonest()
        if not (now.taught(word) or now.name_sign(word) or now.choice(word) is not None)
    ]
    return {"counting": context().settings.count_spelled, "words": words[:LISTED_WORDS]}


@blueprint.delete("/spelled")
def forget_spelled() -> dict[str, Any]:
    require_admin()
    context().store.spelled.clear()
    return spelled()
