"""How often each word had to be fingerspelled. It is users' text, so it is counted only on request."""

from collections import Counter
from collections.abc import Iterable

import sqlalchemy as sql

from signloom.core.limits import MAX_COUNTED_WORDS
from signloom.glossary.database import Database
from signloom.glossary.schema import SPELLED

_COMMONEST_FIRST = (SPELLED.c.times.desc(), SPELLED.c.word)


class Spelled:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, words: Iterable[str]) -> None:
        """When the list is full, the rarest of the other words make room."""
        if not (counts := Counter(words)):
            return
        with self._database.writing() as connection:
            for word, times in counts.items():
                more = SPELLED.update().where(SPELLED.c.word == word).values(times=SPELLED.c.times + times)
                if not connection.execute(more).rowcount:
                    connection.execute(SPELLED.insert().values(word=word, times=times))
            others = (
                sql.select(SPELLED.c.word).where(SPELLED.c.word.not_in(counts)).order_by(*_COMMONEST_FIRST)
            )
            extra = others.offset(max(MAX_COUNTED_WORDS - len(counts), 0))
            connection.execute(SPELLED.delete().where(SPELLED.c.word.in_(extra)))

    def commonest(self) -> list[tuple[str, int]]:
        with self._database.reading() as connection:
            return [
                (word, times)
                for word, times in connection.execute(SPELLED.select().order_by(*_COMMONEST_FIRST))
            ]

    def clear(self) -> None:
        with self._database.writing() as connection:
            connection.execute(SPELLED.delete())
        self._database.scrub()
