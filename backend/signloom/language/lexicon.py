"""Choosing signs from the live glossary: the longest phrase, then the word in its sense, then a synonym."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import inventory
from signloom.language.inflection import bases
from signloom.language.plan import Plan, WordClass
from signloom.language.senses import Signs, phrases, read_signs, senses
from signloom.language.words import Word, split_sentences

NEAR = 3  # words on each side that can hint at a sense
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
    """The glossary at one moment, by English."""

    def __init__(self, names: frozenset[str]) -> None:
        self._names = names
        self._meanings: dict[str, str] = {}
        self._taught: dict[str, str] = {}
        self._phrases: dict[str, dict[tuple[str, ...], tuple[Signs, bool]]] = defaultdict(dict)
        self._twins = _twins(names)
        # Later entries win: plain names over senses, the tables over labels, a new recording over all.
        known = [name for name in inventory() if self._signable(name)]
        for name in sorted(known, key=lambda name: "(" not in name):
            for english in Glossary.english(name):
                self._add(english, self._available([(name,)]), taught=False)
        for phrase, cell in phrases().items():
            if (signs := self._available(read_signs(cell))) or not read_signs(cell):
                self._phrases[phrase[0]][phrase] = signs, False
        for name in sorted(names - inventory().keys(), key=lambda name: ("(" not in name, name)):
            self._add(Glossary.english(name)[0], (name,), taught=True)

    def taught(self, word: Word) -> Signs:
        """The sign that someone has recorded for this word, where Signloom had none."""
        return (self._taught[word.key],) if word.key in self._taught else ()

    def choose(self, words: Sequence[Word], place: int, word_class: WordClass) -> Signs:
        """The signs for one word, or none if it must be spelled."""
        key, around = words[place].key, _around(words, place)
        # A row for the word as typed comes before its endings: "born" is not "bear".
        listed = any(sense.fits(word_class, around) for sense in senses().get(key, ()))
        for form, form_class, before in [(key, word_class, ())] * listed + list(forms(key, word_class)):
            if form in self._taught:
                return (*self._available([before]), self._taught[form])
            sense = next((sense for sense in senses().get(form, ()) if sense.fits(form_class, around)), None)
            options = sense.options if sense else []
            is_final = sense is not None and not sense.is_general  # the label may have another meaning
            if not is_final:
                options = [(form.upper(),)] * (len(form) > 1) + options
                options += [(self._meanings[form],)] if form in self._meanings else []
            if (signs := self._available((*before, *option) for option in options)) or is_final:
                return signs
        return ()

    def find_phrases(self, words: Sequence[Word], plan: Plan) -> dict[tuple[int, ...], Signs]:
        """Phrases by the places of their words. ASL's order can bring one together, as in "turn it off"."""
        keys = [_phrase_keys(word, word_class) for word, word_class in zip(words, plan.classes, strict=True)]
        runs: list[Sequence[int]] = [range(start, len(words)) for start in range(len(words))]
        runs += [
            pair
            for pair in pairwise(plan.order)
            if "not" in keys[pair[0]] or plan.classes[pair[1]] == "particle"
        ]
        matches = [match for run in runs for match in self._matches(run, keys, plan)]
        found: dict[tuple[int, ...], Signs] = {}
        for places, signs in sorted(matches, key=lambda match: -len(match[0])):
            if not any(place in taken for taken in found for place in places):
                found[places] = signs
        return found

    def _matches(
        self, run: Sequence[int], keys: list[list[str]], plan: Plan
    ) -> Iterator[tuple[tuple[int, ...], Signs]]:
        for first in keys[run[0]]:
            for phrase, (signs, taught) in self._phrases.get(first, {}).items():
                places = tuple(run[: len(phrase)])
                if len(places) < len(phrase) or any(
                    key not in keys[place] for key, place in zip(phrase, places, strict=True)
                ):
                    continue
                # "What do you want" has no WHAT-DO, and "not like that" no DON'T-LIKE.
                classes = {plan.classes[place] for place in places}
                if taught or not (
                    "auxiliary" in classes or (first == "not" and classes & {"preposition", "noun"})
                ):
                    yield places, signs

    def _add(self, english: str, signs: Signs, taught: bool) -> None:
        plain = english.isalpha() and not taught
        words = [word.key for sentence in ([] if plain else split_sentences(english)[0]) for word in sentence]
        phrase = tuple("not" if key == "n't" else key for key in words) or (english.lower(),)
        if len(phrase) > 1:
            phrase = (
                phrase[1:] if phrase[:2] in (("do", "not"), ("does", "not")) and len(phrase) > 2 else phrase
            )
            self._phrases[phrase[0]][phrase] = signs, taught
        if taught:
            self._taught["-".join(phrase)] = signs[0]
        elif len("-".join(phrase)) > 1:
            self._meanings["-".join(phrase)] = signs[0]

    def _signable(self, name: str) -> bool:
        return name in self._names or name in self._twins or name.isdigit()

    def _available(self, options: Iterable[Signs]) -> Signs:
        option = next((option for option in options if all(map(self._signable, option))), ())
        return tuple(self._twins.get(name, name) for name in option)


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


def _phrase_keys(word: Word, word_class: WordClass) -> list[str]:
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
