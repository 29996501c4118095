"""Guards for queries that are made from a user's pattern."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

import duckdb

from lexstats.model.errors import QueryError
from lexstats.store.session import Session


@contextmanager
def limited(session: Session, seconds: float) -> Iterator[None]:
    """Stop any query of the block that takes so long.

    `interrupt` from another thread would do, but is lost for good if it comes as a query starts.
    """
    session.run(f"SET SESSION max_execution_time = {ceil(1000 * seconds)}")
    try:
        yield
    except (duckdb.InterruptException, duckdb.OutOfMemoryException):
        raise QueryError("patterns.too_slow", seconds=seconds) from None
    session.run("RESET SESSION max_execution_time")


def regex_fault(session: Session, regex: str) -> str | None:
    """What is wrong with a regular expression, if anything."""
    try:
        session.run("SELECT regexp_full_match('', $regex)", regex=regex)
    except duckdb.Error as error:
        return str(error).partition(": ")[2].partition("\n")[0]
    return None
