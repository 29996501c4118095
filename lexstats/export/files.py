"""Writes an output file whole or not at all, and never over a database or an input."""

import hashlib
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from lexstats.model.errors import StorageError
from lexstats.store.session import Session

_DUCKDB_MARK = slice(8, 12), b"DUCK"
_PATHS = (str, os.PathLike)
_COMPANIONS = ("wal", "lock", "new", "work", "pending", "pending.lock")


def check_output(session: Session | None, database: Path, output: Path) -> None:
    """Refuse to write over any DuckDB file, this database's own files, or what was ingested."""
    target, database = output.resolve(), database.resolve()
    companions = {Path(f"{database}.{suffix}") for suffix in _COMPANIONS}
    if companions & {target, *target.parents}:
        cause = "belongs to the database"
    elif not target.is_file():
        return
    elif _is_database(target):
        cause = "is a database"
    elif session and _is_input(session, target):
        cause = "is an input of the corpus"
    else:
        return
    raise _kept(output, cause)


def check_not_named(output: object, names: Iterable[object]) -> None:
    """Refuse to write over a file that the same request names. Not all `names` need be paths."""
    for name in names:
        with suppress(OSError, ValueError):
            if (
                isinstance(name, _PATHS)
                and isinstance(output, _PATHS)
                and Path(name).samefile(output)
            ):
                raise _kept(output, "is an input of this command")


def _kept(output: object, cause: str) -> StorageError:
    return StorageError(f"{output} {cause}, so it was left as it is.\nName another --output.")


@contextmanager
def replacing(output: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `output` if the block ends without an error."""
    try:
        if output.exists() and not output.is_file():  # A pipe or device cannot be replaced.
            with output.open("wb") as file:
                yield file
        else:
            with _drafting(output.resolve()) as file:
                yield file
    except OSError as error:
        raise StorageError(
            f"Cannot write {output}: {error.strerror or error}.\nNothing was changed. Check its "
            "folder, the free space and that no program has it open, or name another --output."
        ) from error


@contextmanager
def _drafting(target: Path) -> Iterator[BinaryIO]:
    draft = target.with_name(f".lexstats-{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                target.open("ab").close()  # A rename would not respect a read-only file.
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _is_database(path: Path) -> bool:
    place, mark = _DUCKDB_MARK
    with path.open("rb") as file:
        return file.read(place.stop)[place] == mark


def _is_input(session: Session, path: Path) -> bool:
    """By its path, or by its content in case it has been moved."""
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return session.value(
        "SELECT count(*) > 0 FROM lexstats_data.sources WHERE source = $key OR digest = $digest",
        key=os.fsencode(path.as_posix()).decode(errors="backslashreplace"),
        digest=digest if path.stat().st_size else "",
    )
