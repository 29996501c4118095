"""NAME.pending/, where decisions wait for the next write: a copy is too slow for one decision.

Each file holds one decision as JSON, and is named by its corpus's address and its number.
"""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lexstats.store.scripts import public_views, script
from lexstats.store.session import Session

# The formula views that follow from the decisions, each after those that it reads.
_DERIVED = ("decided", "term_statuses", "rejected_pairs")
_READ = re.compile(rf"lexstats_(?:data|formula)\.(reviews|{'|'.join(_DERIVED)})\b")


def folder_of(database: Path) -> Path:
    target = database.resolve()
    return target.with_name(f"{target.name}.pending")


def read(database: Path) -> dict[Path, str]:
    """The decisions that wait. Read them before the file, or a newly published one is missed."""
    waiting = {}
    for path in sorted(folder_of(database).glob("*-*.json")):
        with suppress(FileNotFoundError):
            waiting[path] = path.read_text(encoding="utf-8")
    return waiting


@contextmanager
def taking_turns(database: Path) -> Iterator[None]:
    """Let one decision be made at a time, so that each sees the last. No write waits for this."""
    import filelock

    target = database.resolve()
    with filelock.FileLock(target.with_name(f"{target.name}.pending.lock")):
        yield


def save(database: Path, address: str, review: int, decision: str) -> None:
    """Put a decision on disk, whole or not at all."""
    if not os.access(database, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only", str(database))
    folder = folder_of(database)
    mode = database.stat().st_mode & 0o666
    if not folder.is_dir():
        folder.mkdir()
        folder.chmod(mode | (mode & 0o444) >> 2)  # For those who may use the database.
    draft = folder / "draft"
    draft.unlink(missing_ok=True)
    with draft.open("w", encoding="utf-8") as file:
        draft.chmod(mode)
        file.write(decision)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / f"{address}-{review:09}.json")
    with suppress(OSError):  # Windows cannot open a folder.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def expose(session: Session) -> None:
    """Make the temporary views live_reviews, live_decided and so on, which include what waits."""
    if session.unpublished is not None:
        decisions = f"[{','.join(session.unpublished.values())}]"
        session.run(script("extraction/glossary/live_reviews"), decisions=decisions)
        for name in _DERIVED:
            query = _live_query(f"formula/glossary/{name}")
            session.run(f"CREATE OR REPLACE TEMP VIEW live_{name} AS {query}")
        session.unpublished = None


def live_view(session: Session, view: str) -> str | None:
    """A query for a public view as it will be once published; None if the view will do as it is."""
    name = f"public/{view}"
    if session.unpublished == {} or view not in public_views() or not _READ.search(script(name)):
        return None
    expose(session)
    return _live_query(name)


def _live_query(name: str) -> str:
    """The query of a view's script, made to read the temporary views."""
    query = script(name).partition(" AS\n")[2].partition(";\n")[0]
    return _READ.sub(r"live_\1", query)


def addressed(session: Session, waiting: dict[Path, str]) -> dict[Path, str]:
    """The decisions that are for this database, and not for one that had its name before."""
    own = {address for (address,) in session.rows("SELECT address FROM lexstats_data.glossaries")}
    return {path: text for path, text in waiting.items() if path.name.partition("-")[0] in own}


def fold(session: Session, database: Path) -> list[Path]:
    """Add the waiting decisions to a copy. Gives the files to delete once it is published.

    Those of a corpus that the copy no longer has are deleted too.
    """
    waiting = addressed(session, read(database))
    if waiting:
        session.unpublished = waiting
        expose(session)
        session.run("INSERT INTO lexstats_data.reviews FROM unpublished")
    session.run(script("extraction/glossary/address_corpora"))
    return list(waiting)


def discard(files: list[Path]) -> None:
    """A file that stays behind does no harm: no decision is added twice."""
    for path in files:
        with suppress(OSError):
            path.unlink()
