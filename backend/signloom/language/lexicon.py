"""Starter signs by the shipped tables: the longest phrase, then the word in its sense, then a synonym."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import contains

from signloom.glossary.inventory import inventory, listed_english
from signloom.language.inflection import bases
from signloom.language.plan import Plan, WordClass
from signloom.language.senses import PREPOSITION, Signs, phrases, read_signs, senses
from signloom.language.tables import word_list
from signloom.language.words import Word

NEAR = 3  # words on each side that can hint at a sense
Places = tuple[int, ...]  # of words in their sentence
Match = tuple[Places, Signs]
Form = tuple[str, WordClass, Signs]  # a word, the class to read it in, and signs to put before its own


def forms(word: str, word_class: WordClass) -> Iterator[Form]:
    """What a word may be a form of, likeliest first. As a verb, "saw" is "see" before it is "saw"."""
    if word.endswith("eed"):  # "feed" is no past of "fee"
        yield word, word_class, ()
    if word_class in ("verb", "auxiliary", "modal"):
        yield from ((base, word_class, ()) for base in bases(word, "past", "participle", "ing", "s"))
    yield word, word_class, ()
    yield from ((base, word_class, ()) for base in bases(word, "s") if len(base) > 2)
    yield from ((base, "verb", ()) for base in bases(word, "ing") if len(base) > 2)
    if word_class in ("adjective", "adverb"):
        yield from ((base, "verb", ()) for base in bases(word, "participle"))
        yield from ((base, "adjective", ()) for base in bases(word, "ly"))
        yield from ((base, "adjective", ("MORE",)) for base in bases(word, "er"))
        yield from ((base, "adjective", ("MOST",)) for base in bases(word, "est"))


class Lexicon:
    """The starter signs that can be signed, by English."""

    def __init__(self, names: frozenset[str]) -> None:
        self._names, self._twins = names, _twins(names)
        self._meanings: dict[str, str] = {}
        self._phrases: dict[str, dict[tuple[str, ...], Signs]] = defaultdict(dict)
        # Later entries win: plain names over senses, and the table of phrases over labels.
        for name in sorted(filter(self._signable, inventory()), key=lambda name: "(" not in name):
            for english in listed_english(name):
                self._add(english, self._twins.get(name, name))
        for phrase, row in phrases().items():
            options = read_signs(row["signs"])
            if (signs := self._available(options)) or not options:
                self._phrases[phrase[0]][phrase] = signs

    def choose(
        self, words: Sequence[Word], place: int, word_class: WordClass, next_class: WordClass = "other"
    ) -> Signs:
        """The signs for one word, or none if it must be spelled."""
        key, around = words[place].key, _around(words, place) | {f">[{next_class}]"}
        # A row for the word as typed comes before its endings: "born" is not "bear".
        listed = any(sense.fits(word_class, around) for sense in senses().get(key, ()))
        for form, form_class, before in [(key, word_class, ())] * listed + list(forms(key, word_class)):
            sense = next((sense for sense in senses().get(form, ()) if sense.fits(form_class, around)), None)
            options = sense.options if sense else []
            is_final = sense is not None and not sense.is_general  # the label may have another meaning
            if not is_final:
                options = [(form.upper(),)] * (len(form) > 1) + options
                options += [(self._meanings[form],)] if form in self._meanings else []
            if (signs := self._available((*before, *option) for option in options)) or is_final:
                return signs
        return ()

    def find_phrases(self, words: Sequence[Word], plan: Plan) -> Iterator[Match]:
        """Every phrase, overlapping or not. ASL's order can bring one together, as in "turn it off"."""
        keys = [phrase_keys(word, word_class) for word, word_class in zip(words, plan.classes, strict=True)]
        runs: list[Sequence[int]] = [range(start, len(words)) for start in range(len(words))]
        runs += [
            pair
            for pair in pairwise(plan.order)
            if "not" in keys[pair[0]] or plan.classes[pair[1]] == "particle"
        ]
        for run in runs:
            for phrase, signs in (
                item for key in keys[run[0]] for item in self._phrases.get(key, {}).items()
            ):
                places = tuple(run[: len(phrase)])
                spelt = len(places) == len(phrase) and all(map(contains, (keys[at] for at in places), phrase))
                if spelt and _is_meant(phrase, [plan.classes[place] for place in places]):
                    yield places, signs

    def _add(self, english: str, name: str) -> None:
        phrase = tuple(english.lower().replace("can't", "can not").replace("n't", " not").split())
        if len(phrase) > 2 and phrase[0] in ("do", "does") and phrase[1] == "not":
            phrase = phrase[1:]
        if len(phrase) > 1:
            self._phrases[phrase[0]][phrase] = (name,)
        if len(joined := "-".join(phrase)) > 1:  # a single letter's sign is the letter, never "I" or "a"
            self._meanings[joined] = name

    def _signable(self, name: str) -> bool:
        return name in self._names or name in self._twins or name.isdigit()

    def _available(self, options: Iterable[Signs]) -> Signs:
        option = next((option for option in options if all(map(self._signable, option))), ())
        return tuple(self._twins.get(name, name) for name in option)


lexicon_of = lru_cache(maxsize=2)(Lexicon)


def _is_meant(phrase: tuple[str, ...], classes: Sequence[WordClass]) -> bool:
    """ "What do you want" has no WHAT-DO, "not like that" no DON'T-LIKE, and "go on vacation" no CONTINUE."""
    if phrase[0] == "not" and classes[1] in ("preposition", "noun", "auxiliary"):
        return False
    if "auxiliary" in classes and phrase not in phrases():
        return False
    governs = phrase in phrases() and phrases()[phrase]["note"].lower() == PREPOSITION
    return governs or not (phrase[-1] in word_list("particles") and classes[-1] == "preposition")


def _twins(names: frozenset[str]) -> dict[str, str]:
    """For each listed sign with no motion, a name for the very same sign that has one."""
    groups = {
        variants[0].group: name
        for name, variants in inventory().items()
        if name in names and variants[0].group
    }
    absent = inventory().keys() - names
    return {
        name: groups[inventory()[name][0].group] for name in absent if inventory()[name][0].group in groups
    }


def phrase_keys(word: Word, word_class: WordClass) -> list[str]:
    if word.key == "n't" and word_class != "tag":
        return ["not"]
    return [
        form
        for form, form_class, before in forms(word.key, word_class)
        if form_class == word_class and not before
    ]


def _around(words: Sequence[Word], place: int) -> set[str]:
    """The words nearby, and the neighbours again as `<before` and `>after`. `#` is any number."""
    keys = {
        at: "#" if words[at].is_number else words[at].key
        for at in range(max(0, place - NEAR), min(len(words), place + NEAR + 1))
    }
    near = {form for at, key in keys.items() if at != place for form in (key, key.removesuffix("s"))}
    return near | {f"<{keys.get(place - 1, '')}", f">{keys.get(place + 1, '')}"}
