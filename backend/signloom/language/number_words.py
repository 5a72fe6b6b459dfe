"""Numbers written in words: "two hundred and five" is 205, "twenty-first" is 21st."""

from collections.abc import Sequence
from functools import cache

from signloom.language.tables import rows

HUNDRED = 100


@cache
def _values(column: str) -> dict[str, int]:
    return {row[column]: int(row["value"]) for row in rows("number-words", "value", "cardinal", "ordinal")}


def is_number_word(word: str) -> bool:
    return word in _values("cardinal") or word in _values("ordinal")


def read_number(words: Sequence[str]) -> tuple[str, int]:
    """The number that lower-case `words` start with, in digits, and how many words it takes (0 for none)."""
    total, group, room, used = 0, 0, 10**12, 0  # `room` bounds what may still be added to the group
    for place, word in enumerate(words):
        if word == "and" and used == place > 0 and room >= HUNDRED:
            continue
        value = _values("cardinal").get(word, _values("ordinal").get(word))
        if value is None or (used and (value == 0 or (word == "second" and len(words) > place + 1))):
            break
        if value < HUNDRED and value < room:
            group, room = group + value, 10 if value >= 20 else 0
        elif value == HUNDRED and group < HUNDRED and (group or not used):
            group, room = (group or 1) * HUNDRED, HUNDRED
        elif value > HUNDRED and (not used or (group and (not total or total > value * 999))):
            total, group, room = total + (group or 1) * value, 0, value
        else:
            break
        used = place + 1
        if word in _values("ordinal"):
            return ordinal(total + group), used
    return str(total + group), used


def ordinal(value: int) -> str:
    ending = "th" if value % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")
    return f"{value}{ending}"
