"""Glossings that the user dictates, with no model: English spelled out whole, and a gloss typed by hand."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from signloom.core.errors import InputError, TooLargeError
from signloom.core.gloss import SPELLED_PREFIX, Face, Glossing, Token, canonical, fold_accents
from signloom.core.limits import MAX_TEXT_LENGTH
from signloom.language.numerals import number_tokens
from signloom.language.spelling import spelled
from signloom.language.tables import word_list
from signloom.language.words import NUMBER, read_passage

LONGEST_GLOSS = 3 * MAX_TEXT_LENGTH  # fs- before every word of the longest text


def spell_out(text: str) -> Glossing:
    """Every word in English order, letter by letter. Numbers stay numbers."""
    sentences, unreadable = read_passage(text)
    tokens: list[Token] = []
    for words in sentences:
        signed = []
        for _, group in groupby((word for word in words if not word.is_mark), lambda word: word.start):
            first, *rest = group
            is_word = first.typed.isascii() and first.typed[0].isalpha() and not first.is_number
            for part in [replace(first, text=first.typed)] if is_word else [first, *rest]:
                made = number_tokens(part.text, "number") if part.is_number else spelled(part.text)
                signed += [replace(token, source=part.typed) for token in made]
        tokens += _ended(signed)
    return Glossing(tuple(tokens), tuple(word.typed for word in unreadable))


def revise(gloss: str, original: Glossing, signs: Container[str]) -> Glossing:
    """`gloss` is an edit of `original`. A term that is not among `signs`, or a number, is spelled.

    A sentence that was left alone keeps its face. A changed one takes its face from what is written, so that
    deleting NOT also stops the head shake.
    """
    if len(gloss) > LONGEST_GLOSS:
        raise TooLargeError(f"The gloss has {len(gloss):,} characters; the limit is {LONGEST_GLOSS:,}.")
    known = {token.gloss: token for token in original.tokens}
    untouched = {_outline(sentence): sentence for sentence in _sentences(original.tokens)}
    tokens: list[Token] = []
    omitted = []
    for terms, asks in _written_sentences(gloss):
        made = [[known[term]] if term in known else _tokens(term, signs) for term in terms]
        omitted += [term for term, each in zip(terms, made, strict=True) if not each]
        sentence = _ended(_with_faces([token for each in made for token in each], asks))
        tokens += untouched.get(_outline(sentence), sentence)
    if not tokens:
        raise InputError("The gloss names no sign. Write signs such as: YOU WANT COFFEE?")
    return Glossing(tuple(tokens), tuple(omitted))


def _written_sentences(gloss: str) -> Iterator[tuple[list[str], bool]]:
    """Each sentence's terms, and whether it ends in a question mark."""
    terms = []
    for written in gloss.split():
        term = written.rstrip(".!?,;")
        terms += [canonical(term)] if term else []
        if marks := written[len(term) :].strip(",;"):
            yield terms, "?" in marks
            terms = []
    yield terms, False


def _tokens(term: str, signs: Container[str]) -> list[Token]:
    if term.isascii() and re.fullmatch(NUMBER, term, re.VERBOSE | re.IGNORECASE):
        return number_tokens(term, "number")
    return [Token(term)] if term in signs else spelled(fold_accents(term.removeprefix(SPELLED_PREFIX)))


def _with_faces(tokens: list[Token], asks: bool) -> list[Token]:
    words = [re.split(r"[-(]", token.gloss.lower())[0] for token in tokens]
    question: Face = "yes-no" if word_list("question-words").isdisjoint(words) else "wh"
    marked = []
    for token, word, before in zip(tokens, words, ["", *words], strict=False):
        denies = word in word_list("negations") or word.endswith("n't") or before == "not"
        faces: tuple[tuple[Face, bool], ...] = ((question, asks), ("negation", denies))
        marked.append(replace(token, face=tuple(face for face, shown in faces if shown), ends_sentence=False))
    return marked


def _ended(tokens: list[Token]) -> list[Token]:
    return [*tokens[:-1], *(replace(last, ends_sentence=True) for last in tokens[-1:])]


def _sentences(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    sentence = []
    for token in tokens:
        sentence.append(token)
        if token.ends_sentence:
            yield sentence
            sentence = []


def _outline(sentence: Sequence[Token]) -> tuple[tuple[str, ...], bool]:
    """All that a written gloss says of a sentence."""
    asks = any(face in ("wh", "yes-no") for token in sentence for face in token.face)
    return tuple(token.gloss for token in sentence), asks
