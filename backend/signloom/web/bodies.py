"""Reading requests: JSON, text and files."""

import errno
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TypeVar

from flask import request
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import RequestEntityTooLarge, UnsupportedMediaType

from signloom.core.errors import InputError, TooLargeError, UnavailableError
from signloom.core.limits import MAX_TEXT_BYTES
from signloom.core.unpack import first_problem

Shape = TypeVar("Shape", bound=BaseModel)
IN_MEMORY_BYTES = 8 * 2**20
NOT_TEXT = 'Send {"text": ...} as application/json, or the text itself as text/plain.'


def query(shape: type[Shape]) -> Shape:
    with explained():
        return shape.model_validate({name: value for name, value in request.args.items() if value})


def json_body(shape: type[Shape]) -> Shape:
    with _limited(MAX_TEXT_BYTES), explained():
        return shape.model_validate_json(request.get_data().decode("utf-8-sig"))


def text_body(shape: type[Shape]) -> Shape:
    """JSON with a `text`, or plain text."""
    if request.is_json:
        return json_body(shape)
    if request.mimetype not in ("text/plain", ""):
        raise UnsupportedMediaType(NOT_TEXT)
    with _limited(MAX_TEXT_BYTES), explained():
        return shape(text=request.get_data().decode(request.mimetype_params.get("charset", "utf-8-sig")))


@contextmanager
def uploaded(limit: int) -> Iterator[IO[bytes]]:
    """The raw body or the multipart field `file`, in a nameless file that goes when the request ends."""
    with tempfile.SpooledTemporaryFile(IN_MEMORY_BYTES) as spool:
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


@contextmanager
def _limited(size: int) -> Iterator[None]:
    # Werkzeug cuts a chunked body off at the limit without a word, unless asked for more.
    request.max_content_length = size
    try:
        yield
        request.stream.read(1)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        raise UnavailableError("The server's disk is full, so it cannot take this upload.") from error
    except RequestEntityTooLarge as error:
        raise TooLargeError(f"The request is larger than the limit of {size // 2**20} MiB.") from error


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise InputError(f"The request is not valid: {first_problem(error)}.") from error
    except (UnicodeError, LookupError) as error:
        raise InputError("The text is not UTF-8, or not in the charset that the request names.") from error
