"""Reading requests: queries, JSON, text and files."""

import codecs
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import IO, Any, TypeVar

from flask import request
from pydantic import TypeAdapter, ValidationError
from werkzeug.exceptions import RequestEntityTooLarge, UnsupportedMediaType

from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_TEXT_BYTES, MAX_UPLOAD_BYTES
from signloom.core.unpack import first_problem
from signloom.web.context import context

Shape = TypeVar("Shape")
Fields = dict[str, Any]

IN_MEMORY_BYTES = 2**19
SLOW_CHARSETS = ("punycode", "idna")  # Python knows them, and takes minutes over a large body
NOT_TEXT = 'Send {"text": ...} as application/json, or the text itself as text/plain.'

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def shaped(shape: type[Shape], fields: Fields) -> Shape:
    with _explained():
        return _adapter(shape).validate_python(fields)


def query_fields() -> Fields:
    return {name: value for name, value in request.args.items() if value}


def json_fields(text: str | None = None) -> Fields:
    """Of `text`, or else of the body."""
    with _explained():
        return _adapter(Fields).validate_json(decoded(_small_body()) if text is None else text)


def text_fields() -> Fields:
    """JSON with a `text`, or plain text."""
    if request.is_json:
        return json_fields()
    if request.mimetype not in ("text/plain", ""):
        raise UnsupportedMediaType(NOT_TEXT)
    return {"text": decoded(_small_body(), request.mimetype_params.get("charset", "utf-8-sig"))}


def decoded(data: bytes, charset: str = "utf-8-sig") -> str:
    try:
        if codecs.lookup(charset).name in SLOW_CHARSETS:
            raise LookupError(charset)
        return data.decode(charset)
    except (ValueError, LookupError) as error:
        raise InputError("The text is not UTF-8, or not in the charset that the request names.") from error


@contextmanager
def uploaded(limit: int = MAX_UPLOAD_BYTES) -> Iterator[IO[bytes]]:
    """The raw body or the multipart field `file`, in a nameless file that goes when the request ends."""
    with context().capacity.uploads.turn(), tempfile.SpooledTemporaryFile(IN_MEMORY_BYTES) as spool:
        file: IO[bytes] = spool
        with _limited(limit):
            if request.mimetype != "multipart/form-data":
                shutil.copyfileobj(request.stream, spool)
            elif "file" in request.files:
                file = request.files["file"].stream
            else:
                raise InputError("The form has no file in a field called file.")
        file.seek(0)
        yield file


def refuse_nulls() -> None:
    """PostgreSQL cannot even look for one."""
    if "\0" in request.path or b"%00" in request.query_string:
        raise InputError("An address may hold no null character.")


def _small_body() -> bytes:
    with _limited(MAX_TEXT_BYTES):
        return request.get_data()


@contextmanager
def _limited(size: int) -> Iterator[None]:
    # Werkzeug cuts a chunked body off at the limit without a word, unless asked for more.
    request.max_content_length = size
    try:
        yield
        if request.content_length is None:
            request.stream.read(1)
    except RequestEntityTooLarge as error:
        form = ", or its form has too many fields" * (request.mimetype == "multipart/form-data")
        raise TooLargeError(f"The request is larger than the limit of {size // 2**20} MiB{form}.") from error


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise InputError(f"The request is not valid: {first_problem(error)}.") from error
