"""Writes an output file whole or not at all, and never over a database or an input."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from lexstats.model.errors import StorageError
from lexstats.model.side_files import DRAFTS, all_beside, digest_of, rename
from lexstats.pipeline.paths import key_of
from lexstats.store.locks import delete_unless_held, hold, is_in_use
from lexstats.store.session import Session

_DUCKDB_MARK = slice(8, 12), b"DUCK"
_PATHS = (str, os.PathLike)


def check_output(session: Session | None, database: Path, output: Path) -> None:
    """Refuse to write over any DuckDB file, this database's own files, or what was ingested."""
    target, database = output.resolve(), database.resolve()
    if {target, *target.parents} & {*all_beside(database)}:
        raise StorageError("store.output_is_companion", output=str(output))
    if target.is_file() and target != database and is_in_use(target):
        raise StorageError("store.output_in_use", output=str(output))
    if target.is_file() and _is_database(target):
        raise StorageError("store.output_is_database", output=str(output))
    if target.is_file() and session and _is_input(session, target):
        raise StorageError("store.output_is_source", output=str(output))


def check_not_named(output: object, names: Iterable[object]) -> None:
    """Refuse to write over a file that the same request names. Not all `names` need be paths."""
    for name in names:
        with suppress(OSError, ValueError):
            if (
                isinstance(name, _PATHS)
                and isinstance(output, _PATHS)
                and Path(name).samefile(output)
            ):
                raise StorageError("store.output_is_input", output=str(output))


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
        cause = error.strerror or str(error)
        raise StorageError("store.cannot_write", output=str(output), cause=cause) from error


@contextmanager
def _drafting(target: Path) -> Iterator[BinaryIO]:
    """A kill leaves no draft on Linux. Elsewhere the next export to the folder clears it."""
    for left in target.parent.glob(DRAFTS):
        with suppress(OSError):
            delete_unless_held(left)
    if target.exists():
        target.open("ab").close()  # A rename would not respect a read-only file.
    mode = target.stat().st_mode & 0o777 if target.exists() else 0o666
    draft = target.with_name(DRAFTS.replace("*", secrets.token_hex(4)))
    try:
        with _open_draft(draft, mode) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            if not draft.exists():
                # Naming a descriptor makes Python follow the link, and link the file itself.
                os.link(f"/proc/self/fd/{file.fileno()}", draft, src_dir_fd=file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        rename(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _open_draft(draft: Path, mode: int) -> BinaryIO:
    """A file that has no name yet, or where the system has none such, the draft itself."""
    try:
        Path("/proc/self/fd").stat()
        descriptor = os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, mode)
    except (OSError, AttributeError):
        flags = os.O_CREAT | os.O_EXCL | os.O_WRONLY | getattr(os, "O_BINARY", 0)
        descriptor = os.open(draft, flags, mode)
    with suppress(OSError):
        hold(descriptor)
    return os.fdopen(descriptor, "wb")


def _is_database(path: Path) -> bool:
    place, mark = _DUCKDB_MARK
    with path.open("rb") as file:
        return file.read(place.stop)[place] == mark


def _is_input(session: Session, path: Path) -> bool:
    """By its path, or by its content in case it has been moved."""
    return session.value(
        "SELECT count(*) > 0 FROM lexstats_data.sources WHERE source = $key OR digest = $digest",
        key=key_of(path),
        digest=digest_of(path) if path.stat().st_size else None,
    )
