"""Glosses in, an animation out."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from signloom.core.animation import Animation, Span
from signloom.core.errors import TooLargeError
from signloom.core.gloss import SPELLED_PREFIX, Token
from signloom.glossary.catalogue import Catalogue, Variant
from signloom.glossary.glossary import Glossary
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
LONGEST_PASSAGE_S = 60 * 60  # about 4,000 words
DEFAULT_STYLE = Style()


class Signer:
    """Safe to share between threads."""

    def __init__(self, glossary: Glossary) -> None:
        self.glossary = glossary
        self._take = lru_cache(CACHED_TAKES)(self._retargeted)

    def perform(self, tokens: Sequence[Token], style: Style = DEFAULT_STYLE) -> Animation:
        """The passage from rest to rest, with a span for each token. A gloss with no sign is spelled."""
        now, space = self.glossary.now(), Space(style.people)
        terms: list[list[Motion]] = []
        slid, frames = False, 0
        for before, token in pairwise([Token(""), *tokens]):
            variants, chosen = now.variants(token.gloss), style.variants.get(token.gloss, 1)
            variant = variants[chosen - 1 if chosen <= len(variants) else 0] if variants else None
            aimed = variant and variant.entry and variant.entry.variant == 1 and space.aim(token)
            motions = [aimed] if aimed else self._motions(token, variant, style)
            motions = motions or [spell(token.gloss.partition("(")[0], style.spelling_rate)]
            slid = not slid and token.kind == "number" and before.gloss == token.gloss
            terms.append([motion.moved(out=SLIDE) for motion in motions] if slid else motions)
            frames += sum(motion.frames for motion in motions)
            _refuse_past_limit(frames)
        return _animated(tokens, terms, style)

    def word(self, term: str, variant: int = 1, now: Catalogue | None = None) -> Animation | None:
        """One term by itself, or None if there is no such sign or variant."""
        now = now or self.glossary.now()
        if term not in now:  # a word that has only signs with a sense, such as RIGHT, gives the first of them
            term = min((name for name in now.starters if name.startswith(f"{term}(")), default=term)
        variants: Sequence[Variant | None] = now.variants(term) or [None]
        if not 1 <= variant <= len(variants):
            return None
        motions = self._motions(Token(term), variants[variant - 1], DEFAULT_STYLE)
        return _animated([Token(term)], [motions], DEFAULT_STYLE, by_itself=True) if motions else None

    @staticmethod
    def preview(take: Animation, left_handed: bool) -> Animation | None:
        """A take as the figure would sign it, or None if it shows no hand."""
        motion = retarget_take(take, left_handed)
        return alone(motion, left_handed) if motion else None

    def _motions(self, token: Token, variant: Variant | None, style: Style) -> list[Motion]:
        if variant and variant.entry:
            return [starter(variant.entry)]
        take = variant.take if variant and token.form in (None, "cardinal") else None
        if take and (motion := self._take(take.id, take.hand == "left")):
            return [motion]
        if token.gloss.startswith(SPELLED_PREFIX):
            letters = spellable(token.gloss.removeprefix(SPELLED_PREFIX))
            return [spell(letters, style.spelling_rate)] if letters else []
        return number(token.gloss, token.form) or []

    def _retargeted(self, take_id: str, left_handed: bool) -> Motion | None:
        return retarget_take(self.glossary.take(take_id), left_handed)


def alone(motion: Motion, left_handed: bool = False) -> Animation:
    """One motion from rest to rest, with a plain face."""
    poses = join([[motion]]).poses
    return animate(poses, expressions(len(poses), []), [], left_handed=left_handed)


def _refuse_past_limit(frames: int) -> None:
    if frames > LONGEST_PASSAGE_S * FPS:
        raise TooLargeError(f"This takes over {LONGEST_PASSAGE_S // 60} minutes to sign. Send it in parts.")


def _animated(
    tokens: Sequence[Token], terms: Sequence[list[Motion]], style: Style, *, by_itself: bool = False
) -> Animation:
    sentences: list[list[Motion]] = [[]]
    for token, motions in zip(tokens, terms, strict=True):
        sentences[-1] += motions
        if token.ends_sentence:
            sentences.append([])
    performance = join([sentence for sentence in sentences if sentence])
    _refuse_past_limit(len(performance.poses))
    timed, first = [], 0
    for token, motions in zip(tokens, terms, strict=True):
        timed.append((token, performance.spans[first][0], performance.spans[first + len(motions) - 1][1]))
        first += len(motions)
    face = expressions(len(performance.poses), timed, alone=by_itself)
    signs = [Span(token.gloss, start / FPS, end / FPS) for token, start, end in timed]
    return animate(performance.poses, face, signs, left_handed=style.left_handed)
