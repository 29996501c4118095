"""Guards for queries that are made from a user's pattern."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

import duckdb

from lexstats.model.errors import QueryError
from lexstats.store.session import Session


@contextmanager
def limited(session: Session, seconds: float) -> Iterator[None]:
    """Stop the queries of the block once they have taken so long."""
    ended, expired = Event(), Event()

    def watch() -> None:
        # An interruption between two statements is lost, so it is repeated.
        while not ended.wait(0.05 if expired.is_set() else seconds):
            expired.set()
            session.connection.interrupt()

    watcher = Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    except duckdb.Error as error:
        if expired.is_set() or isinstance(error, duckdb.OutOfMemoryException):
            raise QueryError("patterns.too_slow", seconds=seconds) from None
        raise
    finally:
        ended.set()
        watcher.join()


def regex_fault(session: Session, regex: str) -> str | None:
    """What is wrong with a regular expression, if anything."""
    try:
        session.run("SELECT regexp_full_match('', $regex)", regex=regex)
    except duckdb.Error as error:
        return str(error).partition(": ")[2].partition("\n")[0]
    return None
