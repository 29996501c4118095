"""Publishes views as the tables of a PostgreSQL schema, in one transaction."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from typing import Any

import pyarrow as pa
from pyarrow import csv

from lexstats.model.errors import StorageError, UsageError, import_extra
from lexstats.model.report import Report

psycopg = import_extra("psycopg", "postgresql")
SQL, Name, Literal = psycopg.sql.SQL, psycopg.sql.Identifier, psycopg.sql.Literal

DEFAULT_SCHEMA = "lexstats"
# The end of a table's comment, by which a later export knows that it may replace the rows.
MARK = "(Published by lexstats.)"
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
    address: str, schema: str, views: Report, read: Callable[[str], pa.RecordBatchReader]
) -> Report:
    """Copy each of the described `views`, whose rows `read` gives. Returns the tables' sizes."""
    if not 0 < len(schema.encode()) <= _MAX_NAME_BYTES:
        raise UsageError(f"--schema takes a name of 1 to {_MAX_NAME_BYTES} bytes.")
    tables = [_table(schema, list(rows)) for _, rows in groupby(views.rows, lambda row: row[0])]
    settings = _settings(address)
    try:
        with psycopg.connect(**settings) as connection, connection.cursor() as cursor:
            _enter_schema(cursor, schema)
            present = [_own_columns(cursor, table) for table in tables]
            sizes = []
            for table, columns in zip(tables, present, strict=True):
                _make_empty(cursor, table, columns)
                sizes.append((f"{schema}.{table.view}", _copy(cursor, table, read(table.view))))
    except psycopg.Error as error:
        said = str(error).strip()
        if password := settings.get("password"):
            said = said.replace(password, "***")
        raise StorageError(
            f"PostgreSQL: {said}\n"
            "Nothing was published. Check the address, and what the user may do in the schema."
        ) from None
    return Report(("output", "rows"), sizes)


def _table(schema: str, rows: Sequence[tuple[str, ...]]) -> _Table:
    view, description = rows[0][:2]
    columns = [(column, _TYPES[type]) for _, _, column, type, _ in rows]
    return _Table(schema, view, f"{description} {MARK}", columns, [row[4] for row in rows])


def _settings(address: str) -> dict[str, Any]:
    """Where an address is wrong, libpq's message would quote it, or a piece of its password."""
    address = re.sub(r"^postgresql\+\w+:", "postgresql:", address)  # As BI tools write it.
    try:
        settings = psycopg.conninfo.conninfo_to_dict(address)
    except (psycopg.Error, UnicodeError):
        settings = {}
    has_stray_at = "://" in address and "@" in re.sub(r"^\w+://[^@/]*@", "", address)
    if not settings or has_stray_at or not re.fullmatch(r"[\d,]*", settings.get("port", "")):
        raise UsageError(
            "--output is not a PostgreSQL address.\nWrite postgresql://USER@HOST:PORT/DATABASE. "
            "Give the password in PGPASSWORD or ~/.pgpass, or percent-encode it in the address."
        )
    return {"connect_timeout": 10, **settings, "client_encoding": "UTF8"}


def _enter_schema(cursor: Any, schema: str) -> None:
    """Wait for any other export to it. Only a schema that is missing needs the right to create."""
    cursor.execute("SELECT pg_advisory_xact_lock(hashtext('lexstats'), hashtext(%s))", [schema])
    if not cursor.execute("SELECT 1 FROM pg_namespace WHERE nspname = %s", [schema]).fetchone():
        cursor.execute(SQL("CREATE SCHEMA {}").format(Name(schema)))


def _own_columns(cursor: Any, table: _Table) -> list[tuple[str, str]]:
    """The columns that an earlier export gave the table; none if it does not exist."""
    oid, comment = cursor.execute(
        "SELECT found::oid, obj_description(found, 'pg_class') FROM to_regclass(%s) AS found",
        [table.name.as_string(cursor)],
    ).fetchone()
    if oid is not None and not (comment or "").endswith(MARK):
        raise StorageError(
            f"{table.schema}.{table.view} exists, and lexstats did not make it.\n"
            "Nothing was published. Choose another schema with --schema."
        )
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
