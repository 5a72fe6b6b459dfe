"""Refusals that a caller tells apart, as by their HTTP status."""

from signloom.core.errors import InputError, SignloomError


class MissingError(InputError):
    """There is no such sign, take, version or key."""


class ForbiddenError(InputError):
    """The key's role does not allow it."""


class NewerStoreError(SignloomError):
    """The store has a schema that this version does not know."""
