"""The routes of speech in."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint

from signloom.core.limits import MAX_UPLOAD_BYTES
from signloom.web.bodies import uploaded
from signloom.web.context import context

blueprint = Blueprint("speech", __name__, url_prefix="/api")


@blueprint.post("/transcribe")
def transcribe() -> dict[str, str]:
    with uploaded(MAX_UPLOAD_BYTES) as file:
        return {"text": context().translator.listener.hear(file)}


@blueprint.get("/speech")
def readiness() -> dict[str, Any]:
    return asdict(context().translator.listener.readiness)


@blueprint.post("/speech")
def prepare() -> dict[str, Any]:
    context().translator.listener.prepare()
    return readiness()
