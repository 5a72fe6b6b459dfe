"""The routes that find, save and change signs."""

from typing import Annotated, Any

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

from signloom.core.animation import MEDIA_TYPE, Animation
from signloom.core.limits import MAX_TAKE_BYTES
from signloom.glossary import listing
from signloom.glossary.editing import Edit
from signloom.glossary.errors import MissingError
from signloom.glossary.keys import new_secret
from signloom.glossary.names import NAME_SIGN, sign_name
from signloom.glossary.records import Hand, Offer
from signloom.glossary.takes import checked_take
from signloom.recording.inspection import dominant_hand, hand_warnings
from signloom.web.bodies import json_body, query, uploaded
from signloom.web.context import context
from signloom.web.security import caller_key, caller_receipt, require_admin, require_key

blueprint = Blueprint("words", __name__, url_prefix="/api")


class Search(BaseModel):
    q: Annotated[str, Field(max_length=200)] = ""
    limit: Annotated[int, Field(ge=0)] = 100
    offset: NonNegativeInt = 0
    recorded: bool = False


class Which(BaseModel):
    variant: PositiveInt = 1


class About(BaseModel):
    hand: Hand | None = None
    variant: str = ""
    english: str = ""  # separated by commas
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
def search() -> dict[str, Any]:
    asked = query(Search)
    return listing.search(context().glossary.now(), asked.q, asked.limit, asked.offset, asked.recorded)


@blueprint.get("/word/<path:name>")
def fetch(name: str) -> ResponseReturnValue:
    if (animation := context().translator.word(name, query(Which).variant)) is None:
        now = context().glossary.now()
        name = now.resolve(name)
        return {"message": f"There is no sign for {name}.", "near": now.index.near(name)}, 404
    return animation_reply(animation)


@blueprint.route("/word/<path:name>", methods=["PUT", "POST"])
def save(name: str) -> ResponseReturnValue:
    key, about, now = caller_key(), query(About), context().glossary.now()
    name = sign_name(name)
    name = now.resolve(name.partition("(")[0] + NAME_SIGN if about.name_sign else name)
    with uploaded(MAX_TAKE_BYTES) as file:
        animation = checked_take(packed := file.read())
    hand, english = about.hand or dominant_hand(animation), tuple(about.english.split(","))
    offer = Offer(name, hand, about.variant, english, about.default, about.signer, about.consent)
    receipt = caller_receipt() or new_secret()
    saved = listing.take(context().store.takes.save(offer, packed, key, receipt=receipt))
    status = 202 if not key else 200 if name in now else 201
    return saved | {"receipt": receipt, "warnings": hand_warnings(animation)}, status


@blueprint.delete("/word/<path:name>")
def withdraw(name: str) -> dict[str, str]:
    key, name = require_admin(), context().glossary.now().resolve(name)
    context().store.editor.withdraw(name, key)
    return {"name": name, "status": "withdrawn"}


@blueprint.get("/sign/<path:name>")
def describe(name: str) -> dict[str, Any]:
    now = context().glossary.now()
    name = now.resolve(name)
    if name not in now and name not in now.signs:
        raise MissingError(f"There is no sign for {name}.")
    return listing.sign(now, name)


@blueprint.patch("/sign/<path:name>")
def change(name: str) -> dict[str, Any]:
    key, name = require_key(), context().glossary.now().resolve(sign_name(name))
    context().store.editor.edit(name, Edit(**json_body(Change).model_dump()), key)
    return describe(name)


def animation_reply(animation: Animation) -> Response:
    response = Response(animation.pack(), mimetype=MEDIA_TYPE)
    response.cache_control.no_cache = True  # a sign may be replaced or erased at any time
    response.cache_control.private = True
    response.add_etag()
    response.make_conditional(request)
    return response
