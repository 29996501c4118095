"""Runs a user's query, and explains what is wrong with it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import duckdb

from lexstats.model.errors import QueryError
from lexstats.model.messages import Message
from lexstats.store import catalogue
from lexstats.store.session import Session
from lexstats.store.statements import only_reading

if TYPE_CHECKING:
    import pyarrow as pa

Rows = Iterator[tuple[Any, ...]]
_ROWS_AT_ONCE = 2048
_BATCH_ROWS = 122_880
_NO_VIEW = re.compile(r"Table with name \"?(.+?)\"? does not exist")
_NO_COLUMN = re.compile(
    r'column (?:named )?"(.+?)"(?: not found| does not exist| in \w+ list|$)', re.IGNORECASE
)


def rows(
    session: Session, sql: str, parameters: Mapping[str, Any] | None = None
) -> tuple[tuple[str, ...], Rows]:
    """The names of the columns, and the rows as they are computed."""
    with _explained(session, sql):
        result = session.connection.execute(only_reading(session, sql), parameters)

    def fetched() -> Rows:
        with _explained(session, sql):
            while chunk := result.fetchmany(_ROWS_AT_ONCE):
                yield from chunk

    return tuple(column[0] for column in result.description), fetched()


def batches(session: Session, sql: str) -> pa.RecordBatchReader:
    """The result as a stream of Arrow batches."""
    import pyarrow as pa

    with _explained(session, sql):
        reader = session.connection.sql(only_reading(session, sql)).to_arrow_reader(_BATCH_ROWS)

    def fetched() -> Iterator[pa.RecordBatch]:
        try:
            yield from reader
        except OSError as error:  # Arrow's name for any failure after the first batch.
            raise QueryError("queries.failed", cause=str(error)) from None

    return pa.RecordBatchReader.from_batches(reader.schema, fetched())


def select(session: Session, sql: str) -> pa.Table:
    """The whole result."""
    return batches(session, sql).read_all()


def narrow(session: Session, corpus: str | None, sql: str) -> None:
    """Make the views that the query names show one corpus, if one is given."""
    if corpus is None:
        return
    for view in catalogue.mentioned(catalogue.view_columns(session), sql):
        session.run(f'CREATE TEMP VIEW "{view}" AS {catalogue.view_query(view, corpus)}')


@contextmanager
def _explained(session: Session, sql: str) -> Iterator[None]:
    try:
        yield
    except (duckdb.InterruptException, duckdb.OutOfMemoryException):
        raise
    except UnicodeEncodeError:
        raise QueryError("queries.not_utf8") from None
    except duckdb.ParserException as error:
        raise QueryError("queries.unreadable", cause=str(error)) from None
    except duckdb.Error as error:
        raise QueryError(
            "queries.explained", lines=_explanation(session, sql, str(error))
        ) from None


def _explanation(session: Session, sql: str, message: str) -> list[str]:
    """DuckDB's message, with near names from the public views in place of its own guesses."""
    said, _, place = message.partition("\n\nLINE ")
    cause, lines = said.partition("\n")[0], [said.rstrip()]
    if missing := _NO_VIEW.search(cause):
        lines = [catalogue.no_view(catalogue.view_columns(session), missing[1])]
    elif missing := _NO_COLUMN.search(cause):
        if near := catalogue.near_columns(catalogue.view_columns(session), missing[1], sql):
            lines = [Message("queries.no_column", name=missing[1]), *near]
    elif "must be at the top level" in cause:
        lines = [Message("queries.change_within")]
    number, _, line = place.partition(":")
    if number.isdigit():
        lines.append(f"\nLINE {int(number) - 1:>{len(number)}}:{line}")
    return lines
