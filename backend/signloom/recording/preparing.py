"""A file made into a take. An import's workers run this."""

from functools import cache

from signloom.core.animation import Animation
from signloom.core.errors import InputError
from signloom.core.spread import Parcel
from signloom.glossary.checks import check_length, checked_take
from signloom.glossary.records import Hand
from signloom.recording.inspection import NO_HANDS, dominant_hand, shows_hands
from signloom.recording.pose_file import read_pose
from signloom.recording.sources import Span
from signloom.translator import Translator


def prepare(file: tuple[Parcel, Span | None]) -> tuple[bytes, Hand]:
    """A file's landmarks, packed, and its dominant hand."""
    take = checked_take(packed := _animation(*file).pack())
    if not shows_hands(take):
        raise InputError(NO_HANDS)
    return packed, dominant_hand(take)


def _animation(parcel: Parcel, span: Span | None) -> Animation:
    with parcel.open() as file:
        if parcel.path.suffix.lower() == ".pose":
            return read_pose(file)
        if parcel.path.suffix.lower() == ".msgpack":
            return checked_take(file.read())
        from signloom.media.decode import Video

        seconds = Video(file).seconds
        start, end = span or (0, seconds)
        if end > seconds + 0.5:  # WLASL's own script has cut the sign out already
            start, end = 0, seconds
        check_length(end - start)
        whole = _translator().mark(file)
    return whole.cut(round(start * whole.fps), max(round(end * whole.fps), 1))


@cache
def _translator() -> Translator:
    return Translator()
