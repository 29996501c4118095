"""The keys of sources, and which of them a file or folder stands for."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

# A file's key is its resolved path. An upload, or an open file that is not on this disk, has only
# the name that it came with. Data with no name is known by its content.
UPLOAD, FRAME, STDIN = "upload:", "python:", "stdin:"
Link = tuple[str, str]  # the keys of a symbolic link and of its target


def key_of(path: str | Path) -> str:
    """A path as valid text, even if its bytes are not UTF-8."""
    text = os.fspath(path).replace(os.sep, "/")
    return text if text.isascii() else os.fsencode(text).decode(errors="backslashreplace")


def is_file(key: str) -> bool:
    return not key.startswith((UPLOAD, FRAME, STDIN))


def status_of(key: str) -> os.stat_result | None:
    """The status of the file that has this key, or None if it is gone."""
    raw = re.sub(r"\\x([89a-f][0-9a-f])", lambda byte: chr(0xDC00 + int(byte[1], 16)), key)
    for path in {key, raw}:
        try:
            return Path(path).stat()
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:  # What cannot be looked at may well be there.
            return os.stat_result([0] * 10)
    return None


def shown(key: str) -> str:
    """A file as the user would name it from here."""
    return key.removeprefix(key_of(Path.cwd()) + "/")


class Folders:
    """Finds the sources in a folder, and those that it reaches through links."""

    def __init__(self, sources: Iterable[str], links: Iterable[Link]) -> None:
        self._sources: dict[str, list[str]] = defaultdict(list)
        self._targets: dict[str, list[str]] = defaultdict(list)  # of each link
        self._reached: dict[str, list[str]] = defaultdict(list)  # of all links within each folder
        for source in sources:
            for folder in upwards(source):
                self._sources[folder].append(source)
        for link, target in links:
            self._targets[link].append(target)
            for folder in upwards(link):
                self._reached[folder].append(target)

    def within(self, paths: Iterable[Path]) -> set[str]:
        """The sources that are these files or lie in these folders, whether or not they exist."""
        waiting = [key for path in paths for key in self._meant(path)]
        seen = set()
        while waiting:
            if (folder := waiting.pop().rstrip("/")) not in seen:
                seen.add(folder)
                waiting += self._reached.get(folder, ())
        return {source for folder in seen for source in self._sources.get(folder, ())}

    def reaches_any(self, key: str) -> bool:
        """Whether a folder holds a source, or a link that may lead to one."""
        return key in self._sources or key in self._reached

    def _meant(self, path: Path) -> Iterator[str]:
        """Where a path leads now, and where it led through a link that has changed since."""
        yield (key := key_of(os.path.realpath(path)))
        for typed in {key, key_of(os.path.abspath(path))}:  # noqa: PTH100  (keeps the links)
            for link in upwards(typed):
                yield from (target + typed[len(link) :] for target in self._targets.get(link, ()))


def upwards(key: str) -> Iterator[str]:
    """A path, and each folder above it."""
    yield key
    while "/" in key:
        key = key.rpartition("/")[0]
        yield key
