"""Turns the failures of disks, memory and DuckDB into messages."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from lexstats.model.errors import LexstatsError, StorageError
from lexstats.model.messages import Message
from lexstats.store.schema import not_ours

_NO_ROOM = ("No space left", "not enough space", "File too large", "quota exceeded")


@contextmanager
def explained(path: Path, *, is_write: bool = False) -> Iterator[None]:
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
        if (cause := _explain(error, str(path))) is None:
            raise
        raise StorageError(
            Message("store.unchanged", cause=cause) if is_write else cause
        ) from error


def _explain(error: Exception, path: str) -> Message | None:
    text = str(error).partition("\n")[0]
    code = getattr(error, "errno", None)
    if code in (errno.ENOSPC, errno.EFBIG) or any(sign in text for sign in _NO_ROOM):
        return Message("store.disk_full", path=path)
    if isinstance(error, MemoryError | duckdb.OutOfMemoryException) or code == errno.ENOMEM:
        return Message("store.out_of_memory")
    if "Could not set lock" in text or "being used by another process" in text:
        return Message("store.open_for_writing", path=path, said=text)
    if isinstance(error, OSError):
        return Message("store.cannot_use", path=error.filename or path, said=error.strerror or text)
    if isinstance(error, duckdb.IOException) and "Permission denied" in text:
        return Message("store.cannot_use", path=path, said=os.strerror(errno.EACCES))
    if isinstance(error, duckdb.IOException | duckdb.SerializationException):
        return Message("store.damaged", path=path, said=text)
    return None
