"""The signs for a planned sentence, from the glossary as it is now."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from signloom.core.gloss import Token
from signloom.glossary.catalogue import Catalogue
from signloom.language.lexicon import Places, forms, lexicon_of
from signloom.language.numerals import number_tokens
from signloom.language.overrides import find_overrides
from signloom.language.plan import ADDRESSEE, FACES, Plan
from signloom.language.planner import CAPITAL, capitals
from signloom.language.senses import Signs, is_grammar_word
from signloom.language.spelling import spelled
from signloom.language.tables import capitalised, word_list
from signloom.language.words import Word

PERSONS = ("me", "you", "he", "she", "it", "they")


@dataclass(frozen=True)
class Selection:
    words: Sequence[Word]
    plan: Plan
    now: Catalogue
    known: Container[str]  # English words, which tell the dictionary form of a word to be spelled

    def tokens(self) -> tuple[list[Token], list[Word]]:
        """The sentence's tokens, and the words that none of them carries."""
        stored = dict(find_overrides(self.words, self.plan, self.now))
        shipped = lexicon_of(self.now.starters).find_phrases(self.words, self.plan)
        phrases = _longest(stored | {places: signs for places, signs in shipped if places not in stored})
        tokens, carried = [], set()
        for places in self._units(list(phrases)):
            if places in phrases:
                made = _signs(phrases[places]) or spelled("-".join(self.words[at].text for at in places))
            else:
                made = self._word_tokens(places[0])
            synonym = places not in stored and self._stands_in(made, places)
            tokens += [self._marked(replace(token, synonym=synonym), places) for token in made]
            carried |= {self.words[place].start for place in places}
        tokens[-1] = replace(tokens[-1], ends_sentence=True)
        left_out = {word.start: word for word in self.words if word.start not in carried and not word.is_mark}
        return tokens, list(left_out.values())

    def _units(self, phrases: list[Places]) -> list[Places]:
        """The words and phrases in signing order. A phrase stands where its first signed word would."""
        unit_of = {place: phrase for phrase in phrases for place in phrase}
        for place, word in enumerate(self.words[:-1]):
            # A clock time's form says "o'clock", and RIGHT is all of the tag "don't you".
            absorbs = self.plan.classes[place] == "tag" or (
                word.is_number and self.words[place + 1].key == "o'clock"
            )
            if absorbs and place not in unit_of and place + 1 not in unit_of:
                unit_of[place] = unit_of[place + 1] = (place, place + 1)
        units = list(dict.fromkeys(unit_of.get(place, (place,)) for place in self.plan.order))
        for phrase in sorted(set(phrases) - set(units)):  # made of words that alone would be left out
            earlier = [index for index, unit in enumerate(units) if unit[0] < phrase[0]]
            units.insert(max(earlier, default=-1) + 1, phrase)
        return units

    def _word_tokens(self, place: int) -> list[Token]:
        word, word_class = self.words[place], self.plan.classes[place]
        lexicon = lexicon_of(self.now.starters)
        if word.is_number:
            return number_tokens(word.text, word_class)
        if "@" in word.text or word.key.startswith(("www.", "http:", "https:")):
            return spelled(word.text.replace("@", " at ").replace(".", " dot "))
        if word_class == "name" and self._is_proper_name(place):
            return spelled(word.text)
        if signs := lexicon.choose(self.words, place, word_class, *self.plan.classes[place + 1 : place + 2]):
            return _signs(signs)
        if word_class != "name" and re.fullmatch(r"[a-z]{2,}(-[a-z]{2,})+", word.key):
            parts = [replace(word, text=part) for part in word.text.split("-")]
            return [
                token
                for index, part in enumerate(parts)
                for token in _signs(lexicon.choose(parts, index, "adjective")) or spelled(part.text)
            ]
        plural = word_class == "noun" and word.key.endswith("s") and word.key != "news"
        bases = (
            form for form, _, _ in forms(word.key, word_class) if form != word.key and form in self.known
        )
        return spelled(
            next(bases, word.key) if plural or word_class == "verb" else word.key.replace("n't", "not")
        )

    def _is_proper_name(self, place: int) -> bool:
        """Bill is spelled although BILL may be a sign. Monday and Mom keep theirs."""
        key = self.words[place].key
        if any(form in capitalised() or form in word_list("titles") for form in (key, key.removesuffix("s"))):
            return False
        return key in word_list("names") or capitals(self.words)[place] == CAPITAL

    def _stands_in(self, tokens: Sequence[Token], places: Places) -> bool:
        """Whether the signs are labelled with other words than the English."""
        keys = [self.words[place].key for place in places]
        if any(token.kind != "sign" for token in tokens) or all(map(is_grammar_word, keys)):
            return False
        said = {
            form for place in places for form, _, _ in forms(self.words[place].key, self.plan.classes[place])
        }
        labels = {part for token in tokens for part in token.gloss.partition("(")[0].lower().split("-")}
        return said.isdisjoint(labels | {label.removesuffix("s") for label in labels})

    def _marked(self, token: Token, places: Places) -> Token:
        words, plan = self.words, self.plan
        signed = [place for place in places if place in plan.order] or places
        faces = {face for place in signed for face in plan.faces[place]}
        word_class = plan.classes[places[0]]
        verb = places[0] if word_class == "verb" else len(words)
        points = word_class in ("pronoun", "possessive") and len(places) == 1
        return replace(
            token,
            source=" ".join({words[place].start: words[place].typed for place in places}.values()),
            face=tuple(face for face in FACES if face in faces or (face, token.gloss) == ("negation", "NOT")),
            agent=self._who(plan.agents.get(verb)),
            target=_person(words[places[0]]) if points else self._who(plan.targets.get(verb)),
        )

    def _who(self, place: int | None) -> str | None:
        if place is None or (place != ADDRESSEE and not self.words[place].text[0].isalpha()):
            return None
        return "you" if place == ADDRESSEE else _person(self.words[place]) or self.words[place].key


def _longest(matches: dict[Places, Signs]) -> dict[Places, Signs]:
    """Of matches that share a word, the longest, and of equals the first."""
    chosen: dict[Places, Signs] = {}
    for places in sorted(matches, key=len, reverse=True):
        if not any(place in taken for taken in chosen for place in places):
            chosen[places] = matches[places]
    return chosen


def _signs(signs: Signs) -> list[Token]:
    return [Token(sign, "number", form="cardinal") if sign.isdigit() else Token(sign) for sign in signs]


def _person(word: Word) -> str | None:
    return next((person for person in PERSONS if word.key in word_list(f"person-{person}")), None)
