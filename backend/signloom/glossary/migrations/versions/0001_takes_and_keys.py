"""Takes and keys."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "keys",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("digest", sql.String, nullable=False, unique=True),
        sql.Column("role", sql.String, nullable=False),
        sql.Column("label", sql.String, nullable=False),
        sql.Column("created_at", sql.DateTime, nullable=False, server_default=sql.func.now()),
        sql.Column("revoked_at", sql.DateTime),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "takes",
        sql.Column("id", sql.Integer, primary_key=True),
        sql.Column("name", sql.String, nullable=False),
        sql.Column("status", sql.String, nullable=False),
        sql.Column("key_id", sql.Integer, sql.ForeignKey("keys.id", name="takes_key")),
        sql.Column("created_at", sql.DateTime, nullable=False, server_default=sql.func.now()),
        sql.Column("animation", sql.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("takes_by_status", "takes", ["status", "name"])
