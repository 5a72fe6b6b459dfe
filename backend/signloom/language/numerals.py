"""Written numbers as gloss tokens, in the form that their context needs."""

import re

from signloom.core.gloss import NumberForm, Token
from signloom.core.limits import MAX_NAME_LENGTH
from signloom.language.plan import WordClass
from signloom.language.words import DATE, DIGIT_GROUPS, PHONE

BY_CLASS: dict[WordClass, NumberForm] = {"digits": "digits", "year": "year", "clock": "time"}
LONGEST_CARDINAL = 9  # digits


def number_tokens(written: str, word_class: WordClass) -> list[Token]:
    if re.fullmatch(DATE, written):  # in the order typed, since 1/2/2024 may be January or February
        return [
            _token(part.lstrip("0") or "0", "year" if len(part) == 4 else "cardinal")
            for part in re.split(r"\D", written)
        ]
    if re.fullmatch(f"{PHONE}|{DIGIT_GROUPS}", written) or len(written) > MAX_NAME_LENGTH:
        return [_token(digit, "digits") for digit in written if digit.isdigit()]
    gloss = re.sub(r"(?<!\d)\.", "0.", written.replace(",", "").upper())
    return [_token(gloss, _form(gloss, word_class if "," not in written else "number"))]


def _form(gloss: str, word_class: WordClass) -> NumberForm:
    if gloss.startswith("$"):
        return "money"
    if ":" in gloss:
        return "time"
    if gloss[-1].isalpha():
        return "ordinal"
    if not gloss.isdigit():
        return "cardinal"
    if len(gloss) > LONGEST_CARDINAL or (gloss[0] == "0" and len(gloss) > 1):
        return "digits"
    form = BY_CLASS.get(word_class, "cardinal")
    impossible = (form == "time" and not 1 <= int(gloss) <= 12) or (form == "year" and len(gloss) != 4)
    return "cardinal" if impossible else form


def _token(gloss: str, form: NumberForm) -> Token:
    return Token(gloss, "number", form=form)
