"""The limit on requests from one client."""

from ipaddress import IPv6Address

from flask import request
from throttled import MemoryStore, Throttled, per_min
from werkzeug.exceptions import TooManyRequests

REMEMBERED = 10_000  # addresses


class RateLimit:
    """A bucket for each address holds a minute's requests, and fills evenly. Each worker has its own."""

    def __init__(self, per_minute: int) -> None:
        store = MemoryStore(options={"MAX_SIZE": REMEMBERED})
        self._buckets = Throttled(using="token_bucket", quota=per_min(per_minute), store=store)

    def count(self) -> None:
        if not request.path.startswith("/api/") or request.path == "/api/health":
            return
        if (result := self._buckets.limit(_client(request.remote_addr or "unknown"))).limited:
            limit, wait = result.state.limit, round(result.state.retry_after)
            raise TooManyRequests(
                f"This address is past the limit of {limit:,} requests a minute. Try again in {wait} s.",
                retry_after=wait,
            )


def _client(address: str) -> str:
    """One IPv6 subscriber has every address that shares the first 64 bits."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
