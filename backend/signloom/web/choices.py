"""The routes for signers' choices of words, for history, and for the words that lack a sign."""

from typing import Annotated, Any

from flask import Blueprint
from pydantic import BaseModel, Field

from signloom.core.limits import MAX_PHRASE_WORDS
from signloom.glossary import listing
from signloom.glossary.names import english_key, phrase, sign_name
from signloom.web import replies
from signloom.web.context import context
from signloom.web.operations import Operation
from signloom.web.security import require_key

LISTED_WORDS = 150

blueprint = Blueprint("choices", __name__, url_prefix="/api")


class Signs(BaseModel):
    signs: Annotated[list[str], Field(max_length=MAX_PHRASE_WORDS)]


@blueprint.get("/choices")
@Operation(replies.Choices, needs="key")
def choices() -> replies.Choices:
    """Every choice of signs for an English word or phrase."""
    chosen = sorted(context().glossary.now().choices.items())
    return {"choices": [{"english": english, "signs": signs} for english, signs in chosen]}


@blueprint.put("/choice/<path:english>")
@Operation(replies.Choice, body=Signs, needs="key")
def choose(english: str, body: Signs) -> replies.Choice:
    """Chooses the signs for an English word or phrase. An empty list means that it is spelled."""
    key, now = require_key(), context().glossary.now()
    signs = tuple(now.resolve(sign_name(name)) for name in body.signs)
    return {"english": context().store.editor.choose(english, signs, key), "signs": signs}


@blueprint.delete("/choice/<path:english>")
@Operation(replies.Choice, needs="key")
def reset(english: str) -> replies.Choice:
    """Goes back to the shipped tables for an English word or phrase."""
    return {"english": context().store.editor.choose(english, None, require_key()), "signs": None}


@blueprint.get("/history/sign/<path:name>")
@Operation(replies.History, needs="key")
def sign_history(name: str) -> dict[str, Any]:
    """The versions of a sign, newest first."""
    name = context().glossary.now().resolve(sign_name(name))
    return listing.history(context().store.versions.history("sign", name))


@blueprint.get("/history/word/<path:english>")
@Operation(replies.History, needs="key")
def word_history(english: str) -> dict[str, Any]:
    """The versions of the choice for a word or phrase, newest first."""
    return listing.history(context().store.versions.history("word", english_key(phrase(english))))


@blueprint.post("/restore/<int:version>")
@Operation(replies.Named, needs="key")
def restore(version: int) -> replies.Named:
    """Brings a version back as a new one."""
    return {"name": context().store.editor.restore(version, require_key())}


@blueprint.get("/spelled")
@Operation(replies.Spelled, needs="key")
def spelled() -> replies.Spelled:
    """The most spelled words, without those that now have a sign or are spelled by choice."""
    now = context().glossary.now()
    words: list[replies.Count] = [
        {"word": word, "times": times}
        for word, times in context().store.spelled.commonest()
        if not (now.taught(word) or now.name_sign(word) or now.choice(word) is not None)
    ]
    return {"counting": context().settings.count_spelled, "words": words[:LISTED_WORDS]}


@blueprint.delete("/spelled")
@Operation(replies.Spelled, needs="admin")
def forget_spelled() -> replies.Spelled:
    """Forgets the count of spelled words."""
    context().store.spelled.clear()
    return spelled()
