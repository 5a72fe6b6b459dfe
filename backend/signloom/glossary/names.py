"""The names under which a sign may be saved."""

import re

from signloom.core.errors import InputError
from signloom.core.gloss import SPELLED_PREFIX, canonical
from signloom.core.limits import MAX_NAME_LENGTH


def sign_name(typed: str) -> str:
    name = canonical(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"A sign's name may have {MAX_NAME_LENGTH} characters.")
    if name.startswith(SPELLED_PREFIX):
        raise InputError(
            f"A name that starts with {SPELLED_PREFIX} means fingerspelling. Save the sign without it."
        )
    if not re.fullmatch(r"\w[\w'&/.-]*(\(\w[\w'-]*\))?", name):
        raise InputError(
            "A sign's name starts with a letter or digit, may hold spaces and - ' & / . and may end "
            "with a meaning in brackets, as in BAT(animal)."
        )
    return name
