"""Errors whose message is written for the user."""

from collections.abc import Iterator
from contextlib import contextmanager


class SignloomError(Exception):
    """Something the user can put right. The message names the cause."""


class InputError(SignloomError):
    """The text, video or animation cannot be used."""


class TooLargeError(InputError):
    """The input is past a stated limit."""


class UnavailableError(SignloomError):
    """The request is sound, but there is no room for it now."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SignloomError(
            f'This needs {error.name}. In the Signloom folder, run: pip install ".[{extra}]" '
            f"(or, if you use ./run: uv sync --inexact --extra {extra})"
        ) from error
