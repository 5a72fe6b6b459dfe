"""The routes that translate."""

import io
from typing import Annotated, Any

from flask import Blueprint, Response
from pydantic import BaseModel, Field

from signloom.core.animation import MEDIA_TYPE
from signloom.core.gloss import Face
from signloom.core.limits import MAX_GLOSSES
from signloom.core.reading import Mode, passage_json
from signloom.media.audio import with_sound
from signloom.signing.export import Format, export
from signloom.web import replies
from signloom.web.bodies import uploaded
from signloom.web.context import context
from signloom.web.operations import Operation
from signloom.web.passages import Passage, written, written_or_spoken

MEDIA_TYPES = {
    "msgpack": MEDIA_TYPE,
    "mp4": "video/mp4",
    "gif": "image/gif",
    "pose": "application/octet-stream",
}
QUICK_GLOSSES = 50  # more make a long passage

blueprint = Blueprint("translation", __name__, url_prefix="/api")


class Glosses(BaseModel):
    gloss: Annotated[list[str], Field(min_length=1, examples=[["YOU", "LIKE", "COFFEE"]])]
    face: list[Face] | None = None


class Output(BaseModel):
    format: Format = "msgpack"


class Way(BaseModel):
    mode: Mode = "sentence"


@blueprint.post("/gloss")
@Operation(replies.Glossing, text=Passage)
def gloss() -> dict[str, Any]:
    """English to gloss."""
    with (passage := written()).turn():
        return context().translator.describe(passage.glossing())


@blueprint.post("/e2a")
@Operation(tuple(MEDIA_TYPES.values()), query=Output, text=Passage, file="English speech")
def english_to_asl(query: Output) -> Response:
    """English, written or spoken, to signing."""
    shared, file = context(), io.BytesIO()
    with (
        written_or_spoken() as (passage, sound),
        shared.capacity.video_turn() if query.format in ("mp4", "gif") else passage.turn() as check,
    ):
        glossing = passage.glossing()
        export(shared.translator.sign(glossing, passage), query.format, file, check)
        if not passage.spell and passage.gloss is None:  # spelling that was asked for shows no lack of a sign
            shared.glossary.count_spelled(glossing.tokens)
        if sound and query.format == "mp4":
            file = with_sound(file, sound)
    response = Response(file.getvalue(), mimetype=MEDIA_TYPES[query.format])
    if query.format != "msgpack":
        response.headers.set("Content-Disposition", "attachment", filename=f"signloom.{query.format}")
    return response


@blueprint.post("/mark")
@Operation((MEDIA_TYPE,), file="A video")
def mark() -> Response:
    """The hands, body and face in a video, as an animation."""
    with uploaded() as file, context().capacity.video_turn() as check:
        return Response(context().translator.mark(file, check).pack(), mimetype=MEDIA_TYPE)


@blueprint.post("/a2e")
@Operation(replies.Readings, query=Way, file="A video or an animation")
def asl_to_english(query: Way) -> dict[str, Any]:
    """ASL to English. In word mode the clip is one sign."""
    translator = context().translator
    with uploaded() as file, context().capacity.video_turn() as check:
        return passage_json(list(translator.read(translator.open(file, check), query.mode)))


@blueprint.post("/english")
@Operation(replies.Text, body=Glosses)
def english(body: Glosses) -> replies.Text:
    """Gloss to English. Glosses outside the glossary are accepted."""
    with context().capacity.text_turn(is_long=QUICK_GLOSSES < len(body.gloss) <= MAX_GLOSSES):
        return {"text": context().translator.english(body.gloss, body.face or ())}
