"""All-or-nothing writes: take the lock, change a copy, and rename it over the file.

Readers keep the file that they opened, so they never block a write nor see half of one. Where
they block the rename, as on Windows, the copy waits on `standby`.
"""

import glob
import hashlib
import os
import shutil
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import gettempdir

from lexstats.model import messages
from lexstats.model.errors import StorageError
from lexstats.model.limits import Limits
from lexstats.model.messages import Message
from lexstats.model.progress import Progress
from lexstats.model.side_files import beside, private_folder
from lexstats.store import inbox, schema, standby
from lexstats.store.failures import explained
from lexstats.store.locks import locked
from lexstats.store.purging import copy_database
from lexstats.store.session import CATALOG, Session, connect

# Clients from DuckDB 1.4 on can read this. A copy that fails is thrown away, so it needs no log.
_OPTIONS = "STORAGE_VERSION 'v1.4.0', RECOVERY_MODE 'no_wal_writes'"


class WriterBusyError(StorageError):
    """Another process holds the write lock, and the caller would not wait."""


class Write:
    """A write in progress. Nothing is copied before `begin`, nor changed if it is never called."""

    def __init__(
        self, path: Path, workspace: Path, limits: Limits, progress: Progress, stack: ExitStack
    ) -> None:
        self.path = path
        self.progress = progress
        self.workspace = workspace
        # Deleted text stays in a DuckDB file, so whoever deletes text sets this.
        self.purge = False
        # The last change to the copy, after the inbox has been folded in.
        self.finish: Callable[[Session], None] | None = None
        self._limits = limits
        self._stack = stack
        self._session: Session | None = None
        self._copy = self.workspace / "next.duckdb"
        if "?" in str(path):  # DuckDB would take the rest for options, and cannot write there.
            name = f"lexstats-{hashlib.sha256(bytes(self.workspace)).hexdigest()[:16]}"
            self._copy = stack.enter_context(_fresh(Path(gettempdir(), name))) / self._copy.name
        self._began_at: standby.Stamp = []
        self._afterwards: list[Callable[[], None]] = []

    @property
    def has_begun(self) -> bool:
        return self._session is not None

    def begin(self) -> Session:
        """A session on an up-to-date copy of the file, or on a new file if there is none."""
        if self._session is None:
            session = self._stack.enter_context(
                connect(self._limits.thread_count(), self._limits.writing_bytes(), self.workspace)
            )
            self._began_at = standby.stamp_of(self.path)
            version = self._copy_file(session) if self.path.exists() else 0
            self._attach_copy(session)
            waiting = inbox.read(self.path)
            inbox.offer(session, waiting, version)
            schema.upgrade(session, version)
            self.afterwards(partial(inbox.discard, inbox.fold(session, waiting, with_links=True)))
            self._session = session
        return self._session

    def settle(self) -> None:
        """Free the room of all that has been deleted. If any was text, go on in a new file."""
        session = self.begin()
        if not self.purge:
            session.run(f"CHECKPOINT {CATALOG}")
            return
        purged = self._copy.with_name("purged.duckdb")
        session.attach(purged, _OPTIONS, "purged")
        copy_database(session, "purged")
        session.run("CHECKPOINT purged; DETACH purged")
        session.detach()
        purged.replace(self._copy)
        self._attach_copy(session)
        self.purge = False

    def _attach_copy(self, session: Session) -> None:
        session.attach(self._copy, _OPTIONS)
        session.run(f"USE {CATALOG}")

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
        with connect(self._limits.threads, self._limits.reading_bytes(), self.workspace) as session:
            session.open_read_only(standby.latest(self.path))
            if schema.is_current(session, schema.stored_version(session, self.path)):
                yield session
                return
        yield self.begin()

    def _copy_file(self, session: Session) -> int:
        # Opening the original refuses a foreign file before it is copied, and one that another
        # program is writing to, whose changes the rename would lose.
        session.open_read_only(self.path)
        if (source := standby.latest(self.path)) != self.path:
            session.detach()
            session.open_read_only(source)
        version = schema.stored_version(session, self.path)
        session.detach()
        if not os.access(self.path, os.W_OK):
            raise StorageError("store.read_only", path=str(self.path))
        shutil.copyfile(source, self._copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(beside(source, "wal"), beside(self._copy, "wal"))
        return version

    def _publish(self) -> None:
        if self._session is None:
            return
        self.progress.step("Saving")
        session = self._session
        self.afterwards(partial(inbox.discard, inbox.fold(session, inbox.read(self.path))))
        if self.finish:
            self.finish(session)
        self.settle()
        session.detach()
        finished = Path(shutil.move(self._copy, self.workspace / "finished.duckdb"))
        with finished.open("rb+") as file:
            os.fsync(file.fileno())
        if self.path.exists():
            _keep_access(self.path, finished)
        standby.publish(finished, self.path, self._began_at)
        if (copy := standby.latest(self.path)) != self.path:
            self.progress.note(Message("store.on_standby", path=self.path, folder=copy.parent))
        for left in sorted(self.path.parent.glob(f"{glob.escape(self.path.name)}.new*")):
            self.progress.note(Message("store.left_over", path=self.path, copy=left))


@contextmanager
def writing(
    path: Path, limits: Limits, progress: Progress, *, wait: bool = True
) -> Iterator[Write]:
    """Hold the write lock, and publish what was changed if the block ends without an error."""
    target = path.resolve()  # A symbolic link stays a link.
    if target.is_dir():
        raise StorageError("store.is_a_folder", path=str(path))
    if not target.parent.is_dir():
        raise StorageError("store.no_folder", path=str(path))
    with (
        progress.working(),
        explained(path, is_write=True),
        locked(beside(target, "lock"), partial(_tell_of_writer, target, progress, wait)),
        _fresh(private_folder(target, "work")) as workspace,
        ExitStack() as stack,
    ):
        writer = Message("store.writer", pid=os.getpid(), host=socket.gethostname())
        (workspace / "writer").write_text(messages.dumps(writer), encoding="utf-8")
        if not target.exists():
            standby.set_aside(target)
        standby.swap(target)
        write = Write(target, workspace, limits, progress, stack)
        yield write
        write._publish()
        for action in write._afterwards:
            action()


def _tell_of_writer(path: Path, progress: Progress, wait: bool) -> None:
    try:
        writer = messages.loads((beside(path, "work") / "writer").read_text(encoding="utf-8"))
    except (OSError, ValueError):
        writer = Message("store.some_writer")
    if not wait:
        raise WriterBusyError("store.busy", path=str(path), writer=writer)
    progress.note(Message("store.waiting", path=str(path), writer=writer))


@contextmanager
def _fresh(folder: Path) -> Iterator[Path]:
    """A private folder for the block. What a killed write left there is cleared first."""
    shutil.rmtree(folder, ignore_errors=True)
    try:
        # On Windows a file would keep that privacy when it is moved out, and shut out other users.
        folder.mkdir(mode=0o777 if os.name == "nt" else 0o700)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _keep_access(old: Path, new: Path) -> None:
    status = old.stat()
    if hasattr(os, "chown"):
        for owner in (-1, status.st_uid):  # Only root can keep another user as the owner.
            with suppress(PermissionError):
                os.chown(new, owner, status.st_gid)
    shutil.copymode(old, new)
