"""Teach once: a row for the recogniser from the takes of each recorded sign, with no training."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

import numpy as np

from signloom.core.animation import Animation, Floats
from signloom.core.errors import UnavailableError
from signloom.glossary.catalogue import Catalogue
from signloom.glossary.errors import MissingError
from signloom.glossary.glossary import Glossary
from signloom.glossary.records import RECORDED

BATCH = 64  # embeddings stored at once
NO_SIGN = np.zeros(0, np.float32)

Rows = tuple[tuple[str, ...], Floats]
Watch = Callable[[list[str]], Iterable[str]]  # passes on the takes that must be embedded, as tqdm does


class Taught:
    """Safe to share between threads."""

    def __init__(
        self, glossary: Glossary, model_hash: str, embed: Callable[[Animation], Floats | None]
    ) -> None:
        self._glossary, self._model, self._embed = glossary, model_hash, embed
        self._views: dict[bool, tuple[Catalogue, dict[str, Floats], Rows]] = {}
        self._learning = threading.Lock()

    def current(self, watch: Watch = iter) -> Rows:
        """Names, and a unit row for each: one for every recorded variant that the caller may see.

        It is the same object until the glossary changes.
        """
        with self._learning:
            trusted, now = self._glossary.trusted(), self._glossary.now()
            view = self._views.get(trusted)
            if view is None or view[0] is not now:
                variants = [
                    (name, [take.id for take in takes])
                    for name, sign in now.signs.items()
                    for label, takes in sign.recorded.items()
                    if RECORDED + label not in sign.hidden
                ]
                wanted = {take_id for _, take_ids in variants for take_id in take_ids}
                known = {each: vector for each, vector in view[1].items() if each in wanted} if view else {}
                known |= self._vectors(wanted - known.keys(), watch)
                view = self._views[trusted] = now, known, _rows(variants, known)
            return view[2]

    def _vectors(self, take_ids: set[str], watch: Watch) -> dict[str, Floats]:
        if not take_ids or not (store := self._glossary.store):
            return {}
        vectors = store.embeddings.load(self._model, take_ids)
        missing, fresh = sorted(take_ids - vectors.keys()), {}
        for take_id in watch(missing):
            vectors[take_id] = fresh[take_id] = self._vector(take_id)
            if len(fresh) == BATCH or take_id == missing[-1]:
                with suppress(UnavailableError):  # a full disk must not stop anyone from being read
                    store.embeddings.keep(self._model, fresh)
                fresh = {}
        return vectors

    def _vector(self, take_id: str) -> Floats:
        try:
            vector = self._embed(self._glossary.take(take_id))
        except MissingError:  # erased a moment ago
            return NO_SIGN
        return vector if vector is not None and np.isfinite(vector).all() and vector.any() else NO_SIGN


def _rows(variants: list[tuple[str, list[str]]], vectors: dict[str, Floats]) -> Rows:
    names, sums = [], []
    for name, take_ids in variants:
        if found := [vectors[take_id] for take_id in take_ids if len(vectors[take_id])]:
            names.append(name)
            sums.append(found[0] if len(found) == 1 else np.sum(found, axis=0))
    if not names:
        return (), np.zeros((0, 0), np.float32)
    rows = np.array(sums, np.float32)
    return tuple(names), rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9)
