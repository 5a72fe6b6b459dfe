"""The limit on requests from one client."""

import math
import time
from ipaddress import IPv6Address

from flask import request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests


class RateLimit:
    """Each worker counts for itself, and forgets an address after a minute."""

    def __init__(self, per_minute: int) -> None:
        self._rate, self._limiter = (
            RateLimitItemPerMinute(per_minute),
            FixedWindowRateLimiter(MemoryStorage()),
        )

    def count(self) -> None:
        if not request.path.startswith("/api/") or request.path == "/api/health":
            return
        if not self._limiter.hit(self._rate, client := _client(request.remote_addr or "")):
            wait = max(
                math.ceil(self._limiter.get_window_stats(self._rate, client).reset_time - time.time()), 1
            )
            raise TooManyRequests(
                f"This address is past the limit of {self._rate.amount:,} requests a minute. "
                f"Try again in {wait} s.",
                retry_after=wait,
            )


def _client(address: str) -> str:
    """One IPv6 subscriber has every address that shares the first 64 bits."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
