"""NAME.next/, where a finished write stands by while another program holds the file open.

Windows cannot replace an open file. The copies there are numbered, since one that is being read
cannot be replaced either, and the last is the database for all of lexstats. Beside them, `base`
describes the file that they follow from: a copy takes the place of that file and of no other.

Whatever changes the folder needs the write lock, which only `swap_if_free` takes by itself.
"""

import json
from collections.abc import Hashable
from contextlib import suppress
from itertools import count
from pathlib import Path

import duckdb

from lexstats.model.errors import StorageError
from lexstats.model.side_files import beside, digest_of, is_orphan, rename, save_beside
from lexstats.store.session import connect

Stamp = list[list[int]]  # the size and time of the file and of its log


def latest(database: Path) -> Path:
    """The file that has the last finished write. Refuses to choose if the database changed too."""
    while copies := _copies(database):
        if _follows(copies[-1].parent, database):
            return copies[-1]
        if copies == _copies(database):  # If not, the change was the swap.
            raise StorageError("store.diverged", path=database, copy=copies[-1])
    return database


def version(database: Path) -> Hashable:
    """A value that changes with every write."""
    copies, status = _copies(database := database.resolve()), database.stat()
    return status.st_ino, status.st_mtime_ns, *copies


def stamp_of(database: Path) -> Stamp:
    stamp = []
    for path in database, beside(database, "wal"):
        with suppress(FileNotFoundError):
            if (status := path.stat()).st_size:
                stamp.append([status.st_size, status.st_mtime_ns])
    return stamp


def publish(finished: Path, database: Path, began_at: Stamp) -> None:
    """Put a finished write in the place of the database, or else on standby."""
    if copies := _copies(database):
        rename(finished, copies[-1].with_stem(str(int(copies[-1].stem) + 1)))
        swap(database)
        return
    if stamp_of(database) in (began_at, []) and not _has_writer(database):
        with suppress(PermissionError):
            rename(finished, database)
    if not finished.exists():
        beside(database, "wal").unlink(missing_ok=True)
        return
    digests = _digests(database)
    base = {"stamp": began_at, "digests": digests if stamp_of(database) == began_at else None}
    save_beside(database, "next", "base", json.dumps(base))
    rename(finished, beside(database, "next") / "1.duckdb")


def swap(database: Path) -> None:
    """Put the last copy in the place of the database, if that is unchanged and free."""
    with suppress(OSError):
        folder = beside(database, "next")
        if copies := _copies(database):
            # Earlier copies go first: one that outlived the swap would look like lost work.
            for earlier in copies[:-1]:
                earlier.unlink()
            if _has_writer(database) or not _follows(folder := copies[-1].parent, database):
                return
            copies[-1].replace(database)
            beside(database, "wal").unlink(missing_ok=True)
        (folder / "base").unlink()
        folder.rmdir()


def swap_if_free(database: Path) -> None:
    """A reader's try at the swap. It waits for nothing, and needs no right to write."""
    if _copies(database):
        from lexstats.store.locks import locked

        def give_up() -> None:
            raise BlockingIOError

        with suppress(OSError), locked(beside(database, "lock"), give_up):
            swap(database)


def set_aside(database: Path) -> None:
    """Keep the copy of a database that is gone as NAME.new, out of the way of a new one."""
    if copies := _numbered(beside(database, "next")):
        names = (beside(database, f"new.{n}" if n > 1 else "new") for n in count(1))
        for earlier in copies[:-1]:
            earlier.unlink()
        copies[-1].rename(next(name for name in names if not name.exists()))


def _copies(database: Path) -> list[Path]:
    """Oldest first. Those of a neighbour that is gone count too, if this is that file, renamed."""
    if copies := _numbered(beside(database, "next")):
        return copies
    orphans = filter(is_orphan, database.parent.glob("*.next"))
    return next((_numbered(folder) for folder in orphans if _follows(folder, database)), [])


def _numbered(folder: Path) -> list[Path]:
    try:
        copies = [it for it in folder.iterdir() if it.suffix == ".duckdb" and it.stem.isdecimal()]
    except (FileNotFoundError, NotADirectoryError):
        return []
    return sorted(copies, key=lambda copy: int(copy.stem))


def _follows(folder: Path, database: Path) -> bool:
    """Whether the database is as it was. Its bytes decide if only its time has changed."""
    with suppress(OSError, ValueError, LookupError):
        base, stamp = json.loads((folder / "base").read_bytes()), stamp_of(database)
        return stamp == base["stamp"] or (
            stamp[0][0] == base["stamp"][0][0] and _digests(database) == (base["digests"] or ())
        )
    return False


def _digests(database: Path) -> list[str] | None:
    with suppress(OSError):  # On Windows, a program that writes to a file keeps all others out.
        files = [database, beside(database, "wal")][: len(stamp_of(database))]
        return [digest_of(file) for file in files]
    return None


def _has_writer(database: Path) -> bool:
    """A program that has the file open for writing would lose its changes to a rename."""
    try:
        if database.exists():
            with connect(1, None) as session:
                session.open_read_only(database)
    except duckdb.IOException:
        return True
    return False
