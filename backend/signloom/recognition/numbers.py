"""Joining the signs of one number: 200 and 45 are 245."""

import math
from collections.abc import Sequence
from itertools import groupby

from signloom.core.reading import Candidate, ReadSign

MULTIPLIERS = {"HUNDRED": 100, "THOUSAND": 1000, "MILLION": 10**6}


def with_whole_numbers(signs: Sequence[ReadSign]) -> list[ReadSign]:
    joined = []
    for numeric, group in groupby(signs, lambda sign: sign.kind == "number" or sign.gloss in MULTIPLIERS):
        run = list(group)
        if numeric and len(run) > 1 and (number := whole_number([sign.gloss for sign in run])):
            confidence, sure = math.prod(sign.confidence for sign in run), all(sign.sure for sign in run)
            candidates = (Candidate(number, confidence := round(confidence, 4)),)
            run = [ReadSign(number, run[0].start, run[-1].end, confidence, sure, candidates, "number")]
        joined += run
    return joined


def whole_number(terms: Sequence[str]) -> str | None:
    """None if the terms are not one number: a string of digits, a year, or a count in falling groups."""
    if all(len(term) == 1 for term in terms):
        return "".join(terms)
    if terms[0] in ("19", "20") and len("".join(terms[1:])) == 2:
        return "".join(terms)
    total, group, room, last = 0, 0, 1000, math.inf  # `room` is what the group's next part must stay under
    for term in terms:
        if term == "HUNDRED" and 0 < group < 10:
            group, room = 100 * group, 100
        elif term != "HUNDRED" and group and MULTIPLIERS.get(term, math.inf) < last:
            last = MULTIPLIERS[term]
            total, group, room = total + group * MULTIPLIERS[term], 0, 1000
        elif term.isdecimal() and 0 < int(term) < room:
            group, room = group + int(term), 100 if int(term) >= 100 else 0
        else:
            return None
    return str(total + group)
