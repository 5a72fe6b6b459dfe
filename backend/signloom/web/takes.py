"""The routes that check, review and erase takes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from flask import Blueprint, Response
from pydantic import BaseModel

from signloom.core.animation import MEDIA_TYPE, Animation
from signloom.core.errors import InputError
from signloom.core.limits import MAX_TAKE_BYTES
from signloom.glossary import listing
from signloom.glossary.catalogue import UNCHANGED
from signloom.glossary.checks import checked_take
from signloom.glossary.errors import MissingError
from signloom.glossary.records import Hand, TakeDetails
from signloom.glossary.takes import Condition, saved_by, with_ids
from signloom.recording.inspection import Inspection, dominant_hand, inspect
from signloom.recording.word_list import read_word_list
from signloom.signing.signer import Signer
from signloom.web import replies
from signloom.web.bodies import shaped, text_fields, uploaded
from signloom.web.context import context
from signloom.web.operations import Operation
from signloom.web.security import caller_key, caller_receipt, require_admin
from signloom.web.words import CONDITIONAL, animation_reply

NO_SUCH_TAKE = "There is no such take, or it is not yours."

blueprint = Blueprint("takes", __name__, url_prefix="/api")


class Pasted(BaseModel):
    text: str


class Handed(BaseModel):
    hand: Hand | None = None


class View(BaseModel):
    figure: bool = False


class Whose(BaseModel):
    signer: str = ""


@blueprint.post("/list")
@Operation(replies.WordList, text=Pasted)
def word_list() -> replies.WordList:
    """The words to record in a pasted list."""
    listed, now = read_word_list(shaped(Pasted, text_fields()).text), context().glossary.now()
    names = dict.fromkeys(map(now.resolve, listed.names))
    return {
        "words": [{"name": name, "known": now.knows(name)} for name in names],
        "skipped": [{"text": text, "reason": reason} for text, reason in listed.skipped.items()],
    }


@blueprint.post("/inspect")
@Operation(Inspection, file="An animation")
def inspect_take() -> dict[str, Any]:
    """Where the sign lies in a take, its dominant hand, warnings, and the signs that it is alike."""
    with _uploaded_take() as take:
        return asdict(inspect(take, context().translator))


@blueprint.post("/preview")
@Operation((MEDIA_TYPE,), query=Handed, file="An animation")
def preview(query: Handed) -> Response:
    """A take as the figure would sign it."""
    with _uploaded_take() as take:
        return _on_figure(take, query.hand or dominant_hand(take))


@blueprint.get("/take/<take_id>")
@Operation((MEDIA_TYPE,), query=View, statuses=CONDITIONAL)
def fetch(take_id: str, query: View) -> Response:
    """A take that is in use or is the caller's. Key holders also get past ones, and admins waiting ones."""
    takes = context().store.takes
    if not (found := takes.find(with_ids([take_id]))) or not _may_see(found[0]):
        raise MissingError(NO_SUCH_TAKE)
    animation = takes.animation(take_id)
    return _on_figure(animation, found[0].offer.hand) if query.figure else animation_reply(animation.pack())


@blueprint.delete("/take/<take_id>")
@Operation(replies.Erased)
def erase(take_id: str) -> replies.Erased:
    """Erases a take, for its contributor or an admin."""
    allowed = with_ids([take_id]) if _is_admin() else with_ids([take_id]) & _callers()
    if not (erased := context().store.takes.erase(allowed)):
        raise MissingError(NO_SUCH_TAKE)
    return {"erased": erased}


@blueprint.get("/queue")
@Operation(replies.Takes, needs="admin")
def queue() -> dict[str, Any]:
    """The takes that wait for review."""
    return listing.takes(context().store.takes.waiting())


@blueprint.post("/queue/<take_id>")
@Operation(replies.StoredTake, needs="admin")
def approve(take_id: str) -> dict[str, Any]:
    """Publishes a waiting take."""
    return listing.take(context().store.takes.approve(take_id, require_admin()))


@blueprint.delete("/queue/<take_id>")
@Operation(replies.Rejected, needs="admin")
def reject(take_id: str) -> replies.Rejected:
    """Rejects a waiting take."""
    context().store.takes.reject(take_id)
    return {"id": take_id, "status": "rejected"}


@blueprint.get("/recordings")
@Operation(replies.Takes, query=Whose)
def recordings(query: Whose) -> dict[str, Any]:
    """The takes saved with the caller's key or `Signloom-Receipt`, or for an admin a named signer's."""
    return listing.takes(context().store.takes.find(_asked_for(query.signer)))


@blueprint.delete("/recordings")
@Operation(replies.Erased, query=Whose)
def erase_recordings(query: Whose) -> replies.Erased:
    """Erases those takes."""
    return {"erased": context().store.takes.erase(_asked_for(query.signer))}


@contextmanager
def _uploaded_take() -> Iterator[Animation]:
    with uploaded(MAX_TAKE_BYTES) as file, context().capacity.quick.turn():
        yield checked_take(file.read())


def _on_figure(take: Animation, hand: Hand) -> Response:
    if (animation := Signer.preview(take, hand == "left")) is None:
        raise InputError("No hands are seen in this take, so the figure cannot sign it.")
    return animation_reply(animation.pack())


def _is_admin() -> bool:
    return (key := caller_key()) is not None and key.role == "admin"


def _callers() -> Condition:
    key = caller_key()
    return saved_by(receipt=caller_receipt(), key_id=key.id if key else None)


def _asked_for(signer: str) -> Condition:
    if signer:
        require_admin()
        return saved_by(signer=signer)
    return _callers()


def _may_see(take: TakeDetails) -> bool:
    """A visitor sees what is in use. A key holder sees the history too, and an admin the queue."""
    in_use = take.id in context().glossary.now().signs.get(take.offer.name, UNCHANGED).take_ids
    if in_use or _is_admin() or (caller_key() and take.status != "waiting"):
        return True
    return bool(context().store.takes.find(with_ids([take.id]) & _callers()))
