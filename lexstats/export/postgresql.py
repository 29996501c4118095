"""Publishes views as the tables of a PostgreSQL schema, in one transaction."""

import re
import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import csv

from lexstats.model.errors import StorageError, UsageError, import_extra
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.pipeline.paths import key_of, status_of

psycopg = import_extra("psycopg", "postgresql")
SQL, Name, Literal = psycopg.sql.SQL, psycopg.sql.Identifier, psycopg.sql.Literal

DEFAULT_SCHEMA = "lexstats"
# The end of a table's comment, by which a later export knows that it may replace the rows.
MARK = "(Published by lexstats.)"
_ORIGIN = re.compile(rf"\. From (/.+|\w:.+) on (\S*)\. {re.escape(MARK)}$", re.DOTALL)
_MAX_NAME_BYTES = 63
_TYPES = {
    "BIGINT": "bigint",
    "INTEGER": "integer",
    "DOUBLE": "double precision",
    "FLOAT": "real",
    "BOOLEAN": "boolean",
    "VARCHAR": "text",
    "DATE": "date",
    "TIMESTAMP": "timestamp without time zone",
    "TIMESTAMP WITH TIME ZONE": "timestamp with time zone",
}


@dataclass(frozen=True)
class Origin:
    """The database that is published."""

    path: Path
    sources: set[str]


@dataclass(frozen=True)
class _Table:
    schema: str
    view: str
    comment: str
    columns: list[tuple[str, str]]  # names and PostgreSQL types
    meanings: list[str]

    @property
    def name(self) -> Any:
        return Name(self.schema, self.view)


def publish(
    address: str,
    asked_schema: str | None,
    views: Report,
    read: Callable[[str], pa.RecordBatchReader],
    origin: Origin,
) -> Report:
    """Copy each of the described `views`, whose rows `read` gives. Returns the tables' sizes."""
    schema = DEFAULT_SCHEMA if asked_schema is None else asked_schema
    if not 0 < len(schema.encode()) <= _MAX_NAME_BYTES:
        raise UsageError("store.schema_name", most=_MAX_NAME_BYTES)
    tables = [_table(schema, list(rows), origin) for _, rows in groupby(views.rows, itemgetter(0))]
    settings = _settings(address)
    try:
        with psycopg.connect(**settings) as connection, connection.cursor() as cursor:
            _enter_schema(cursor, schema)
            present = [_own_columns(cursor, table) for table in tables]
            other = _other_origin(cursor, tables, origin)
            if other and asked_schema is None:
                raise StorageError("store.schema_taken", schema=schema, other=other)
            sizes = []
            for table, columns in zip(tables, present, strict=True):
                _make_empty(cursor, table, columns)
                sizes.append((f"{schema}.{table.view}", _copy(cursor, table, read(table.view))))
    except psycopg.Error as error:
        said = str(error).strip()
        if password := settings.get("password"):
            said = said.replace(password, "***")
        raise StorageError("store.postgresql", said=said) from None
    notes = [Message("store.schema_replaced", schema=schema, other=other)] if other else []
    return Report(("output", "rows"), sizes, tuple(notes))


def _table(schema: str, rows: Sequence[tuple[str, ...]], origin: Origin) -> _Table:
    view, description = rows[0][:2]
    columns = [(column, _TYPES[type]) for _, _, column, type, _ in rows]
    comment = f"{description} From {key_of(origin.path)} on {socket.gethostname()}. {MARK}"
    return _Table(schema, view, comment, columns, [row[4] for row in rows])


def _settings(address: str) -> dict[str, Any]:
    """Where an address is wrong, libpq's message would quote it, or a piece of its password."""
    address = re.sub(r"^postgresql\+\w+:", "postgresql:", address)  # As BI tools write it.
    try:
        settings = psycopg.conninfo.conninfo_to_dict(address)
    except (psycopg.Error, UnicodeError):
        settings = {}
    has_stray_at = "://" in address and "@" in re.sub(r"^\w+://[^@/]*@", "", address)
    if not settings or has_stray_at or not re.fullmatch(r"[\d,]*", settings.get("port", "")):
        raise UsageError("store.not_an_address")
    return {"connect_timeout": 10, **settings, "client_encoding": "UTF8"}


def _enter_schema(cursor: Any, schema: str) -> None:
    """Wait for any other export to it. Only a schema that is missing needs the right to create."""
    cursor.execute("SELECT pg_advisory_xact_lock(hashtext('lexstats'), hashtext(%s))", [schema])
    if not cursor.execute("SELECT 1 FROM pg_namespace WHERE nspname = %s", [schema]).fetchone():
        cursor.execute(SQL("CREATE SCHEMA {}").format(Name(schema)))


def _look_up(cursor: Any, name: Any) -> tuple[int | None, str | None]:
    """A table's id and comment."""
    return cursor.execute(
        "SELECT found::oid, obj_description(found, 'pg_class') FROM to_regclass(%s) AS found",
        [name.as_string(cursor)],
    ).fetchone()


def _other_origin(cursor: Any, tables: list[_Table], origin: Origin) -> str | None:
    """The other database whose rows the tables have, if any.

    One that is gone from its path, or that left no name, is this one if they share a source.
    """
    for table in tables:
        if (comment := _look_up(cursor, table.name)[1]) is None:
            continue
        named = _ORIGIN.search(comment)
        path, host = named.groups() if named else ("", "")
        is_here = path == key_of(origin.path)
        if is_here and host == socket.gethostname():
            continue
        if named and not is_here and status_of(path):
            return path
        if not _shares_a_source(cursor, table.schema, origin, when_unknown=not named):
            return path or "…"
    return None


def _shares_a_source(cursor: Any, schema: str, origin: Origin, *, when_unknown: bool) -> bool:
    documents = Name(schema, "documents")
    if not (_look_up(cursor, documents)[1] or "").endswith(MARK):
        return when_unknown
    published = cursor.execute(SQL("SELECT DISTINCT source FROM {}").format(documents))
    return not origin.sources.isdisjoint(source for (source,) in published)


def _own_columns(cursor: Any, table: _Table) -> list[tuple[str, str]]:
    """The columns that an earlier export gave the table; none if it does not exist."""
    oid, comment = _look_up(cursor, table.name)
    if oid is not None and not (comment or "").endswith(MARK):
        raise StorageError("store.not_our_table", table=f"{table.schema}.{table.view}")
    return cursor.execute(
        "SELECT attname, format_type(atttypid, NULL) FROM pg_attribute "
        "WHERE attrelid = %s AND attnum > 0 AND NOT attisdropped ORDER BY attnum",
        [oid],
    ).fetchall()


def _make_empty(cursor: Any, table: _Table, present: list[tuple[str, str]]) -> None:
    if present == table.columns:
        # Unlike DROP, this keeps grants, indexes and users' views. Unlike TRUNCATE, it lets
        # dashboards read the old rows until the commit.
        cursor.execute(SQL("DELETE FROM ONLY {}").format(table.name))
    else:
        columns = SQL(", ").join(Name(name) + SQL(f" {type}") for name, type in table.columns)
        cursor.execute(SQL("DROP TABLE IF EXISTS {}").format(table.name))
        cursor.execute(SQL("CREATE TABLE {} ({})").format(table.name, columns))
    cursor.execute(SQL("COMMENT ON TABLE {} IS {}").format(table.name, Literal(table.comment)))
    for (name, _), meaning in zip(table.columns, table.meanings, strict=True):
        column = Name(table.schema, table.view, name)
        cursor.execute(SQL("COMMENT ON COLUMN {} IS {}").format(column, Literal(meaning)))


def _copy(cursor: Any, table: _Table, batches: pa.RecordBatchReader) -> int:
    with cursor.copy(SQL("COPY {} FROM STDIN (FORMAT csv)").format(table.name)) as copy:
        for batch in batches:
            text = BytesIO()
            csv.write_csv(batch, text, csv.WriteOptions(include_header=False))
            copy.write(text.getbuffer())
    rows = cursor.rowcount
    cursor.execute(SQL("ANALYZE {}").format(table.name))
    return rows
