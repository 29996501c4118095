"""Opens the file as it is now, read-only, for one request."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexstats.errors import NotFoundError
from lexstats.limits import Limits
from lexstats.progress import Progress
from lexstats.store import inbox, schema
from lexstats.store.failures import explained
from lexstats.store.session import Session, connect


def require(path: Path) -> None:
    """Refuse to go on without a database."""
    if not path.exists():
        raise NotFoundError(
            f"There is no database at {path}.\n"
            "Make one with `lexstats ingest FOLDER` or `lexstats demo`, or name another with --db."
        )


@contextmanager
def reading(path: Path, limits: Limits) -> Iterator[Session]:
    """A session on the latest published state. A file of an older release is upgraded first."""
    require(path)
    with explained(path), connect(limits.threads, limits.memory) as session:
        if not schema.is_current(session, _attach(session, path)):
            from lexstats.store.writing import writing

            session.detach()
            with writing(path, limits, Progress()) as write:
                write.begin()
            _attach(session, path)
        yield session


def _attach(session: Session, path: Path) -> int:
    session.unpublished = inbox.read(path)
    session.open_read_only(path.resolve())
    return schema.stored_version(session, path)
