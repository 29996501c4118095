"""Keeps uploaded files until they are read. A file's name is a label, never a path."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from werkzeug.datastructures import FileStorage

from lexstats.model import side_files
from lexstats.readers import kinds
from lexstats.readers.files import is_unknown

MAX_BYTES = 500 * 10**6
MAX_FILES = 5000
_LONGEST_NAME = 200
_BETWEEN = " › "


class Upload:
    """Reads as an open file does, but holds one open only meanwhile: there may be thousands."""

    def __init__(self, name: str, path: Path) -> None:
        self.name, self.path = name, path
        self.replaces: str | None = None  # a stored source; "" for none, if the user has said
        self._file: BinaryIO | None = None

    @cached_property
    def digest(self) -> str:
        return side_files.digest_of(self.path)

    def read(self, size: int = -1) -> bytes:
        self._file = self._file or self.path.open("rb")
        data = self._file.read(size)
        if not data or size < 0:
            self._file.close()
            self._file = None
        return data


class Uploads(TemporaryDirectory[str]):
    """The files of one request, in a private folder that goes at the end of a `with` block.

    Of a folder, or of several files, those that a command would not take are `passed_over`.
    """

    def __init__(self, files: Iterable[FileStorage], database: Path | None = None) -> None:
        super().__init__(prefix="lexstats-")
        self.files: list[Upload] = []
        self.passed_over: list[tuple[str, str]] = []  # why, and the name
        given = [(_parts(file.filename or ""), file) for file in files]
        exports = side_files.Exports(database)
        for number, (parts, file) in enumerate(item for item in given if item[0]):
            suffixes = re.search(r"(\.[a-z0-9]{1,10}){0,2}$", parts[-1].lower())
            path = Path(self.name, f"{number}{suffixes[0] if suffixes else ''}")
            file.save(path)
            name = re.sub(r"[\x00-\x1f]", " ", _BETWEEN.join(parts))[-_LONGEST_NAME:]
            if len(parts) > 1 and exports.holds(str(path)):
                self.passed_over.append(("export", name))
            elif len(parts) + len(given) > 2 and (why := _why_not(parts)):
                self.passed_over.append((why, name))
            else:
                self.files.append(Upload(name, path))


def _parts(filename: str) -> list[str]:
    """The name with its folders, so that a/1.txt and b/1.txt stay apart."""
    return [part for part in re.split(r"[/\\]", filename) if part.strip(". ")]


def _why_not(parts: list[str]) -> str | None:
    name = parts[-1]
    if any(kinds.is_hidden(part) or side_files.is_own(part) for part in parts):
        return "clutter"
    if is_unknown(name):  # One that was picked by itself is tried all the same.
        return "unknown" if len(parts) > 1 else None
    return None if kinds.is_document(name, any_extension=False) else "clutter"
