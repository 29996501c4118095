"""The files that lexstats keeps beside a database, among them the list of what it has exported."""

import hashlib
import json
import os
import re
import time
from contextlib import suppress
from pathlib import Path

_SUFFIXES = (
    "wal",
    "lock",
    "new",
    "next",
    "work",
    "shards",
    "pending",
    "pending.lock",
    "exports",
    "results",
)
# An export is written under such a name, and then renamed.
DRAFTS = ".lexstats-*.part"
RENAME_SECONDS = 2
_OWN_NAME = re.compile(
    rf"\.duckdb(\.({'|'.join(map(re.escape, _SUFFIXES))})(\.\d+)?)?$|^\.lexstats-\w+\.part$"
)
# Reviewers edit these in place, so they are still exports when their bytes have changed.
_SHEETS = (".xlsx", ".csv", ".tsv")
# A table of terms that was saved from standard output, or edited under another name.
_TERMS_HEADER = re.compile(
    rb"(\xef\xbb\xbf)?(\w+[,;\t])?term[,;\t](\w+[,;\t])*freq[,;\t][\w,;\t]*forms\b"
)


def beside(database: Path, suffix: str) -> Path:
    """The companion NAME.SUFFIX of a database."""
    return database.with_name(f"{database.name}.{suffix}")


def private_folder(database: Path, suffix: str) -> Path:
    """NAME.SUFFIX; or, if another user's killed process has left that behind, NAME.SUFFIX.UID."""
    folder = beside(database, suffix)
    if not hasattr(os, "getuid"):
        return folder
    own = beside(database, f"{suffix}.{os.getuid()}")
    is_shut = folder.exists() and not os.access(folder, os.W_OK)
    return own if is_shut or own.exists() else folder


def all_beside(database: Path) -> list[Path]:
    folders = [private_folder(database, suffix) for suffix in ("work", "shards")]
    return [beside(database, suffix) for suffix in _SUFFIXES] + folders


def is_orphan(companion: Path) -> bool:
    """Whether its database is gone."""
    return not companion.with_suffix("").exists()


def save_beside(database: Path, suffix: str, name: str, text: str) -> None:
    """Write NAME.SUFFIX/name whole or not at all, for those who may use the database."""
    folder, mode = beside(database, suffix), database.stat().st_mode & 0o666
    if not folder.is_dir():
        folder.mkdir()
        folder.chmod(mode | (mode & 0o444) >> 2)
    draft = folder / "draft"
    draft.unlink(missing_ok=True)
    with draft.open("w", encoding="utf-8") as file:
        draft.chmod(mode)
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    rename(draft, folder / name)
    with suppress(OSError):  # Windows cannot open a folder.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def rename(source: Path, target: Path) -> None:
    """Windows refuses while either file is open, so outwait a short query or a virus scanner."""
    deadline = time.monotonic() + RENAME_SECONDS
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.05)
    source.replace(target)


def is_own(name: str) -> bool:
    """Whether this is the name of any database, of one of its companions, or of a draft."""
    return bool(_OWN_NAME.search(name))


def digest_of(path: str | Path) -> str:
    with Path(path).open("rb", buffering=0) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def note_export(database: Path, output: Path) -> None:
    """Add a file to the list. An export needs no right to write beside the database."""
    with suppress(OSError):
        if output.is_file() and database.exists():
            entry = [str(output.resolve()), output.stat().st_size, digest_of(output)]
            with beside(database.resolve(), "exports").open("a", encoding="utf-8") as listing:
                listing.write(json.dumps(entry) + "\n")


class Exports:
    """Tells the files that lexstats wrote from the user's, even after they are moved."""

    def __init__(self, database: Path | None) -> None:
        self._sheets: set[str] = set()
        self._digests: dict[int, set[str]] = {}  # by size
        # Those of the databases beside this one too.
        for listing in database.resolve().parent.glob("*.exports") if database else ():
            with suppress(OSError):
                for line in listing.read_bytes().splitlines():
                    with suppress(ValueError, TypeError):  # A line that a kill cut short.
                        path, size, digest = json.loads(line)
                        self._digests.setdefault(size, set()).add(digest)
                        self._sheets.add(path)

    def holds(self, path: str) -> bool:
        if path.lower().endswith(_SHEETS):
            with Path(path).open("rb") as file:
                header = file.readline(1000).replace(b'"', b"")
                if path in self._sheets or _TERMS_HEADER.match(header):
                    return True
        digests = self._digests and self._digests.get(os.path.getsize(path))  # noqa: PTH202
        return bool(digests and digest_of(path) in digests)
