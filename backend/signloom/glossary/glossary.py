"""The live glossary, which follows the store."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from signloom.core.animation import Animation
from signloom.core.errors import UnavailableError
from signloom.core.gloss import SPELLED_PREFIX, Token
from signloom.core.paths import STORE_FILE
from signloom.glossary.catalogue import Catalogue
from signloom.glossary.names import english_key

if TYPE_CHECKING:
    from signloom.glossary.store import Store
    from signloom.glossary.versions import Moment


class Glossary:
    """Safe to share between threads. Without a store it holds the starter signs alone."""

    def __init__(
        self, store: "Store | None" = None, trusted: Callable[[], bool] = lambda: True, counts: bool = False
    ) -> None:
        """`trusted` says if the present caller may see name signs; `counts`, that spelling is counted."""
        self.store, self.trusted, self._counts = store, trusted, counts
        self._starters = Catalogue()
        self._views: dict[bool, tuple[Moment, Catalogue]] = {}
        self._catching_up = threading.Lock()

    @classmethod
    def at(cls, data_dir: Path | str | None, database_url: str | None = None) -> Self:
        """For reading: where the data folder has no store, none is made."""
        folder = Path(data_dir).expanduser() if data_dir else None
        if not folder or not (database_url or (folder / STORE_FILE).exists()):
            return cls()
        from signloom.glossary.store import Store

        return cls(Store(folder, database_url))

    def now(self) -> Catalogue:
        """All that any process has published by now. It is the same object until something changes."""
        if not self.store:
            return self._starters
        name_signs, moment = self.trusted(), self.store.versions.moment()
        with self._catching_up:
            seen, catalogue = self._views.get(name_signs, (None, self._starters))
            if seen is None or seen < moment:
                if seen is None or seen.rewrites != moment.rewrites:  # they leave no version to follow
                    since, catalogue = 0, self._starters
                else:
                    since = seen.version
                catalogue = catalogue.changed(*self.store.versions.changes(since, name_signs=name_signs))
                self._views[name_signs] = moment, catalogue
        return catalogue

    def take(self, take_id: str) -> Animation:
        """A take as it was recorded."""
        assert self.store
        return self.store.takes.animation(take_id)

    def count_spelled(self, tokens: Iterable[Token]) -> None:
        if self.store and self._counts:
            spelled = (
                token.gloss.removeprefix(SPELLED_PREFIX) for token in tokens if token.kind == "spelled"
            )
            with suppress(UnavailableError):  # a full disk must not stop a translation
                self.store.spelled.count(map(english_key, spelled))
