"""What a recogniser made of each take. It is only a cache, keyed by the model's hash."""

from collections.abc import Collection, Mapping

import numpy as np
import sqlalchemy as sql

from signloom.core.animation import Floats
from signloom.glossary.database import Database
from signloom.glossary.schema import EMBEDDINGS, TAKES

FEW = 500  # takes that are asked for by id; for more it is quicker to read all


class Embeddings:
    """A take in which the model finds no sign has an empty vector."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, model: str, take_ids: Collection[str]) -> dict[str, Floats]:
        query = sql.select(EMBEDDINGS.c.take_id, EMBEDDINGS.c.vector).where(EMBEDDINGS.c.model == model)
        if len(take_ids) <= FEW:
            query = query.where(EMBEDDINGS.c.take_id.in_(take_ids))
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return {take_id: np.frombuffer(vector, "<f4") for take_id, vector in rows if take_id in take_ids}

    def keep(self, model: str, vectors: Mapping[str, Floats]) -> None:
        """They take the place of any other model's."""
        with self._database.writing() as connection:
            connection.execute(EMBEDDINGS.delete().where(EMBEDDINGS.c.take_id.in_(vectors)))
            for take_id in connection.scalars(sql.select(TAKES.c.id).where(TAKES.c.id.in_(vectors))).all():
                vector = vectors[take_id].astype("<f4").tobytes()
                connection.execute(
                    EMBEDDINGS.insert(), {"take_id": take_id, "model": model, "vector": vector}
                )
