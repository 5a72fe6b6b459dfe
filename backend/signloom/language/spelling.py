"""Fingerspelled words as gloss tokens."""

import re
import textwrap

from signloom.core.gloss import SPELLED_PREFIX, Token
from signloom.core.limits import MAX_NAME_LENGTH


def spelled(text: str) -> list[Token]:
    """One token for ASCII `text`, or several if it is longer than a gloss may be."""
    letters = " ".join(re.findall("[A-Z0-9]+", text.upper().replace("'", "")))
    lines = textwrap.wrap(letters, MAX_NAME_LENGTH - len(SPELLED_PREFIX))
    return [Token(SPELLED_PREFIX + line.replace(" ", "-"), "spelled") for line in lines]
