"""The routes that find, save and change signs."""

import threading
from typing import Annotated, Any
from weakref import ref

from cachetools import LRUCache, cached
from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt
from werkzeug.http import generate_etag

from signloom.core.animation import MEDIA_TYPE
from signloom.core.limits import MAX_TAKE_BYTES
from signloom.glossary import listing
from signloom.glossary.catalogue import Catalogue
from signloom.glossary.checks import checked_take
from signloom.glossary.editing import Edit
from signloom.glossary.errors import MissingError
from signloom.glossary.keys import new_secret
from signloom.glossary.names import NAME_SIGN, sign_name
from signloom.glossary.records import Hand, Offer
from signloom.recording.inspection import dominant_hand, hand_warnings
from signloom.web import replies
from signloom.web.bodies import uploaded
from signloom.web.context import context
from signloom.web.operations import Operation
from signloom.web.security import caller_key, caller_receipt, require_admin, require_key

CACHED_BYTES, ENTRY_BYTES = 12 * 2**20, 1000
CONDITIONAL = {200: "An animation", 304: "The animation with this ETag is still right"}
SAVED = {200: "Published for a known sign", 201: "Published as a new sign", 202: "Waiting for review"}

blueprint = Blueprint("words", __name__, url_prefix="/api")


class Search(BaseModel):
    q: Annotated[str, Field(max_length=200)] = ""
    limit: NonNegativeInt = 100
    offset: NonNegativeInt = 0
    recorded: bool = False


class Which(BaseModel):
    variant: PositiveInt = 1


class About(BaseModel):
    hand: Hand | None = None
    variant: str = ""
    english: Annotated[str, Field(description="More English for the sign, with commas between")] = ""
    default: bool | None = None
    name_sign: bool = False
    signer: str = ""
    consent: bool = False


class Change(BaseModel):
    model_config = ConfigDict(extra="forbid")
    default: str | None = None
    hide: str | None = None
    show: str | None = None
    english: list[str] | None = None
    remove_take: str | None = None


@blueprint.get("/words")
@Operation(replies.Words, query=Search)
def search(query: Search) -> dict[str, Any]:
    """The signs whose gloss or English holds `q`; exact and leading matches come first."""
    return listing.search(context().glossary.now(), query.q, query.limit, query.offset, query.recorded)


@blueprint.get("/word/<path:name>")
@Operation((MEDIA_TYPE,), query=Which, statuses=CONDITIONAL)
def fetch(name: str, query: Which) -> ResponseReturnValue:
    """Any term of a gloss as an animation, or 404 with `near` matches."""
    now = context().glossary.now()
    packed, etag = _word(ref(now), name, query.variant)
    if not packed:
        name = now.resolve(name)
        return {"message": f"There is no sign for {name}.", "near": now.index.near(name)}, 404
    return animation_reply(packed, etag)


@blueprint.route("/word/<path:name>", methods=["PUT", "POST"])
@Operation(replies.SavedTake, query=About, file="An animation", statuses=SAVED)
def save(name: str, query: About) -> ResponseReturnValue:
    """Saves a take of a sign. With a key it is published, and without one it waits for review."""
    key, now = caller_key(), context().glossary.now()
    name = sign_name(name)
    name = now.resolve(name.partition("(")[0] + NAME_SIGN if query.name_sign else name)
    with uploaded(MAX_TAKE_BYTES) as file:
        animation = checked_take(packed := file.read())
    hand, english = query.hand or dominant_hand(animation), tuple(query.english.split(","))
    offer = Offer(name, hand, query.variant, english, query.default, query.signer, query.consent)
    receipt = caller_receipt() or new_secret()
    saved = listing.take(context().store.takes.save(offer, packed, key, receipt=receipt))
    status = 202 if not key else 200 if name in now else 201
    return saved | {"receipt": receipt, "warnings": hand_warnings(animation)}, status


@blueprint.delete("/word/<path:name>")
@Operation(replies.Withdrawn, needs="admin")
def withdraw(name: str) -> replies.Withdrawn:
    """Withdraws a sign's recordings. Its history stays."""
    key, name = require_admin(), context().glossary.now().resolve(name)
    context().store.editor.withdraw(name, key)
    return {"name": name, "status": "withdrawn"}


@blueprint.get("/sign/<path:name>")
@Operation(replies.Sign)
def describe(name: str) -> dict[str, Any]:
    """A sign's English and variants."""
    now = context().glossary.now()
    name = now.resolve(name)
    if name not in now and name not in now.signs:
        raise MissingError(f"There is no sign for {name}.")
    return listing.sign(now, name)


@blueprint.patch("/sign/<path:name>")
@Operation(replies.Sign, body=Change, needs="key")
def change(name: str, body: Change) -> dict[str, Any]:
    """Changes a sign's English or default variant, hides or shows a variant, or removes a take."""
    key, name = require_key(), context().glossary.now().resolve(sign_name(name))
    context().store.editor.edit(name, Edit(**body.model_dump()), key)
    return describe(name=name)


def animation_reply(packed: bytes, etag: str | None = None) -> Response:
    """A browser may keep it but must ask each time, since a sign may be replaced or erased at any moment."""
    headers = {"Cache-Control": "private, no-cache"}
    response = Response(packed, headers=headers, mimetype=MEDIA_TYPE)
    response.set_etag(etag or generate_etag(packed))
    response.make_conditional(request)
    return response


@cached(LRUCache(CACHED_BYTES, getsizeof=lambda word: len(word[0]) + ENTRY_BYTES), lock=threading.Lock())
def _word(_moment: ref[Catalogue], name: str, variant: int) -> tuple[bytes, str]:
    """Packed, with its ETag. Each change makes a new catalogue, and key holders have their own."""
    if (animation := context().translator.word(name, variant)) is None:
        return b"", ""
    return (packed := animation.pack()), generate_etag(packed)
