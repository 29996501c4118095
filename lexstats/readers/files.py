"""Find the files to read under the paths that the user named."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lexstats.model import side_files
from lexstats.model.errors import InputError
from lexstats.readers import kinds
from lexstats.readers.document import ReadOptions

# Pictures, sound, fonts, programs and their settings. Any other kind may be a document.
_CLUTTER = (
    ".png .jpg .jpeg .gif .svg .webp .bmp .ico .icns .heic .avif .mp3 .mp4 .m4a .wav .ogg .flac "
    ".mov .avi .mkv .webm .ttf .otf .woff .woff2 .eot .exe .dll .so .dylib .o .a .class .jar .pyc "
    ".whl .py .pyi .js .mjs .jsx .tsx .map .css .scss .c .h .cpp .hpp .java .go .rs .rb .sh .bat "
    ".ps1 .sql .ini .cfg .toml .lock .lnk .url .tmp .swp .wal .db .sqlite "
)
_PROGRAMS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


@dataclass(frozen=True)
class Found:
    """The files to read, resolved and in order, and what else lay among them."""

    files: list[Path]
    clutter: list[Path]
    unread: list[Path]  # of a kind that no reader takes, but that may hold text
    exports: list[Path]  # that lexstats wrote
    broken: list[Path]  # symbolic links that lead nowhere
    links: list[tuple[str, str]]  # each symbolic link that was followed, and its target

    def require(self, paths: Sequence[Path]) -> None:
        """Refuse to go on with no file."""
        if self.files:
            return
        named = [_printable(path) for path in paths]
        if others := self.clutter + self.broken + self.exports + self.unread:
            count, example = len(others), others[-1].name
            raise InputError("corpus.only_others", paths=named, n=count, name=_printable(example))
        raise InputError("corpus.no_files", paths=named)


def find_files(
    paths: Sequence[Path], options: ReadOptions, *, database: Path | None = None
) -> Found:
    """List each file once. There must be one."""
    found = walk(paths, options, database)
    found.require(paths)
    return found


def walk(
    paths: Sequence[Path],
    options: ReadOptions,
    database: Path | None,
    was_read: Callable[[str], bool] = lambda path: False,
) -> Found:
    """A file that is named, or that `was_read` before, is taken whatever its kind."""
    search = _Search(options, database, was_read)
    for path in paths:
        try:
            search.add(path)
        except OSError as error:
            name = _printable(error.filename or path)
            raise InputError("corpus.unreadable", name=name, cause=error.strerror) from error
    clutter, unread, exports, broken = (
        [Path(file) for file in sorted(others - search.files)]
        for others in (search.clutter, search.unread, search.exports, search.broken)
    )
    files = _without_second_links(sorted(search.files))
    return Found(files, clutter, unread, exports, broken, sorted(search.links))


def is_unknown(name: str) -> bool:
    """Whether a file of this name may be a document, of a kind that no reader takes."""
    is_known = kinds.is_document(name, any_extension=False)
    return not is_known and f"{kinds.extension_of(name)} " not in _CLUTTER


def _printable(path: str | Path) -> str:
    return os.fsencode(path).decode(errors="backslashreplace")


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

    def __init__(
        self, options: ReadOptions, database: Path | None, was_read: Callable[[str], bool]
    ) -> None:
        self.files: set[str] = set()
        self.clutter: set[str] = set()  # A hidden folder counts as one piece.
        self.unread: set[str] = set()
        self.exports: set[str] = set()
        self.broken: set[str] = set()
        self.links: set[tuple[str, str]] = set()
        self._folders: set[str] = set()
        self._takes_any_extension = options.input_format is not None
        self._was_read = was_read
        self._exports = side_files.Exports(database)
        self._own = {
            str(path)
            for name in ([database.resolve(), database.absolute()] if database else [])
            for path in (name, *side_files.all_beside(name))
        }

    def add(self, path: Path) -> None:
        if not path.exists():
            raise InputError("corpus.no_such_file", name=_printable(path))
        real = os.path.realpath(path)
        if path.is_symlink():
            self.links.add((str(path.parent.resolve() / path.name), real))
        if not path.is_dir():
            self.files.add(real)
            return
        waiting = [real]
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
                if path in self._own or side_files.is_own(entry.name):
                    continue
                if kinds.is_hidden(entry.name):
                    self.clutter.add(entry.path)
                    continue
                if is_link and not os.path.exists(path):  # noqa: PTH110
                    self.broken.add(entry.path)
                    continue
                if is_link:
                    self.links.add((entry.path, path))
                if entry.is_dir():
                    folders.append(path)
                elif entry.is_file() and (kind := self._kind(path)) is self.files:
                    kind.add(path)
                else:
                    (kind if entry.is_file() else self.clutter).add(entry.path)
        return folders

    def _kind(self, path: str) -> set[str]:
        """The set that a file belongs in."""
        if self._was_read(path):
            return self.files
        try:
            if self._exports.holds(path):
                return self.exports
            if not kinds.extension_of(path) and kinds.is_binary(Path(path).open("rb")):  # noqa: SIM115
                with Path(path).open("rb") as file:
                    return self.clutter if file.read(4).startswith(_PROGRAMS) else self.unread
        except OSError:
            pass  # Reading it will report the cause, along with other bad files.
        if kinds.is_document(path, any_extension=self._takes_any_extension):
            return self.files
        return self.unread if is_unknown(path) else self.clutter
