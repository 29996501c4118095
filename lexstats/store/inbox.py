"""NAME.pending/, where decisions wait for the next write: a copy is too slow for one decision.

Each file is a row of lexstats_data.decisions, as a line of JSON. Its hash is its id, and it is
named by the id of the decision that it follows, then its own. So it fits only the history it was
made on. One that does not, after the database was replaced or restored, is a stray and is kept.
"""

import errno
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lexstats.model.messages import Message
from lexstats.model.side_files import beside, is_orphan, save_beside
from lexstats.store.scripts import script
from lexstats.store.session import Session

_FIRST_FORMAT = 10  # that has such files
_FILES = "[0-9a-f]" * 32 + "-*.json"


def folder_of(database: Path) -> Path:
    return beside(database.resolve(), "pending")


def read(database: Path) -> dict[Path, str]:
    """The decisions that wait. Read them before the file, or a newly published one is missed.

    The inbox of a neighbour that is gone is read too, since this may be that file, renamed.
    """
    own, waiting = folder_of(database), {}
    for folder in {own, *filter(is_orphan, own.parent.glob("*.pending"))}:
        for path in sorted(folder.glob(_FILES)):
            with suppress(FileNotFoundError if folder == own else OSError):
                waiting[path] = path.read_text(encoding="utf-8", errors="replace")
    return waiting


@contextmanager
def taking_turns(database: Path) -> Iterator[None]:
    """Let one decision be made at a time, so that each sees the last. No write waits for this."""
    from lexstats.store.locks import locked

    with locked(beside(database.resolve(), "pending.lock")):
        yield


def save(database: Path, follows: str, decision: str) -> None:
    """Put a decision on disk, whole or not at all."""
    if not os.access(database, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only", str(database))
    save_beside(database.resolve(), "pending", f"{follows}-{_id_of(decision)}.json", decision)


def show(session: Session, waiting: dict[Path, str]) -> None:
    """Let the session's views include the decisions that fit its file."""
    fitting, _, session.strays = _sort(session, waiting)
    session.show_waiting([waiting[path] for path in fitting])


def fold(session: Session, waiting: dict[Path, str], *, with_links: bool = False) -> list[Path]:
    """Add the decisions that fit to a copy. Gives the files to delete once it is published.

    Their links hold only until the copy is built again.
    """
    fitting, published, _ = _sort(session, waiting)
    if fitting:
        session.show_waiting([waiting[path] for path in fitting])
        session.run(script("extraction/glossary/fold"), with_links=with_links)
        session.waiting = []
    session.run(script("extraction/glossary/address_families"))
    return fitting + published


def offer(session: Session, waiting: dict[Path, str], version: int) -> None:
    """Hand the inbox of an older format to the migration that converts it."""
    if waiting and version < _FIRST_FORMAT:
        texts = list(waiting.values())
        session.run("CREATE TEMP TABLE inbox AS SELECT unnest($texts) AS text", texts=texts)


def size(database: Path, leaving: list[Path]) -> int:
    """The bytes that wait."""
    with suppress(FileNotFoundError):  # A write has just taken them.
        return sum(p.stat().st_size for p in folder_of(database).glob(_FILES) if p not in leaving)
    return 0


def stray_notes(session: Session) -> list[Message]:
    """What to tell the user of the decisions that do not fit the file."""
    if not (strays := session.strays):
        return []
    files = [path.name for path in strays[:3]] + ["…"] * (len(strays) > 3)
    folder = str(strays[0].parent)
    return [Message("glossary.strays", decisions=len(strays), folder=folder, files=files)]


def discard(files: list[Path]) -> None:
    """A file that stays behind does no harm: no decision is added twice."""
    for path in files:
        with suppress(OSError):
            path.unlink()


def _sort(session: Session, waiting: dict[Path, str]) -> tuple[list[Path], list[Path], list[Path]]:
    """The files that follow on from the database, those that it has already, and the strays."""
    if not waiting:
        return [], [], []
    ids = {path: _id_of(text) for path, text in waiting.items()}
    rows = session.rows(script("reports/glossary/known_ids"), ids=" ".join(ids.values()))
    known = {id for id, _ in rows}
    published = [path for path, id in ids.items() if id in known]
    following = {path.stem.removesuffix(f"-{id}"): path for path, id in ids.items()}
    fitting = []
    for last in (id for id, is_last in rows if is_last):
        while last in following:
            fitting.append(following[last])
            last = ids[fitting[-1]]
    others = waiting.keys() - {*fitting, *published}
    return fitting, published, sorted(path for path in others if not is_orphan(path.parent))


def _id_of(decision: str) -> str:
    return hashlib.sha256(decision.encode()).hexdigest()[:32]
