"""The store's tables. `migrations/` builds them."""

from datetime import UTC, datetime

import sqlalchemy as sql

REVISION = "1"  # the newest migration


class Time(sql.TypeDecorator[datetime]):
    """UTC, in both databases alike."""

    impl = sql.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sql.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sql.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _created_at() -> sql.Column[datetime]:
    return sql.Column("created_at", Time, nullable=False, default=lambda: datetime.now(UTC))


def _text(*names: str) -> list[sql.Column[str]]:
    return [sql.Column(name, sql.String, nullable=False) for name in names]


SCHEMA = sql.MetaData()
# One row. Every writer locks it first, so versions are committed in the order of their ids.
CLOCK = sql.Table(
    "clock",
    SCHEMA,
    sql.Column("rewrites", sql.Integer, nullable=False),  # of history, as by an erasure
    sql.Column("version", sql.Integer, nullable=False),
)
WRITERS_LOCK = CLOCK.update().values(version=CLOCK.c.version)
KEYS = sql.Table(
    "keys",
    SCHEMA,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("digest", sql.String, nullable=False, unique=True),
    *_text("role", "label"),
    _created_at(),
    sql.Column("revoked_at", Time),
)
TAKES = sql.Table(
    "takes",
    SCHEMA,
    sql.Column("id", sql.String, primary_key=True),
    *_text("name", "hand", "variant", "signer", "status", "author", "receipt"),
    sql.Column("english", sql.JSON, nullable=False),
    sql.Column("default", sql.Boolean),
    sql.Column("consent", sql.Boolean, nullable=False),
    sql.Column("key_id", sql.ForeignKey("keys.id", name="takes_key")),
    _created_at(),
    sql.Column("animation", sql.LargeBinary, nullable=False),
    sql.Index("takes_by_status", "status"),
    sql.Index("takes_by_receipt", "receipt"),
)
VERSIONS = sql.Table(
    "versions",
    SCHEMA,
    sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
    *_text("subject", "name", "state", "action", "author"),
    sql.Column("current", sql.Boolean, nullable=False),
    _created_at(),
    sql.Index("versions_by_name", "subject", "name"),
)
EMBEDDINGS = sql.Table(
    "embeddings",
    SCHEMA,
    sql.Column(
        "take_id", sql.ForeignKey("takes.id", name="embeddings_take", ondelete="CASCADE"), primary_key=True
    ),
    sql.Column("model", sql.String, primary_key=True),
    sql.Column("vector", sql.LargeBinary, nullable=False),
)
SPELLED = sql.Table(
    "spelled",
    SCHEMA,
    sql.Column("word", sql.String, primary_key=True),
    sql.Column("times", sql.Integer, nullable=False),
)
