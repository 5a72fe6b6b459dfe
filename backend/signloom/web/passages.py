"""A request for signing: English as text or as sound, and how to sign it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from flask import request
from pydantic import BaseModel, ConfigDict, TypeAdapter
from werkzeug.exceptions import UnsupportedMediaType

from signloom.core.errors import TooLargeError
from signloom.core.gloss import Glossing
from signloom.core.limits import MAX_TEXT_BYTES, MAX_UPLOAD_BYTES
from signloom.signing.style import Style
from signloom.web.bodies import NOT_TEXT, explained, text_body, uploaded
from signloom.web.context import context

FIELDS = TypeAdapter(dict[str, Any])
HEAD_BYTES = 1024  # every sound format has a zero byte this early, and no text has


class Text(BaseModel):
    model_config = ConfigDict(extra="allow")
    text: str


class Passage(BaseModel):
    text: str | None = None  # else it is heard in the sound
    gloss: str | None = None
    spell: bool = False
    style: Style

    def glossing(self, sound: IO[bytes] | None = None) -> Glossing:
        translator = context().translator
        text = translator.hear(sound) if sound and self.text is None else self.text
        return translator.gloss(text or "", spell=self.spell, edited=self.gloss)


def written() -> Passage:
    return _passage(text_body(Text).model_dump())


@contextmanager
def written_or_spoken() -> Iterator[tuple[Passage, IO[bytes] | None]]:
    if request.is_json or request.mimetype == "text/plain":
        yield written(), None
        return
    with uploaded(MAX_UPLOAD_BYTES) as file:
        if request.files:
            with explained():
                fields = FIELDS.validate_json(request.form.get("json", "{}"))
            yield _passage(fields), file
        elif b"\0" in file.read(HEAD_BYTES) or request.mimetype.startswith(("audio/", "video/")):
            yield _passage({}), file
        else:
            yield _passage({"text": _untyped_text(file)}), None


def _untyped_text(file: IO[bytes]) -> str:
    if request.mimetype:
        raise UnsupportedMediaType(f"The body is not a sound. {NOT_TEXT}")
    file.seek(0)
    if len(content := file.read(MAX_TEXT_BYTES + 1)) > MAX_TEXT_BYTES:
        raise TooLargeError(f"The text is larger than the limit of {MAX_TEXT_BYTES // 2**20} MiB.")
    with explained():
        return content.decode("utf-8-sig")


def _passage(fields: dict[str, Any]) -> Passage:
    """A body that has no room for options gives them in the query. The style lies beside the text."""
    options = {name: value for name, value in request.args.items() if value and name != "text"} | fields
    with explained():
        return Passage.model_validate(options | {"style": options})
