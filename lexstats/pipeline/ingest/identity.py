"""Tells which stored source each given one is, under whatever path or name it now comes."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lexstats.pipeline.ingest.held import Held
from lexstats.pipeline.ingest.sources import Source
from lexstats.pipeline.paths import UPLOAD, is_file, key_of, status_of
from lexstats.readers.kinds import extension_of


@dataclass
class Identities:
    sources: list[Source] = field(default_factory=list)  # each with a key of its own
    moved: dict[str, str] = field(default_factory=dict)  # new keys by old
    # Stored sources that a given one may yet turn out to be: files that are gone, and uploads.
    free: set[str] = field(default_factory=set)
    namesakes: set[str] = field(default_factory=set)  # new uploads with the name of another

    def with_successors(self, successors: dict[str, str]) -> "Identities":
        """Let sources take the place of older ones. An upload keeps its first name."""
        kept = {new: old for old, new in successors.items() if new.startswith(UPLOAD)}
        return Identities(
            [replace(source, key=kept.get(source.key, source.key)) for source in self.sources],
            self.moved | {old: new for old, new in successors.items() if new not in kept},
            self.free - successors.keys(),
            self.namesakes - kept.keys(),
        )


def identify(held: Held, given: list[Source]) -> Identities:
    """Find the sources that are stored with the same bytes, or by another link to the same file."""
    found = Identities()
    files = {source.key for source in given if is_file(source.key)}
    present = {}
    for key in held.sources.keys() - files:
        if key.startswith(UPLOAD) or (is_file(key) and not (status := status_of(key))):
            found.free.add(key)
        elif is_file(key) and status and status.st_ino:
            present[status.st_dev, status.st_ino] = key
    found.free -= {source.replaces for source in given}
    twins, uploads = _Twins(held, found.free), _Uploads(held)
    # One that has kept its name is served first.
    by_name = {id(source): twins.take(source, by_name=True) for source in given}
    for source in given:
        key, former = source.key, by_name[id(source)] or twins.take(source, by_name=False)
        if source.replaces is not None:
            key = source.replaces or uploads.unused(key)
        elif key.startswith(UPLOAD):
            key = former or uploads.unused(key)
            found.namesakes.update([] if former or key == source.key else [key])
        elif former:
            found.moved[former] = key
        elif present and key not in held.sources and (other := present.get(_inode(source))):
            if key_of(os.path.realpath(other)) == key:  # It was moved, and left a link behind.
                found.moved[other] = key
            else:
                key = other
        found.sources.append(source if key == source.key else replace(source, key=key))
    return found


def steps_of(key: str) -> tuple[str, ...]:
    """The folders and the name of a file or an upload."""
    return tuple(re.split("/| › ", re.sub(rf"^{UPLOAD}(\(\d+\)/)?", "", key)))


def may_be(old: str, new: Source) -> bool:
    """Whether a given source could be a free one. Of two uploads' names, one must end the other."""
    if is_file(old):
        return is_file(new.key)
    steps = zip(reversed(steps_of(old)), reversed(steps_of(new.key)), strict=False)
    return new.is_stream and all(one == other for one, other in steps)


def _inode(source: Source) -> tuple[int, int]:
    status = status_of(source.key) if is_file(source.key) else None
    return (status.st_dev, status.st_ino) if status else (0, 0)


class _Twins:
    """The free sources by their bytes. Each is given out once."""

    def __init__(self, held: Held, free: set[str]) -> None:
        self._held, self._free = held, free
        self._keys: dict[tuple[object, ...], list[str]] = defaultdict(list)
        for key in sorted(free, reverse=True):
            content, steps = held.sources[key].digest, steps_of(key)
            if is_file(key):
                labels: list[object] = [steps[-2:], steps[-1], extension_of(key)]
            else:
                labels = [("is", steps), *(("ends", ending) for ending in _endings(steps))]
            for label in labels:
                self._keys[content, label].append(key)

    def take(self, source: Source, *, by_name: bool) -> str | None:
        stored = self._held.sources.get(source.key) if is_file(source.key) else None
        is_settled = source.replaces is not None or (stored and stored.digest == source.digest)
        if is_settled or not self._free:
            return None
        for label in self._labels(source, by_name):
            keys = self._keys.get((source.digest, label), [])
            while keys:
                if (key := keys.pop()) in self._free:
                    self._free.remove(key)
                    return key
        return None

    def _labels(self, source: Source, by_name: bool) -> Iterator[object]:
        steps = steps_of(source.key)
        if is_file(source.key):
            yield from [steps[-2:], steps[-1]] if by_name else [extension_of(source.key)]
        if source.is_stream and by_name:
            yield "is", steps
        elif source.is_stream:
            yield from [("ends", steps), *(("is", ending) for ending in _endings(steps))]


def _endings(steps: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [steps[start:] for start in range(1, len(steps))]


class _Uploads:
    """Numbers the uploads that have the name of another."""

    def __init__(self, held: Held) -> None:
        self._taken = set(held.sources)
        self._numbers: Counter[str] = Counter()

    def unused(self, wanted: str) -> str:
        key = wanted
        while key in self._taken:
            self._numbers[wanted] += 1
            key = f"{UPLOAD}({self._numbers[wanted] + 1})/{wanted.removeprefix(UPLOAD)}"
        self._taken.add(key)
        return key
