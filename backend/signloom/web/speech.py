"""The routes of speech in."""

from flask import Blueprint, Response, jsonify

from signloom.language.speech.listener import Readiness
from signloom.web import replies
from signloom.web.bodies import uploaded
from signloom.web.context import context
from signloom.web.operations import Operation

blueprint = Blueprint("speech", __name__, url_prefix="/api")


@blueprint.post("/transcribe")
@Operation(replies.Text, file="English speech")
def transcribe() -> replies.Text:
    """The English in a sound. Silence gives an empty text."""
    with uploaded() as file, context().capacity.passages.turn():
        return {"text": context().translator.listener.hear(file)}


@blueprint.get("/speech")
@Operation(Readiness)
def readiness() -> Response:
    """Whether the speech model is loaded, and how many of its bytes are downloaded."""
    return jsonify(context().translator.listener.readiness)


@blueprint.post("/speech")
@Operation(Readiness)
def prepare() -> Response:
    """Loads the speech model, which is downloaded first if need be."""
    context().translator.listener.prepare()
    return readiness()
