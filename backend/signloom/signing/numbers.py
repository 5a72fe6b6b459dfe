"""Numbers, put together from the forms in `glossary/numbers.tsv`."""

import re
from dataclasses import replace
from functools import cache

from signloom.core.gloss import NumberForm
from signloom.signing.constructed import constructed, descriptions
from signloom.signing.motion import Motion
from signloom.signing.notation import construct

_WHOLE = r"[0-9]+(?:,[0-9]{3})*"
NUMBER = re.compile(
    rf"""(?P<minus>-)?(?:
        (?P<hour>[0-9]{{1,2}}):(?P<minutes>[0-9]{{2}})
      | (?P<above>[0-9]+)/(?P<below>[0-9]+)
      | (?P<rank>{_WHOLE})(?P<ending>ST|ND|RD|TH)
      | (?P<dollar>\$)?(?=\.?[0-9])(?P<whole>{_WHOLE})?(?:\.(?P<decimals>[0-9]+))?
    )""",
    re.VERBOSE,
)
LONGEST_CARDINAL = 9  # digits; anything past the millions goes digit by digit
SLIDE = 6.0  # cm outwards between the groups of a number, and between like digits
FRACTION_DROP = 13.0


@cache
def _form(name: str, digits: str = "") -> Motion:
    """The row `name`, with the handshapes of `digits` in place of its {0} and {1}."""
    row = descriptions("numbers")[name]
    return construct(replace(row, strong=row.strong.format(*digits)))


def digit(numeral: str) -> Motion:
    """As it is made in a string of digits or letters, palm forward."""
    return _form("0" if numeral == "0" else "digit", numeral)


def number(term: str, form: NumberForm | None = None) -> list[Motion] | None:
    """The signs that make up `term`, or None if it is not a number."""
    if not (parts := NUMBER.fullmatch(term)):
        return None
    signs = [_form("minus")] if parts["minus"] else []
    if parts["hour"]:
        return signs + _time(parts["hour"], parts["minutes"])
    if parts["above"]:
        below = [sign.moved(up=-FRACTION_DROP) for sign in _cardinal(parts["below"])]
        return signs + _cardinal(parts["above"]) + below
    if parts["rank"]:
        return signs + _ordinal(parts["rank"].replace(",", ""), parts["ending"])
    whole, decimals = (parts["whole"] or "").replace(",", ""), parts["decimals"] or ""
    if parts["dollar"] or form == "money":
        return signs + _money(whole, decimals)
    if decimals:
        return signs + _decimal(whole, decimals)
    if form == "time":
        return signs + _time(whole, "00")
    return signs + (_digits if form == "digits" else _year if form == "year" else _cardinal)(whole)


def _digits(digits: str) -> list[Motion]:
    signs, slid = [], False
    for before, numeral in zip(" " + digits, digits, strict=False):
        slid = numeral == before and not slid
        signs.append(digit(numeral).moved(out=SLIDE) if slid else digit(numeral))
    return signs


def _cardinal(digits: str) -> list[Motion]:
    if len(digits) > LONGEST_CARDINAL or digits.startswith("0"):
        return _digits(digits)
    signs, left = [], int(digits)
    for size, name in ((10**6, "million"), (1000, "thousand")):
        count, left = divmod(left, size)
        if count:
            signs += [*_cardinal(str(count)), _form(name)]
    hundreds, left = divmod(left, 100)
    if hundreds:
        signs.append(_form("hundred", str(hundreds)))
    return [*signs, _below_hundred(str(left))] if left else signs


def _below_hundred(digits: str) -> Motion:
    if digits in descriptions("numbers"):
        return _form(digits, digits)
    if digits[0] == digits[1]:
        return _form("double", digits)
    if min(digits) >= "6":
        return _form("rocking-up" if digits[0] < digits[1] else "rocking-down", digits)
    return _form("pair", digits)


def _decimal(whole: str, decimals: str) -> list[Motion]:
    after = [sign.moved(out=SLIDE) for sign in _digits(decimals)]
    return [*(_cardinal(whole) if whole else []), _form("point"), *after]


def _ordinal(digits: str, ending: str) -> list[Motion]:
    if len(digits) == 1 and digits != "0":
        return [_form("twist", digits)]
    return [*_cardinal(digits), *map(constructed, ending)]


def _money(dollars: str, cents: str) -> list[Motion]:
    if len(cents) > 2:
        return [*_decimal(dollars, cents), _form("dollar")]
    dollars, cents = dollars.lstrip("0"), cents.ljust(2, "0").lstrip("0")
    signs = []
    if dollars or not cents:
        signs = (
            [_form("dollars", dollars)]
            if len(dollars) == 1
            else [*_cardinal(dollars or "0"), _form("dollar")]
        )
    return [*signs, _form("cent"), *_cardinal(cents)] if cents else signs


def _time(hour: str, minutes: str) -> list[Motion]:
    hour = hour.lstrip("0") or "0"
    past = [] if minutes == "00" else [sign.moved(out=SLIDE) for sign in _cardinal(minutes)]
    return [_form("o'clock"), *(_digits(hour) if len(hour) == 1 else _cardinal(hour)), *past]


def _year(digits: str) -> list[Motion]:
    if len(digits) != 4 or digits.endswith("000"):
        return _cardinal(digits)
    if digits[1:3] == "00":
        return _digits(digits)
    if digits.endswith("00"):
        return [*_cardinal(digits[:2]), constructed("C")]
    return [*_cardinal(digits[:2]), *(sign.moved(out=SLIDE) for sign in _cardinal(digits[2:]))]
