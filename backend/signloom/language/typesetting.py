"""From the writer's words to a written sentence."""

import re
from collections.abc import Iterable

VOWEL_SOUND = r"(?:(?!uni|us[eu]|eu|one\b|once\b)[aeiouAEIOU]|hour|honest|honor|8|1[18]\b|x-)"
CONTRACTED = {"can not": "can't", "will not": "won't", "let us": "let's", "i am": "I'm", "i would": "I'd"}
HELPERS = "do|does|did|is|are|was|were|have|has|had|could|should|would"
# Names whose words are also common ones.
NAMES = r"\b(?:new York|united states|south America|(?:march|may)(?= \d)|(?<=\bin )(?:march|may))\b"


def with_an(text: str) -> str:
    return re.sub(rf"(?<![\w'-])a(?= {VOWEL_SOUND})", "an", text)


def typeset(words: Iterable[str]) -> str:
    text = with_an(" ".join(words))
    text = re.sub(rf"\b({HELPERS}) not\b", r"\1n't", text)
    text = re.sub(r"\b(?:can|will) not\b|^let us\b(?! know)", lambda match: CONTRACTED[match[0]], text)
    text = re.sub(r"\b[Ii] (?:am(?= \w)|would(?= like))", lambda match: CONTRACTED[match[0].lower()], text)
    text = re.sub(r" ([,.?!](?!\d)|'s\b)", r"\1", text).replace("s's ", "s' ")
    text = re.sub(NAMES, lambda match: match[0].title(), text)
    return re.sub(r"(?:^|(?<=[.?!] ))\w|\bi\b", lambda match: match[0].upper(), text)
