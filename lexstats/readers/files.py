"""Find the files to read under the paths that the user named."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lexstats.model.errors import InputError
from lexstats.readers import kinds
from lexstats.readers.document import ReadOptions


@dataclass(frozen=True)
class Found:
    """The files to read, resolved and in order, and the clutter that lay among them."""

    files: list[Path]
    passed_over: list[Path]


def find_files(
    paths: Sequence[Path], options: ReadOptions, *, database: Path | None = None
) -> Found:
    """List each file once. A hidden folder counts as one piece of clutter."""
    search = _Search(options, database)
    for path in paths:
        try:
            search.add(path)
        except OSError as error:
            raise InputError(f"{error.filename or path}: {error.strerror}.") from error
    clutter = sorted(search.clutter - search.files)
    if not search.files:
        message = f"No files to read in {', '.join(map(str, paths))}."
        if clutter:
            message += (
                f" Passed over {len(clutter):,} hidden or of unknown kinds, such as "
                f"{Path(clutter[-1]).name}. Name a file itself, or pass --input-format, to read it."
            )
        raise InputError(message)
    return Found(_without_second_links(sorted(search.files)), [Path(file) for file in clutter])


def _without_second_links(files: list[str]) -> list[Path]:
    """Of several hard links to one file, the first is read."""
    first: dict[object, Path] = {}
    for file in map(Path, files):
        try:
            status = file.stat()
            first.setdefault((status.st_dev, status.st_ino) if status.st_nlink > 1 else file, file)
        except OSError:
            first[file] = file  # reading it will report the cause
    return list(first.values())


class _Search:
    """A walk through folders. It keeps paths as strings, which are far cheaper than `Path`."""

    def __init__(self, options: ReadOptions, database: Path | None) -> None:
        self.files: set[str] = set()
        self.clutter: set[str] = set()
        self._folders: set[str] = set()
        self._takes_any_extension = options.input_format is not None
        self._databases = (
            {os.path.realpath(database), str(database.parent.resolve() / database.name)}
            if database
            else set()
        )
        self._companions = tuple(f"{path}." for path in self._databases)
        self._database_has_suffix = bool(database and database.suffix)

    def add(self, path: Path) -> None:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder.")
        if not path.is_dir():
            self.files.add(os.path.realpath(path))
            return
        waiting = [os.path.realpath(path)]
        while waiting:
            folder = waiting.pop()
            if folder not in self._folders:
                self._folders.add(folder)
                waiting.extend(self._scan(folder))

    def _scan(self, folder: str) -> list[str]:
        """Sort out the entries of one folder, and return the folders among them."""
        folders = []
        with os.scandir(folder) as entries:
            for entry in entries:
                is_link = entry.is_symlink()
                path = os.path.realpath(entry) if is_link else entry.path
                is_broken = is_link and not Path(path).exists()
                if is_broken or kinds.is_hidden(entry.name) or self._is_database(entry.path):
                    self.clutter.add(entry.path)
                elif entry.is_dir():
                    folders.append(path)
                elif entry.is_file() and self._is_wanted(path):
                    self.files.add(path)
                else:
                    self.clutter.add(entry.path)
        return folders

    def _is_database(self, path: str) -> bool:
        if path.startswith(self._companions):
            # Beside a database named wind, wind.txt is the user's.
            return self._database_has_suffix or not kinds.is_document(path, any_extension=False)
        return path in self._databases

    def _is_wanted(self, path: str) -> bool:
        if not kinds.is_document(path, any_extension=self._takes_any_extension):
            return False
        try:
            return bool(kinds.extension_of(path)) or not kinds.is_binary(Path(path).open("rb"))
        except OSError:
            return True  # reading it will report the cause, along with other bad files
