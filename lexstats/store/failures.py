"""Turns the failures of disks, memory and DuckDB into messages."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from lexstats.model.errors import LexstatsError, StorageError
from lexstats.store.schema import not_ours

_NO_ROOM = ("No space left", "not enough space", "File too large", "quota exceeded")


@contextmanager
def explained(path: Path, *, outcome: str = "") -> Iterator[None]:
    """Raise a StorageError in place of each failure that is not a fault of lexstats."""
    try:
        yield
    except LexstatsError:
        raise
    except (duckdb.Error, OSError, MemoryError, RuntimeError) as error:
        if "Query interrupted" in str(error) or isinstance(error, duckdb.InterruptException):
            raise KeyboardInterrupt from None
        if "not a valid DuckDB database" in str(error):
            raise not_ours(path) from None
        explanation = _explain(error, path)
        if explanation is None:
            raise
        cause, step = explanation
        raise StorageError(f"{cause}\n{outcome} {step}".replace("\n ", "\n")) from error


def _explain(error: Exception, path: Path) -> tuple[str, str] | None:
    """The cause and the next step."""
    text = str(error).partition("\n")[0]
    code = getattr(error, "errno", None)
    if code in (errno.ENOSPC, errno.EFBIG) or any(sign in text for sign in _NO_ROOM):
        return (
            f"The disk is full: no space is left to write {path}.",
            "Free some space and run it again; a write needs room for a second copy of the file.",
        )
    if isinstance(error, MemoryError | duckdb.OutOfMemoryException) or code == errno.ENOMEM:
        return "Out of memory.", "Run it again with another --memory, or with fewer --threads."
    if "Could not set lock" in text or "being used by another process" in text:
        return (
            f"Another program has {path} open for writing ({text}).",
            "Close it, or have it connect read-only: duckdb.read_only=true in DBeaver, "
            "?access_mode=read_only in Superset, -readonly for the duckdb shell.",
        )
    if isinstance(error, OSError):
        return (
            f"Cannot use {error.filename or path}: {error.strerror or text}.",
            "Check the path and its permissions.",
        )
    if isinstance(error, duckdb.IOException | duckdb.SerializationException):
        return f"Cannot use {path}: {text}", "If the file is damaged, restore it or ingest again."
    return None
