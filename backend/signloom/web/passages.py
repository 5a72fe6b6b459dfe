"""A request for signing: English as text or as sound, and how to sign it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import IO

from flask import request
from werkzeug.exceptions import UnsupportedMediaType

from signloom.core.errors import TooLargeError
from signloom.core.gloss import Glossing
from signloom.core.limits import MAX_TEXT_BYTES, MAX_TEXT_LENGTH
from signloom.signing.style import Style
from signloom.web import bodies
from signloom.web.context import context

HEAD_BYTES = 1024  # every sound format has a zero byte this early, and no text has
QUICK_LENGTH, QUICK_LETTERS = 1000, 200  # characters to sign or to spell; more make a long passage


@dataclass(frozen=True, kw_only=True)
class Passage(Style):
    """English, and how to sign it. `gloss` is its gloss as someone has edited it."""

    text: str
    gloss: str | None = None
    spell: bool = False

    def glossing(self) -> Glossing:
        return context().translator.gloss(self.text, spell=self.spell, edited=self.gloss)

    def turn(self) -> AbstractContextManager[None]:
        length = max(len(self.text), len(self.gloss or ""))
        quick = QUICK_LETTERS if self.spell else QUICK_LENGTH
        return context().capacity.text_turn(is_long=quick < length <= MAX_TEXT_LENGTH)  # a refusal is quick


def written() -> Passage:
    return _passage(bodies.text_fields())


@contextmanager
def written_or_spoken() -> Iterator[tuple[Passage, IO[bytes] | None]]:
    """A sound is heard, unless a `text` comes with it."""
    if request.is_json or request.mimetype == "text/plain":
        yield written(), None
        return
    with bodies.uploaded() as file:
        if (
            request.files
            or request.mimetype.startswith(("audio/", "video/"))
            or b"\0" in file.read(HEAD_BYTES)
        ):
            fields = bodies.json_fields(request.form.get("json", "{}"))
            if fields.get("text") is None:
                _passage(fields | {"text": ""})  # a bad option is refused before the work
                with context().capacity.passages.turn():
                    fields["text"] = context().translator.hear(file)
            yield _passage(fields), file
        else:
            yield _passage({"text": _untyped_text(file)}), None


def _untyped_text(file: IO[bytes]) -> str:
    if request.mimetype:
        raise UnsupportedMediaType(f"The body is not a sound. {bodies.NOT_TEXT}")
    file.seek(0)
    if len(content := file.read(MAX_TEXT_BYTES + 1)) > MAX_TEXT_BYTES:
        raise TooLargeError(f"The text is larger than the limit of {MAX_TEXT_BYTES // 2**20} MiB.")
    return bodies.decoded(content)


def _passage(fields: bodies.Fields) -> Passage:
    """A body that has no room for options gives them in the query."""
    options = {name: value for name, value in bodies.query_fields().items() if name != "text"}
    return bodies.shaped(Passage, options | fields)
