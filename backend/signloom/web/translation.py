"""The routes that translate."""

import io
from typing import Annotated, Any

from flask import Blueprint, Response
from pydantic import BaseModel, Field

from signloom.core.animation import MEDIA_TYPE
from signloom.core.gloss import Face
from signloom.core.limits import MAX_UPLOAD_BYTES
from signloom.core.reading import Mode, passage_json
from signloom.media.audio import with_sound
from signloom.signing.export import Format, export
from signloom.web.bodies import json_body, query, uploaded
from signloom.web.context import context
from signloom.web.passages import written, written_or_spoken

MEDIA_TYPES = {
    "msgpack": MEDIA_TYPE,
    "mp4": "video/mp4",
    "gif": "image/gif",
    "pose": "application/octet-stream",
}

blueprint = Blueprint("translation", __name__, url_prefix="/api")


class Glosses(BaseModel):
    gloss: Annotated[list[str], Field(min_length=1)]
    face: list[Face] | None = None


class Output(BaseModel):
    format: Format = "msgpack"


class Way(BaseModel):
    mode: Mode = "sentence"


@blueprint.post("/gloss")
def gloss() -> dict[str, Any]:
    return context().translator.describe(written().glossing())


@blueprint.post("/e2a")
def english_to_asl() -> Response:
    output, file = query(Output).format, io.BytesIO()
    with written_or_spoken() as (passage, sound):
        glossing = passage.glossing(sound)
        export(context().translator.sign(glossing, passage.style), output, file)
        if not passage.spell and passage.gloss is None:  # spelling that was asked for shows no lack of a sign
            context().glossary.count_spelled(glossing.tokens)
        if sound and output == "mp4":
            file = with_sound(file, sound)
    response = Response(file.getvalue(), mimetype=MEDIA_TYPES[output])
    if output != "msgpack":
        response.headers.set("Content-Disposition", "attachment", filename=f"signloom.{output}")
    return response


@blueprint.post("/mark")
def mark() -> Response:
    with uploaded(MAX_UPLOAD_BYTES) as file:
        return Response(context().translator.mark(file).pack(), mimetype=MEDIA_TYPE)


@blueprint.post("/a2e")
def asl_to_english() -> dict[str, Any]:
    mode, translator = query(Way).mode, context().translator
    with uploaded(MAX_UPLOAD_BYTES) as file:
        return passage_json(list(translator.read(translator.open(file), mode)))


@blueprint.post("/english")
def english() -> dict[str, str]:
    body = json_body(Glosses)
    return {"text": context().translator.english(body.gloss, body.face or ())}
