"""Glosses in, an animation out."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from signloom.core.animation import Animation, Span
from signloom.core.gloss import SPELLED_PREFIX, Token
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import inventory
from signloom.signing.body import animate
from signloom.signing.face import expressions
from signloom.signing.joining import join
from signloom.signing.motion import Motion
from signloom.signing.numbers import SLIDE, number
from signloom.signing.retarget import retarget_take
from signloom.signing.skeleton import FPS
from signloom.signing.space import Space
from signloom.signing.spelling import spell, spellable
from signloom.signing.starter import starter
from signloom.signing.style import Style

CACHED_TAKES = 4096
DEFAULT_STYLE = Style()


class Signer:
    """Safe to share between threads."""

    def __init__(self, glossary: Glossary) -> None:
        self.glossary = glossary
        self._take = lru_cache(CACHED_TAKES)(lambda take_id: retarget_take(glossary.take(take_id)))

    def perform(self, tokens: Sequence[Token], style: Style = DEFAULT_STYLE) -> Animation:
        """The whole passage, from rest to rest, with a span for each token. A gloss with no sign is spelled."""
        recorded, space = self.glossary.recorded(), Space()
        terms: list[list[Motion]] = []
        slid = False
        for before, token in zip([None, *tokens], tokens, strict=False):
            variant = style.variants.get(token.gloss, 1)
            aimed = space.aim(token) if variant == 1 and token.gloss not in recorded else None
            motions = [aimed] if aimed else self._motions(token, variant, recorded, style)
            motions = motions or self._motions(token, 1, recorded, style)
            motions = motions or [spell(token.gloss.partition("(")[0], style.spelling_rate)]
            slid = not slid and token.kind == "number" and before is not None and before.gloss == token.gloss
            terms.append([motion.moved(out=SLIDE) for motion in motions] if slid else motions)
        return _animated(tokens, terms, style)

    def word(self, term: str, variant: int = 1) -> Animation | None:
        """One term by itself, or None if there is no such sign or variant."""
        recorded = self.glossary.recorded()
        if term not in recorded and term not in inventory():
            term = next((name for name in inventory() if name.startswith(f"{term}(")), term)
        motions = self._motions(Token(term), variant, recorded, DEFAULT_STYLE)
        return _animated([Token(term)], [motions], DEFAULT_STYLE, alone=True) if motions else None

    def _motions(self, token: Token, variant: int, recorded: Mapping[str, int], style: Style) -> list[Motion]:
        name = token.gloss
        is_recorded = name in recorded and variant == 1 and token.form in (None, "cardinal")
        if is_recorded and (take := self._take(recorded[name])):
            return [take]
        if entries := [entry for entry in inventory().get(name, ()) if entry.origin]:
            return [starter(entries[variant - 1])] if 1 <= variant <= len(entries) else []
        if variant != 1:
            return []
        if name.startswith(SPELLED_PREFIX):
            letters = spellable(name.removeprefix(SPELLED_PREFIX))
            return [spell(letters, style.spelling_rate)] if letters else []
        return number(name, token.form) or []


def _animated(
    tokens: Sequence[Token], terms: Sequence[list[Motion]], style: Style, *, alone: bool = False
) -> Animation:
    sentences: list[list[Motion]] = [[]]
    for token, motions in zip(tokens, terms, strict=True):
        sentences[-1] += motions
        if token.ends_sentence:
            sentences.append([])
    performance = join([sentence for sentence in sentences if sentence])
    timed, first = [], 0
    for token, motions in zip(tokens, terms, strict=True):
        timed.append((token, performance.spans[first][0], performance.spans[first + len(motions) - 1][1]))
        first += len(motions)
    face = expressions(len(performance.poses), timed, alone=alone)
    signs = [Span(token.gloss, start / FPS, end / FPS) for token, start, end in timed]
    return animate(performance.poses, face, signs, left_handed=style.left_handed)
