"""Turns whatever the user passed into sources: named things that hold documents."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from lexstats.model.errors import InputError, UsageError
from lexstats.readers import formats, kinds
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.files import find_files
from lexstats.readers.limits import check_document


@dataclass(frozen=True)
class Source:
    """A file, or documents that are already in memory."""

    key: str  # its identity in the database: an absolute path, or KIND:NAME
    name: str  # what messages call it; its extension gives the format
    digest: str
    size: int
    path: Path | None = None
    documents: list[Document] | None = None

    def read(self, options: ReadOptions) -> Iterator[formats.Item]:
        if self.path is None:
            yield from self.documents or ()
            return
        with self.path.open("rb") as stream:
            yield from formats.read(self.name, stream, options)


@dataclass(frozen=True)
class Gathered:
    sources: list[Source]
    passed_over: list[Path]
    unreadable: dict[str, str]  # messages by key


def gather(inputs: Any, texts: Any, options: ReadOptions, database: Path, spool: Path) -> Gathered:
    """The sources among paths, open files, a DataFrame or strings. Streams are saved in `spool`."""
    if (inputs is None) == (texts is None):
        raise UsageError("Give either paths, a DataFrame or strings to ingest, or `texts=`.")
    if hasattr(inputs, "columns"):
        from lexstats.readers.frame import read_frame

        return Gathered([_in_memory(list(read_frame(inputs, options)))], [], {})
    items = _listed(inputs if texts is None else texts)
    if texts is not None or _are_texts(items):
        return Gathered([_in_memory(list(_documents(items)))], [], {})
    sources, paths, unreadable = [], [], {}
    for item in items:
        if stream := _as_stream(item):
            sources.append(_spooled(*stream, spool))
        else:
            paths.append(Path(item).expanduser())
    found = find_files(paths, options, database=database) if paths else None
    for path in found.files if found else ():
        key, name = key_of(path), _shown(path)
        try:
            sources.append(Source(key, name, *_measure(path), path))
        except OSError as error:
            unreadable[key] = f"{name}: {error.strerror}."
    unique = {source.key: source for source in sources}
    return Gathered(list(unique.values()), found.passed_over if found else [], unreadable)


def key_of(path: Path) -> str:
    """A resolved path as valid text, even if its bytes are not UTF-8."""
    return os.fsencode(path.as_posix()).decode(errors="backslashreplace")


def _shown(path: Path) -> str:
    return key_of(path).removeprefix(key_of(Path.cwd()) + "/")


def _listed(given: Any) -> list[Any]:
    if isinstance(given, str | os.PathLike) or hasattr(given, "read"):
        return [given]
    if not isinstance(given, Iterable) or isinstance(given, bytes | dict):
        raise UsageError(f"Cannot ingest a {type(given).__name__}. Give paths, strings or a table.")
    if not (items := list(given)):
        raise InputError("There is nothing to ingest: the list is empty.")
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
        raise InputError(
            f"{min(existing)!r} is a path, but not all of the other items are.\n"
            "Correct the paths, or pass the documents themselves as `texts=`."
        )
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
            raise InputError(f"Item {number} is of type {type(text).__name__}, not a string.")


def _is_missing(value: Any) -> bool:
    import pandas as pd

    return pd.isna(value) is True


def _in_memory(documents: list[Document]) -> Source:
    """Data with no name is known by its content, so the same data is never added twice."""
    digest = hashlib.sha256()
    for document in documents:
        digest.update(f"{document.id, document.metadata, len(document.text)}".encode())
        digest.update(document.text.encode(errors="replace"))
    key = f"python:{digest.hexdigest()[:12]}"
    size = sum(len(document.text) for document in documents)
    return Source(key, "The data", digest.hexdigest(), size, documents=documents)


def _as_stream(item: Any) -> tuple[BinaryIO | Path, str | None] | None:
    """Standard input, a pipe or an open file, with its name; None for an ordinary path."""
    if hasattr(item, "read"):
        name = getattr(item, "name", None)
        return getattr(item, "buffer", item), Path(name).name if isinstance(name, str) else None
    if not isinstance(item, str | os.PathLike):
        raise UsageError(f"Cannot ingest a {type(item).__name__} among paths.")
    if str(item) == "-":
        return sys.stdin.buffer, None
    return (Path(item), None) if Path(item).is_fifo() else None


def _spooled(stream: BinaryIO | Path, name: str | None, spool: Path) -> Source:
    with tempfile.NamedTemporaryFile(dir=spool, delete=False) as copy:
        if isinstance(stream, Path):
            copy.write(stream.read_bytes())
        else:
            shutil.copyfileobj(stream, copy)
    digest, size = _measure(Path(copy.name))
    key = f"upload:{key_of(Path(name))}" if name else f"stdin:{digest[:12]}"
    return Source(key, name or "<stdin>", digest, size, Path(copy.name))


def _measure(path: Path) -> tuple[str, int]:
    """The digest and size of a file."""
    digest, size = hashlib.sha256(), 0
    with path.open("rb", buffering=0) as file:
        while block := file.read(1 << 18):
            digest.update(block)
            size += len(block)
    return digest.hexdigest(), size
