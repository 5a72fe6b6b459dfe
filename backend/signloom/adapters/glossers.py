"""The glosser that `--gloss-model` names."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

from signloom.adapters.seq2seq.models import load_model
from signloom.adapters.seq2seq.tracing import traced
from signloom.adapters.seq2seq.usage import Model, rewritten
from signloom.adapters.seq2seq.words import MARKS, STOPS, denies, sentences
from signloom.core.errors import InputError, TooLargeError
from signloom.core.gloss import Glossing, TextGlosser, Token, canonical
from signloom.core.limits import MAX_TEXT_LENGTH
from signloom.glossary.catalogue import Catalogue
from signloom.glossary.glossary import Glossary
from signloom.language.glosser import Glosser
from signloom.language.inflection import bases
from signloom.language.lexicon import lexicon_of
from signloom.language.planner import NETWORK_FILE
from signloom.language.typed import revise
from signloom.language.words import Word
from signloom.signing.spelling import spellable


class ModelGlosser:
    def __init__(self, model: Model, glossary: Glossary) -> None:
        self._model, self._glossary = model, glossary

    def gloss(self, text: str) -> Glossing:
        """A term that the glossary lacks is spelled. One in another script stays, to wait for its sign."""
        if len(text) > MAX_TEXT_LENGTH:
            raise TooLargeError(f"The text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}.")
        if not any(map(str.isalnum, text)):
            raise InputError("The text has no words or numbers to sign.")
        now = self._glossary.now()
        parts = [self._sentence(part, now) for part in sentences(text, self._model.usage.longest)]
        if not (tokens := tuple(token for part in parts for token in part.tokens)):
            raise InputError("The gloss model wrote no sign for this text. Try other words.")
        return Glossing(tokens, tuple(word for part in parts for word in part.omitted))

    def _sentence(self, sentence: str, now: Catalogue) -> Glossing:
        """Without its negation it would be signed as its opposite, so then the shipped glosser takes over."""
        glossing = traced(sentence, self._tokens(sentence, now), partial(self._terms, now))
        return self._shipped.gloss(sentence) if any(map(denies, glossing.omitted)) else glossing

    @cached_property
    def _shipped(self) -> Glosser:
        return Glosser(self._glossary)

    def _tokens(self, sentence: str, now: Catalogue) -> Sequence[Token]:
        if not any(map(str.isalnum, sentence)):
            return ()
        gloss = self._signed(self._model.translate(sentence)[0]).rstrip("".join(STOPS))
        if lost := self._model.usage.lost_letters:
            gloss = _mended(gloss, sentence, lost.lower())
        terms = {canonical(term.rstrip(MARKS)) for term in gloss.split()}
        signs = {
            term for term in terms if term in now or (any(map(str.isalpha, term)) and not spellable(term))
        }
        try:
            return revise(
                gloss + (" ?" if sentence.endswith(("?", "؟")) else " ."), Glossing(()), signs
            ).tokens
        except InputError:  # it names no sign, so all of this sentence is omitted
            return ()

    def _terms(self, now: Catalogue, word: str) -> list[str]:
        """By the model's pairs, and by the shipped tables."""
        listed = lexicon_of(now.starters).choose([Word(word, word, 0)], 0, "other")
        return [*map(self._signed, self._model.usage.usual.get(word, ())), " ".join(listed)]

    def _signed(self, gloss: str) -> str:
        return rewritten(gloss, self._model.usage.sign_rewrites)


def _mended(gloss: str, sentence: str, lost: str) -> str:
    """ASLG-PC12 has FAR for "father", since "the" was struck even from inside its words."""
    words = re.findall(r"\w+", sentence.lower())
    forms = [form for word in words for form in (word, *bases(word, "s", "ing", "past"))]
    whole = {form.replace(lost, ""): form.upper() for form in forms if form.replace(lost, "") not in forms}
    return re.sub(r"\w+", lambda term: whole.get(term[0].lower(), term[0]), gloss)


def load_glosser(name: str, glossary: Glossary) -> TextGlosser:
    """A trained folder, a Hugging Face model's name or folder, or a cascade's TOML file."""
    if (Path(name) / NETWORK_FILE).is_file():
        return Glosser(glossary, Path(name))
    if (model := load_model(name, "--gloss-model")).usage.reads != "text":
        raise InputError(f"{name} reads gloss, not text. Give it to --english-model.")
    return ModelGlosser(model, glossary)
