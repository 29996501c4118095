"""All-or-nothing writes: take the lock, change a copy, and rename it over the file.

Readers keep the file that they opened, so they never block a write nor see half of one.
"""

import os
import shutil
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import duckdb
import filelock

from lexstats.model.errors import StorageError
from lexstats.model.limits import Limits
from lexstats.model.progress import Progress
from lexstats.model.side_files import beside
from lexstats.store import inbox, schema
from lexstats.store.failures import explained
from lexstats.store.session import CATALOG, Session, connect

# Clients from DuckDB 1.4 on can read this. A copy that fails is thrown away, so it needs no log.
_OPTIONS = "STORAGE_VERSION 'v1.4.0', RECOVERY_MODE 'no_wal_writes'"
# DuckDB gets this share of the memory allowed; arrays and worker processes get the rest.
_DUCKDB_SHARE = 0.45


class WriterBusyError(StorageError):
    """Another process holds the write lock, and the caller would not wait."""


class Write:
    """A write in progress. Nothing is copied before `begin`, nor changed if it is never called."""

    def __init__(self, path: Path, limits: Limits, stack: ExitStack) -> None:
        self.path = path
        self.workspace = beside(path, "work")
        # Deleted text stays in a DuckDB file, so whoever deletes text sets this.
        self.purge = False
        # The last change to the copy, after the inbox has been folded in.
        self.finish: Callable[[Session], None] | None = None
        self._limits = limits
        self._stack = stack
        self._session: Session | None = None
        self._copy = self.workspace / "next.duckdb"
        self._afterwards: list[Callable[[], None]] = []

    @property
    def has_begun(self) -> bool:
        return self._session is not None

    def begin(self) -> Session:
        """A session on an up-to-date copy of the file, or on a new file if there is none."""
        if self._session is None:
            memory = int(self._limits.working_bytes() * _DUCKDB_SHARE)
            session = self._stack.enter_context(
                connect(self._limits.thread_count(), memory, self.workspace)
            )
            version = self._copy_file(session) if self.path.exists() else 0
            session.attach(self._copy, _OPTIONS)
            session.run(f"USE {CATALOG}")
            waiting = inbox.read(self.path)
            inbox.offer(session, waiting, version)
            schema.upgrade(session, version)
            self.afterwards(partial(inbox.discard, inbox.fold(session, waiting, with_links=True)))
            self._session = session
        return self._session

    def enclose(self, context: AbstractContextManager[None]) -> None:
        """Enter a context that ends once the write is published or has failed, within the lock."""
        self._stack.enter_context(context)

    def afterwards(self, action: Callable[[], None]) -> None:
        """Do something once the write has succeeded, while it still holds the lock."""
        self._afterwards.append(action)

    @contextmanager
    def looking(self) -> Iterator[Session]:
        """A session to see whether there is anything to change, which copies only an old file."""
        if self._session:
            yield self._session
            return
        with connect(self._limits.threads, self._limits.memory, self.workspace) as session:
            session.open_read_only(self.path)
            if schema.is_current(session, schema.stored_version(session, self.path)):
                yield session
                return
        yield self.begin()

    def _copy_file(self, session: Session) -> int:
        # Opening the original refuses a foreign file before it is copied, and one that another
        # program is writing to, whose changes the rename would lose.
        session.open_read_only(self.path)
        version = schema.stored_version(session, self.path)
        session.detach()
        if not os.access(self.path, os.W_OK):
            raise StorageError(f"{self.path} is read-only.\nMake it writable, or work on a copy.")
        shutil.copyfile(self.path, self._copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(beside(self.path, "wal"), beside(self._copy, "wal"))
        return version

    def _publish(self, progress: Progress) -> None:
        if self._session is None:
            return
        progress.step("Saving")
        session, finished = self._session, self._copy
        self.afterwards(partial(inbox.discard, inbox.fold(session, inbox.read(self.path))))
        if self.finish:
            self.finish(session)
        if self.purge:
            finished = self.workspace / "purged.duckdb"
            session.attach(finished, _OPTIONS, "purged")
            session.run(f"COPY FROM DATABASE {CATALOG} TO purged; CHECKPOINT purged; DETACH purged")
        session.run(f"CHECKPOINT {CATALOG}")
        session.detach()
        with finished.open("rb+") as file:
            os.fsync(file.fileno())
        if self.path.exists():
            _keep_access(self.path, finished)
            self._check_unshared(session, finished)
        _replace(finished, self.path)
        beside(self.path, "wal").unlink(missing_ok=True)

    def _check_unshared(self, session: Session, finished: Path) -> None:
        """A program that opened the file for writing meanwhile would lose its changes."""
        try:
            session.open_read_only(self.path)
        except duckdb.IOException:
            raise _set_aside(finished, self.path) from None
        session.detach()


@contextmanager
def writing(
    path: Path, limits: Limits, progress: Progress, *, wait: bool = True
) -> Iterator[Write]:
    """Hold the write lock, and publish what was changed if the block ends without an error."""
    target = path.resolve()  # A symbolic link stays a link.
    if not target.parent.is_dir() or target.is_dir():
        cause = "is a folder" if target.is_dir() else "is in a folder that does not exist"
        raise StorageError(f"The database {path} {cause}.\nName another file with --db.")
    with (
        progress.working(),
        explained(path, outcome="The database is as it was."),
        _locked(target, progress, wait),
        _workspace(target),
        ExitStack() as stack,
    ):
        write = Write(target, limits, stack)
        yield write
        write._publish(progress)
        for action in write._afterwards:
            action()


@contextmanager
def _locked(path: Path, progress: Progress, wait: bool) -> Iterator[None]:
    lock = filelock.FileLock(beside(path, "lock"))
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        try:
            writer = (beside(path, "work") / "writer").read_text(encoding="utf-8")
        except OSError:
            writer = "another process"
        if not wait:
            raise WriterBusyError(f"{path} is being written by {writer}.") from None
        progress.note(f"Waiting for {writer}, which is writing to {path}.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _workspace(path: Path) -> Iterator[None]:
    """A private folder for the copy. What a killed write left there is cleared first."""
    folder = beside(path, "work")
    shutil.rmtree(folder, ignore_errors=True)
    try:
        folder.mkdir(mode=0o700)
        writer = f"process {os.getpid()} on {socket.gethostname()}"
        (folder / "writer").write_text(writer, encoding="utf-8")
        yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _keep_access(old: Path, new: Path) -> None:
    status = old.stat()
    if hasattr(os, "chown"):
        for owner in (-1, status.st_uid):  # Only root can keep another user as the owner.
            with suppress(PermissionError):
                os.chown(new, owner, status.st_gid)
    shutil.copymode(old, new)


def _replace(finished: Path, path: Path) -> None:
    """Rename. Windows refuses while a client has the file open, so try for a few seconds."""
    for _ in range(30):
        with suppress(PermissionError):
            finished.replace(path)
            return
        time.sleep(0.1)
    raise _set_aside(finished, path)


def _set_aside(finished: Path, path: Path) -> StorageError:
    kept = finished.replace(beside(path, "new"))
    return StorageError(
        f"Another program holds {path} open, so it cannot be replaced. The finished database is "
        f"{kept}.\nClose that program, then rename {kept.name} to {path.name}."
    )
