"""Opens the file as it is now, read-only."""

import threading
import weakref
from collections.abc import Hashable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import duckdb

from lexstats.model.errors import NotFoundError
from lexstats.model.limits import Limits
from lexstats.model.progress import Progress
from lexstats.store import inbox, schema, standby
from lexstats.store.failures import explained
from lexstats.store.session import Session, connect


def require(path: Path) -> None:
    """Refuse to go on without a database."""
    if not path.exists():
        raise NotFoundError("store.no_database", path=str(path))


@contextmanager
def reading(path: Path, limits: Limits) -> Iterator[Session]:
    """A session on the latest published state. A file of an older release is upgraded first."""
    require(path)
    with explained(path), connect(limits.threads, limits.reading_bytes()) as session:
        waiting = inbox.read(path)
        if not schema.is_current(session, _attach(session, path)):
            from lexstats.store.writing import writing

            session.detach()
            with writing(path, limits, Progress()) as write:
                write.begin()
            _attach(session, path)
        inbox.show(session, waiting)
        yield session


class KeptOpen:
    """Keeps the file and its cache open between requests, until a write replaces it."""

    def __init__(self, path: Path, limits: Limits) -> None:
        self._path, self._limits = path, limits
        self._lock = threading.Lock()
        self._latest: _Version | None = None

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """Like `reading`, but its settings are shared with other requests, so it must set none."""
        require(self._path)
        with explained(self._path):
            waiting = inbox.read(self._path)
            with self._lock:
                standby.swap_if_free(self._path.resolve())
                identity = standby.version(self._path)
                if self._latest is None or self._latest.identity != identity:
                    self._latest = _Version(self._path, self._limits, identity)
                version = self._latest
                session = version.session.branch()
            with session.connection:
                inbox.show(session, waiting)
                yield session

    def close(self) -> None:
        self._latest = None


class _Version:
    """One state of the file. It closes when the last request that uses it has ended."""

    def __init__(self, path: Path, limits: Limits, identity: Hashable) -> None:
        stack = ExitStack()
        self.identity = identity
        self.session = stack.enter_context(reading(path, limits))
        self.session.waiting = []  # Each request reads the inbox anew.
        weakref.finalize(self, stack.close)


def _attach(session: Session, path: Path) -> int:
    standby.swap_if_free(database := path.resolve())
    while True:
        source = standby.latest(database)
        try:
            session.open_read_only(source)
            return schema.stored_version(session, path)
        except duckdb.IOException:
            if source == standby.latest(database):  # If not, it has just been swapped in.
                raise
