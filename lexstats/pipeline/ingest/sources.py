"""Turns whatever the user passed into sources: named things that hold documents."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lexstats.model.errors import InputError, UsageError
from lexstats.model.messages import Message
from lexstats.model.requests import path_of
from lexstats.model.requests.corpora import Ingest
from lexstats.model.side_files import digest_of
from lexstats.pipeline.ingest.held import Held
from lexstats.pipeline.ingest.method import Reading
from lexstats.pipeline.paths import (
    FRAME,
    STDIN,
    UPLOAD,
    Folders,
    Link,
    is_file,
    key_of,
    shown,
    status_of,
)
from lexstats.readers import files, formats, kinds
from lexstats.readers.document import Document
from lexstats.readers.limits import check_document


@dataclass(frozen=True)
class Source:
    """A file, or documents that are already in memory."""

    key: str  # its identity in the database
    name: str  # what messages call it; its extension gives the format
    digest: str
    size: int
    path: Path | None = None
    documents: list[Document] | None = None
    is_stream: bool = False  # whether it came as an open file with a name
    replaces: str | None = None  # the upload that the user says it replaces; "" for none
    reading: Reading = field(default_factory=Reading)

    def read(self) -> Iterator[formats.Item]:
        if self.path is None:
            yield from self.documents or ()
            return
        with self.path.open("rb") as stream:
            yield from formats.read(self.name, stream, self.reading.options)


@dataclass
class Gathered:
    sources: list[Source]
    paths: list[Path] = field(default_factory=list)  # as they were named
    links: frozenset[Link] = frozenset()
    unreadable: dict[str, Message] = field(default_factory=dict)  # by key
    # What was passed over: see `files.Found`.
    clutter: list[Path] = field(default_factory=list)
    unread: list[Path] = field(default_factory=list)
    exports: list[Path] = field(default_factory=list)
    broken: list[Path] = field(default_factory=list)


def gather(request: Ingest, held: Held, database: Path, spool: Path) -> Gathered:
    """The sources among paths, open files, a DataFrame or strings. Streams are saved in `spool`."""
    options = Reading.asked(request).options
    if hasattr(request.inputs, "columns"):
        from lexstats.readers.frame import read_frame

        return Gathered([_in_memory(list(read_frame(request.inputs, options)))])
    items = _listed(request.inputs if request.texts is None else request.texts)
    if request.texts is not None or _are_texts(items):
        return Gathered([_in_memory(list(_documents(items)))])
    sources, paths, unreadable = [], [], {}
    for item in items:
        if _is_stream(item):
            sources.append(_spooled(item, spool))
        else:
            paths.append(path_of(item))
    found = files.walk(paths, options, database, _was_read(held))
    # A folder that all of its files have left is news, not an error.
    if not (sources or found.files or Folders(held.sources, held.links).within(paths)):
        found.require(paths)
    for path in found.files:
        key = key_of(path)
        try:
            sources.append(Source(key, shown(key), digest_of(path), path.stat().st_size, path))
        except OSError as error:
            unreadable[key] = Message("corpus.unreadable", name=shown(key), cause=error.strerror)
    # Uploads may have one name and still be two files.
    unique = {id(it) if it.key.startswith(UPLOAD) else it.key: it for it in sources}
    links = frozenset((key_of(link), key_of(target)) for link, target in found.links)
    others = found.clutter, found.unread, found.exports, found.broken
    return Gathered(list(unique.values()), paths, links, unreadable, *others)


def _was_read(held: Held) -> Callable[[str], bool]:
    """Whether a path is stored, or has the name of a file that had a format and is gone."""
    names = {
        key.rpartition("/")[2]
        for key, stored in held.sources.items()
        if stored.reading and stored.reading.input_format and is_file(key) and not status_of(key)
    }
    return lambda path: (key := key_of(path)) in held.sources or key.rpartition("/")[2] in names


def _listed(given: Any) -> list[Any]:
    if isinstance(given, str | os.PathLike) or hasattr(given, "read"):
        return [given]
    if not isinstance(given, Iterable) or isinstance(given, bytes | dict):
        raise UsageError("corpus.not_an_input", type=type(given).__name__)
    if not (items := list(given)):
        raise InputError("corpus.empty_list")
    return items


def _are_texts(items: list[Any]) -> bool:
    """Whether strings are the documents themselves rather than their paths."""
    if any(isinstance(item, os.PathLike) or hasattr(item, "read") for item in items):
        return False
    strings = [item for item in items if isinstance(item, str)]
    short = [item for item in strings if 0 < len(item) < 1000 and "\n" not in item]
    existing = {item for item in short if os.path.exists(item)}  # noqa: PTH110  (never raises)
    paths = sum(item in existing or _looks_like_a_path(item) for item in short)
    if paths == len(items):
        return False
    if existing:
        raise InputError("corpus.paths_and_texts", path=min(existing))
    return True


def _looks_like_a_path(text: str) -> bool:
    has_extension = bool(kinds.extension_of(text)) and kinds.is_document(text, any_extension=False)
    return has_extension or bool(re.fullmatch(r"[!-~]*[\w/\\-]|.*[/\\]|(\.*|~)/.*", text, re.ASCII))


def _documents(texts: list[Any]) -> Iterator[Document]:
    for number, text in enumerate(texts, 1):
        if isinstance(text, str):
            check_document(f"Text {number}", len(text))
            if text.strip():
                yield Document(text, part=f"text {number}")
        elif not _is_missing(text):
            raise InputError("corpus.not_a_string", number=number, type=type(text).__name__)


def _is_missing(value: Any) -> bool:
    import pandas as pd

    return pd.isna(value) is True


def _in_memory(documents: list[Document]) -> Source:
    """Data with no name is known by its content, so the same data is never added twice."""
    digest = hashlib.sha256()
    for document in documents:
        digest.update(f"{document.id, document.metadata, len(document.text)}".encode())
        digest.update(document.text.encode(errors="replace"))
    key = FRAME + digest.hexdigest()[:12]
    size = sum(len(document.text) for document in documents)
    return Source(key, "The data", digest.hexdigest(), size, documents=documents)


def _is_stream(item: Any) -> bool:
    """Whether it is standard input, a pipe or an open file, and not an ordinary path."""
    if hasattr(item, "read"):
        return True
    if not isinstance(item, str | os.PathLike):
        raise UsageError("corpus.not_an_input", type=type(item).__name__)
    return str(item) == "-" or Path(item).is_fifo()


def _spooled(item: Any, spool: Path) -> Source:
    name = getattr(item, "name", None) if hasattr(item, "read") else None
    name = key_of(name) if isinstance(name, str) and name not in ("", "<stdin>") else None
    key = name and (_path_of(item) or UPLOAD + name)
    with tempfile.NamedTemporaryFile(dir=spool, delete=False) as copy:
        if hasattr(item, "read"):
            shutil.copyfileobj(getattr(item, "buffer", item), copy)
        elif str(item) == "-":
            shutil.copyfileobj(sys.stdin.buffer, copy)
        else:
            copy.write(Path(item).read_bytes())
        size = copy.tell()
    path, digest = Path(copy.name), digest_of(copy.name)
    key, replaces = key or STDIN + digest[:12], getattr(item, "replaces", None)
    return Source(
        key, name or "<stdin>", digest, size, path, is_stream=bool(name), replaces=replaces
    )


def _path_of(stream: Any) -> str | None:
    """The key of the file on this disk that an open file is about to give whole, if any."""
    with suppress(OSError, AttributeError, ValueError):
        path = Path(stream.name)
        if os.path.samestat(os.fstat(stream.fileno()), path.stat()) and stream.tell() == 0:
            return key_of(path.resolve())
    return None
