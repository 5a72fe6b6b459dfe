"""Keys, and what browsers may do with our pages and routes."""

import hmac
from urllib.parse import urlsplit

from flask import Response, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Forbidden, Unauthorized

from signloom.glossary.keys import Key, digest
from signloom.web.context import context

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def caller_key() -> Key | None:
    """None for a visitor. A wrong key is refused, so that its owner does not think a sign is published."""
    if "Authorization" not in request.headers:
        return None
    scheme, _, secret = request.headers["Authorization"].partition(" ")
    if scheme.lower() != "bearer":
        return None  # a proxy in front may use Basic for its own sign-in
    first = context().settings.admin_key
    if first and hmac.compare_digest(digest(secret.strip()), digest(first)):
        return Key(None, "admin", "SIGNLOOM_ADMIN_KEY")
    if key := context().store.keys.find(secret.strip()):
        return key
    raise _unauthorised("That key is not valid on this server. Ask the admin for a new sign-in link.")


def require_key() -> Key:
    if key := caller_key():
        return key
    raise _unauthorised("This needs a key, sent as Authorization: Bearer KEY.")


def refuse_other_sites() -> None:
    """Browsers let any site post a form or open a WebSocket here, but they name it in Origin."""
    if request.origin and urlsplit(request.origin).netloc != request.host:
        raise Forbidden(
            "Pages of another site may not call this server. A proxy must pass on the Host header."
        )


def add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def _unauthorised(message: str) -> Unauthorized:
    return Unauthorized(message, www_authenticate=WWWAuthenticate("Bearer"))
