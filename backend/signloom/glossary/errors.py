"""Refusals that have an HTTP status of their own."""

from signloom.core.errors import InputError


class MissingError(InputError):
    """There is no such sign, take, version or key."""


class ForbiddenError(InputError):
    """The key's role does not allow it."""
