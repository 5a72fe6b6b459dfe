"""What a take, and all that is said about it, must meet to be stored."""

from collections.abc import Sequence
from dataclasses import replace

from signloom.core.animation import Animation
from signloom.core.errors import InputError, TooLargeError
from signloom.core.limits import MAX_ENGLISH_PER_SIGN, MAX_TAKE_BYTES, MAX_TAKE_SECONDS
from signloom.core.unpack import unpack
from signloom.glossary.names import label, phrase, sign_name
from signloom.glossary.records import Offer


def checked_offer(offer: Offer) -> Offer:
    return replace(
        offer,
        name=sign_name(offer.name),
        variant=label(offer.variant, "A variant's label"),
        english=checked_english(offer.english),
        signer=label(offer.signer, "A signer's name"),
    )


def checked_english(english: Sequence[str]) -> tuple[str, ...]:
    if len(english) > MAX_ENGLISH_PER_SIGN:
        raise InputError(f"A sign may have {MAX_ENGLISH_PER_SIGN} English words or phrases.")
    return tuple(dict.fromkeys(phrase(each) for each in english if each.strip()))


def checked_take(packed: bytes) -> Animation:
    if len(packed) > MAX_TAKE_BYTES:
        raise TooLargeError(f"A take may hold {MAX_TAKE_BYTES // 2**20} MiB.")
    animation = unpack(packed)
    check_length(animation.seconds)
    return animation


def check_length(seconds: float) -> None:
    if seconds > MAX_TAKE_SECONDS:
        raise TooLargeError(f"A take of one sign may last {MAX_TAKE_SECONDS} s.")
