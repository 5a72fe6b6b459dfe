"""Everyday sentences from frames. Tatoeba has few of the questions that people ask each other in class.

In a frame, `(a|b)` is a choice, `{slot}` is a filler from `fillers.tsv`, `#3` is three digits, and
`{slot:past}` gives the `<verb>` of its filler that ending.
"""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from signloom.core.tables import read_table
from signloom.language.inflection import ENDINGS, inflect
from signloom.language.typesetting import with_an

DATA = Path(__file__).parent / "data"
QUESTION_WEIGHT = 2
MOST_REPEATS = 6  # of one sentence, since some frames have few fillings


@cache
def fillers() -> dict[str, list[str]]:
    return {
        row["slot"]: row["fillers"].split(", ") for row in read_table(DATA / "fillers.tsv", "slot", "fillers")
    }


def framed_sentences(count: int) -> list[str]:
    frames = [row["frame"] for row in read_table(DATA / "frames.tsv", "frame")]
    random = Random(0)
    weights = [QUESTION_WEIGHT if frame.endswith("?") else 1 for frame in frames]
    sentences = (with_an(expand(frame, random)) for frame in random.choices(frames, weights, k=count))
    counts = Counter(sentence[0].upper() + sentence[1:].replace(" '", "'") for sentence in sentences)
    return [sentence for sentence, count in counts.items() for _ in range(min(count, MOST_REPEATS))]


def expand(frame: str, random: Random) -> str:
    changed = 1
    while changed:
        frame, changed = re.subn(r"\(([^()]*)\)", lambda match: random.choice(match[1].split("|")), frame)
    frame = re.sub(
        r"#(\d)", lambda match: str(random.randrange(10 ** (int(match[1]) - 1), 10 ** int(match[1]))), frame
    )
    return re.sub(r"\{(\w+):?(\w*)\}", lambda match: _fill(match[1], match[2], random), frame)


def _fill(slot: str, form: str, random: Random) -> str:
    filler = random.choice(fillers()[slot])
    if alias := re.fullmatch(r"\{(\w+)\}", filler):
        return _fill(alias[1], form, random)
    ending = next((ending for ending in ENDINGS if ending == form), None)
    return expand(
        re.sub(r"<(\w+)>", lambda verb: inflect(verb[1], ending) if ending else verb[1], filler), random
    )
