"""The first schema."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    def required(kind: type, *names: str) -> list[sql.Column[object]]:
        return [sql.Column(name, kind, nullable=False) for name in names]

    clock = op.create_table("clock", *required(sql.Integer, "rewrites", "version"))
    op.bulk_insert(clock, [{"rewrites": 0, "version": 0}])
    op.create_table(
        "keys",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("digest", sql.String, nullable=False, unique=True),
        *required(sql.String, "role", "label"),
        *required(sql.DateTime, "created_at"),
        sql.Column("revoked_at", sql.DateTime),
    )
    op.create_table(
        "takes",
        sql.Column("id", sql.String, primary_key=True),
        *required(sql.String, "name", "hand", "variant", "signer", "status", "author", "receipt"),
        *required(sql.JSON, "english"),
        sql.Column("default", sql.Boolean),
        *required(sql.Boolean, "consent"),
        sql.Column("key_id", sql.Integer, sql.ForeignKey("keys.id", name="takes_key")),
        *required(sql.DateTime, "created_at"),
        *required(sql.LargeBinary, "animation"),  # last, so that SQLite reads the others without it
    )
    op.create_index("takes_by_status", "takes", ["status"])
    op.create_index("takes_by_receipt", "takes", ["receipt"])
    op.create_table(
        "versions",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        *required(sql.String, "subject", "name", "state", "action", "author"),
        *required(sql.Boolean, "current"),
        *required(sql.DateTime, "created_at"),
    )
    op.create_index("versions_by_name", "versions", ["subject", "name"])
    take = sql.ForeignKey("takes.id", name="embeddings_take", ondelete="CASCADE")
    op.create_table(
        "embeddings",
        sql.Column("take_id", sql.String, take, primary_key=True),
        sql.Column("model", sql.String, primary_key=True),
        *required(sql.LargeBinary, "vector"),
    )
    op.create_table(
        "spelled", sql.Column("word", sql.String, primary_key=True), *required(sql.Integer, "times")
    )
