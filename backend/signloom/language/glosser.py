"""English to ASL gloss: the transformer plans each sentence, then the glossary gives the signs."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from signloom.core.errors import InputError, TooLargeError
from signloom.core.gloss import SPELLED_PREFIX, Glossing, Token
from signloom.core.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from signloom.core.paths import MODELS
from signloom.glossary.glossary import Glossary
from signloom.language.lexicon import Lexicon, forms
from signloom.language.numerals import number_tokens
from signloom.language.plan import ADDRESSEE, FACES, Plan
from signloom.language.planner import CAPITAL, Planner, capitals
from signloom.language.senses import Signs
from signloom.language.tables import capitalised, word_list
from signloom.language.words import Word, is_foreign, split_sentences

PERSONS = ("me", "you", "he", "she", "it", "they")
_lexicon = lru_cache(maxsize=2)(Lexicon)


class Glosser:
    def __init__(self, glossary: Glossary, model: Path = MODELS / "english-to-gloss") -> None:
        self.glossary = glossary
        self._planner = Planner(model)

    def gloss(self, text: str) -> Glossing:
        sentences, unreadable = _read(text)
        lexicon = _lexicon(self.glossary.names())
        tokens, omitted = [], list(unreadable)
        for words in sentences:
            signed, left_out = self.choose_signs(words, self._planner.plan(words), lexicon)
            tokens += signed
            omitted += left_out
        return Glossing(
            tuple(tokens), tuple(word.typed for word in sorted(omitted, key=lambda word: word.start))
        )

    def choose_signs(
        self, words: Sequence[Word], plan: Plan, lexicon: Lexicon
    ) -> tuple[list[Token], list[Word]]:
        """One sentence's tokens, and the words that none of them carries."""
        phrases = lexicon.find_phrases(words, plan)
        tokens, carried = [], set()
        for places in _units(words, plan, list(phrases)):
            if places in phrases:
                made = _signs(phrases[places]) or _spelled("-".join(words[place].text for place in places))
            else:
                made = self._word_tokens(words, places[0], plan, lexicon)
            tokens += [_marked(token, places, words, plan) for token in made]
            carried |= {words[place].start for place in places}
        tokens[-1] = replace(tokens[-1], ends_sentence=True)
        left_out = {word.start: word for word in words if word.start not in carried and not word.is_mark}
        return tokens, list(left_out.values())

    def _word_tokens(self, words: Sequence[Word], place: int, plan: Plan, lexicon: Lexicon) -> list[Token]:
        word, word_class = words[place], plan.classes[place]
        if word.is_number:
            return number_tokens(word.text, word_class)
        if word_class == "name" and _is_proper_name(words, place):
            return _signs(lexicon.taught(word)) or _spelled(word.text)
        if signs := lexicon.choose(words, place, word_class):
            return _signs(signs)
        if word_class == "name":
            return _spelled(word.text)
        if re.fullmatch(r"[a-z]{2,}(-[a-z]{2,})+", word.key):
            parts = [replace(word, text=part) for part in word.text.split("-")]
            return [
                token
                for index, part in enumerate(parts)
                for token in _signs(lexicon.choose(parts, index, "adjective")) or _spelled(part.text)
            ]
        inflected = word_class == "verb" or (
            word_class == "noun" and word.key.endswith("s") and word.key != "news"
        )
        known = (
            form
            for form, _, _ in forms(word.key, word_class)
            if form != word.key and form in self._planner.vocabulary
        )
        return _spelled(next(known, word.key) if inflected else word.key.replace("n't", "not"))


def _read(text: str) -> tuple[list[list[Word]], list[Word]]:
    if len(text) > MAX_TEXT_LENGTH:
        raise TooLargeError(f"The text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}.")
    if not text.strip():
        raise InputError("The text is empty. Type some English to sign.")
    sentences, unreadable = split_sentences(text)
    foreign = sum(is_foreign(letter) for word in unreadable for letter in word.typed)
    if foreign > sum(letter.isalpha() for words in sentences for word in words for letter in word.text):
        raise InputError(
            "This text is in another script. Signloom translates English, written in Latin letters."
        )
    if not sentences:
        raise InputError("The text has no words or numbers to sign.")
    return sentences, unreadable


def _units(words: Sequence[Word], plan: Plan, phrases: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """The words and phrases in signing order. A phrase stands where its first signed word would."""
    unit_of = {place: phrase for phrase in phrases for place in phrase}
    for place, word in enumerate(words[:-1]):
        if word.is_number and words[place + 1].key == "o'clock" and place not in unit_of:
            unit_of[place] = unit_of[place + 1] = (place, place + 1)  # a clock time's form says it
    units = list(dict.fromkeys(unit_of.get(place, (place,)) for place in plan.order))
    for phrase in sorted(set(phrases) - set(units)):  # made of words that alone would be left out
        earlier = [index for index, unit in enumerate(units) if unit[0] < phrase[0]]
        units.insert(max(earlier, default=-1) + 1, phrase)
    return units


def _is_proper_name(words: Sequence[Word], place: int) -> bool:
    """Bill is spelled although BILL may be a sign. Monday and Mom keep theirs."""
    key = words[place].key
    if not {key, key.removesuffix("s")}.isdisjoint(capitalised().keys() | word_list("titles")):
        return False
    return key in word_list("names") or capitals(words)[place] == CAPITAL


def _signs(signs: Signs) -> list[Token]:
    return [Token(sign, "number", form="cardinal") if sign.isdigit() else Token(sign) for sign in signs]


def _spelled(text: str) -> list[Token]:
    letters = " ".join(re.findall("[A-Z0-9]+", text.upper().replace("'", "")))
    lines = textwrap.wrap(letters, MAX_NAME_LENGTH - len(SPELLED_PREFIX))
    return [Token(SPELLED_PREFIX + line.replace(" ", "-"), "spelled") for line in lines]


def _marked(token: Token, places: tuple[int, ...], words: Sequence[Word], plan: Plan) -> Token:
    signed = [place for place in places if place in plan.order] or places
    faces = {face for place in signed for face in plan.faces[place]} | (
        {"negation"} if token.gloss == "NOT" else set()
    )
    points = plan.classes[places[0]] in ("pronoun", "possessive") and len(places) == 1
    verb = places[0] if len(places) == 1 and plan.classes[places[0]] == "verb" else len(words)
    return replace(
        token,
        source=" ".join({words[place].start: words[place].typed for place in places}.values()),
        face=tuple(face for face in FACES if face in faces),
        agent=_who(words, plan.agents.get(verb)),
        target=_person(words[places[0]]) if points else _who(words, plan.targets.get(verb)),
    )


def _person(word: Word) -> str | None:
    return next((person for person in PERSONS if word.key in word_list(f"person-{person}")), None)


def _who(words: Sequence[Word], place: int | None) -> str | None:
    if place is None or (place != ADDRESSEE and not words[place].text[0].isalpha()):
        return None
    return "you" if place == ADDRESSEE else _person(words[place]) or words[place].key
