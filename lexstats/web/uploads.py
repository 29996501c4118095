"""Keeps uploaded files until they are read. A file's name is a label, never a path."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import BinaryIO

from werkzeug.datastructures import FileStorage

MAX_BYTES = 500 * 10**6
MAX_FILES = 5000
_LONGEST_NAME = 200


class Upload:
    """Reads as an open file does, but holds one open only meanwhile: there may be thousands."""

    def __init__(self, name: str, path: Path) -> None:
        self.name, self.path = name, path
        self._file: BinaryIO | None = None

    def read(self, size: int = -1) -> bytes:
        self._file = self._file or self.path.open("rb")
        if not (data := self._file.read(size)):
            self._file.close()
            self._file = None
        return data


class Uploads(TemporaryDirectory[str]):
    """The files of one request, in a private folder that goes at the end of a `with` block."""

    def __init__(self, files: Iterable[FileStorage]) -> None:
        super().__init__(prefix="lexstats-")
        self.files: list[Upload] = []
        for number, file in enumerate(files):
            if name := _label(file.filename or ""):
                suffix = re.sub(r"[^.a-z0-9]", "", PurePosixPath(name).suffix.lower())[:10]
                self.files.append(Upload(name, Path(self.name, f"{number}{suffix}")))
                file.save(self.files[-1].path)


def _label(filename: str) -> str:
    """The name with its folders, so that a/1.txt and b/1.txt stay apart. Empty if hidden."""
    parts = [part for part in re.split(r"[/\\]", filename) if part.strip(". ")]
    if any(part.startswith(".") for part in parts):
        return ""
    return re.sub(r"[\x00-\x1f]", " ", " › ".join(parts))[-_LONGEST_NAME:]
