"""Keys, and what browsers may do with our pages and routes."""

import hmac
import re

from flask import Response, g, has_request_context, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import BadRequest, Forbidden, Unauthorized

from signloom.glossary.keys import Key, digest
from signloom.web.context import context

# A browser's WebSocket can send no header but its subprotocols: this one, and the key in hexadecimal.
PROTOCOL, KEY_PROTOCOL = "signloom", re.compile(r"\bkey\.((?:[0-9a-f]{2})+)")
RECEIPT_HEADER, SHORTEST_RECEIPT = "Signloom-Receipt", 20
OPEN_ROUTES = ("/api/health", "/api/docs", "/api/openapi.json")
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
    if "key" not in g:
        g.key = None if (secret := _secret()) is None else _key_of(secret)
    return g.key


def holds_key() -> bool:
    return has_request_context() and caller_key() is not None


def require_key() -> Key:
    if key := caller_key():
        return key
    raise _unauthorised("This needs a key. Sign in on the Glossary page, or send Authorization: Bearer KEY.")


def require_admin() -> Key:
    if (key := require_key()).role != "admin":
        raise Forbidden("This needs an admin key.")
    return key


def caller_receipt() -> str:
    """The secret under which someone saves takes, and with which they can erase them. It may be empty."""
    receipt = request.headers.get(RECEIPT_HEADER, "").strip()
    if 0 < len(receipt) < SHORTEST_RECEIPT:
        raise BadRequest(f"{RECEIPT_HEADER} must be a random text of {SHORTEST_RECEIPT} characters or more.")
    return receipt


def refuse_strangers() -> None:
    """The pages hold no one's data and must load for anyone to sign in, so only the API is closed."""
    if request.path.startswith(("/api/", "/metrics")) and not request.path.startswith(OPEN_ROUTES):
        (require_key if context().settings.require_key else caller_key)()


def refuse_other_sites() -> None:
    """Browsers let any site post a form or open a WebSocket here, but they name it in Origin."""
    if request.origin and request.origin.partition("://")[2] != request.host:
        raise Forbidden(
            "Pages of another site may not call this server. A proxy must pass on the Host header."
        )


def add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    if request.path.startswith("/api/"):
        response.vary.add("Authorization")  # a key holder sees name signs
    return response


def _secret() -> str | None:
    if offered := KEY_PROTOCOL.search(request.headers.get("Sec-WebSocket-Protocol", "")):
        return bytes.fromhex(offered[1]).decode(errors="replace")
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None  # a proxy may use Basic for its own sign-in


def _key_of(secret: str) -> Key:
    first = context().settings.admin_key
    if first and hmac.compare_digest(digest(secret), digest(first)):
        return Key(None, "admin", "admin")
    if key := context().store.keys.find(secret):
        return key
    raise _unauthorised("That key is not valid on this server. Ask the admin for a new sign-in link.")


def _unauthorised(message: str) -> Unauthorized:
    return Unauthorized(message, www_authenticate=WWWAuthenticate("Bearer"))
