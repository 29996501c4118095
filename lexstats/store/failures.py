"""Turns the failures of disks, memory and DuckDB into messages."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from lexstats.model.errors import LexstatsError, StorageError
from lexstats.model.messages import Message
from lexstats.store.schema import not_ours

# Windows's numbers for a file that is open or locked elsewhere, and for a disk that is full.
_IN_USE, _FULL = (32, 33), (39, 112, 1295)
_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)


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
    text = str(error).partition("\n")[0].strip()
    code = getattr(error, "errno", None)
    if code in _NO_ROOM or _quotes(text, _NO_ROOM, _FULL):
        return Message("store.disk_full", path=path)
    if isinstance(error, MemoryError | duckdb.OutOfMemoryException) or code == errno.ENOMEM:
        return Message("store.out_of_memory")
    if "Could not set lock" in text or (code is None and _quotes(text, (), _IN_USE)):
        return Message("store.open_for_writing", path=path, said=text)
    if isinstance(error, OSError):
        return Message("store.cannot_use", path=error.filename or path, said=error.strerror or text)
    if isinstance(error, duckdb.IOException) and "Cannot open file" in text:
        return Message("store.cannot_use", path=path, said=text.rpartition('": ')[2].rstrip(".。"))
    if isinstance(error, duckdb.IOException | duckdb.SerializationException):
        return Message("store.damaged", path=path, said=text)
    return None


def _quotes(text: str, codes: tuple[int, ...], windows_codes: tuple[int, ...]) -> bool:
    """DuckDB passes on the system's words, in the user's language, without their number."""
    wordings = [os.strerror(code) for code in codes]
    if sys.platform == "win32":
        import ctypes

        wordings = [ctypes.FormatError(code) for code in windows_codes]
    return any(wording.partition("\n")[0].strip() in text for wording in wordings)
