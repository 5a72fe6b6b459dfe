"""Every error as a status and a JSON `message`."""

import errno
import logging

from flask import Blueprint, Response, jsonify
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import HTTPException
from wsproto.utilities import RemoteProtocolError

from signloom.core.errors import InputError, SignloomError, TooLargeError, UnavailableError
from signloom.glossary.errors import ForbiddenError, MissingError
from signloom.web.logs import FAILED
from signloom.web.monitoring import route

RETRY_AFTER_S = 5
STATUSES: dict[type[InputError], int] = {ForbiddenError: 403, MissingError: 404, TooLargeError: 413}

blueprint = Blueprint("refusals", __name__)
log = logging.getLogger(__name__)


@blueprint.app_errorhandler(SignloomError)
def refusal(error: SignloomError) -> Response:
    if isinstance(error, InputError):
        return _reply(str(error), STATUSES.get(type(error), 400))
    response = _reply(str(error), 503)
    response.retry_after = RETRY_AFTER_S
    return response


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    response = _reply(error.description, error.code or 500)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response


@blueprint.app_errorhandler(ParseException)
def bad_chunks(_: ParseException) -> Response:
    return _reply("The body's chunks are not valid HTTP.", 400)


@blueprint.app_errorhandler(RemoteProtocolError)
def bad_handshake(_: RemoteProtocolError) -> Response:
    return _reply("The WebSocket handshake is not valid.", 400)


@blueprint.app_errorhandler(Exception)
def failure(error: Exception) -> Response:
    """In place of Flask's own, which logs the path."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return refusal(UnavailableError("The server's disk is full, so it cannot take this request."))
    log.error("Error in %s", route(), exc_info=error)
    return _reply(FAILED, 500)


def _reply(message: str | None, status: int) -> Response:
    response = jsonify(message=message)
    response.status_code = status
    return response
