"""All of a store, of either kind and any schema, in one SQLite file."""

import os
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from signloom.core.errors import SignloomError
from signloom.glossary.engines import cause

FOLDER = "snapshots"  # in the data folder
SUFFIX = ".sqlite3"
ROWS_AT_ONCE = 32  # a take may hold megabytes


def dated(folder: Path, stem: str) -> Path:
    """Such names sort by their time."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder / f"{stem}-{datetime.now(UTC):%Y%m%dT%H%M%S.%f}Z{SUFFIX}"


def write_snapshot(source: sql.Connection, path: Path) -> Path:
    """`source` is in a transaction that sees one moment. Only a whole file gets the name."""
    schema = sql.MetaData()
    sql.event.listen(schema, "column_reflect", _make_portable)
    schema.reflect(source)
    handle, partial = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    os.close(handle)
    engine = sql.create_engine(sql.URL.create("sqlite", database=partial), poolclass=sql.NullPool)
    try:
        with engine.begin() as target:
            schema.create_all(target)
            copy_rows(schema, source, target)
        return Path(partial).replace(path)
    except sql.exc.DBAPIError as error:
        raise SignloomError(f"The glossary cannot be copied to {path} ({cause(error)}).") from error
    finally:
        Path(partial).unlink(missing_ok=True)


def copy_rows(schema: sql.MetaData, source: sql.Connection, target: sql.Connection) -> None:
    for table in schema.sorted_tables:
        with source.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE)) as rows:
            for some in rows.mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in some])


def _make_portable(_: object, __: object, column: dict[str, Any]) -> None:
    """PostgreSQL's own types and sequences mean nothing to SQLite."""
    column["type"] = column["type"].as_generic()
    if str(column["default"]).startswith("nextval("):
        column["default"] = None
