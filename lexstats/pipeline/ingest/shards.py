"""Cuts sources into shards of about equal work, which a worker can do with no file at hand."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf

from lexstats.analysis.placing import own_places
from lexstats.model.errors import InputError
from lexstats.model.version import __version__
from lexstats.pipeline.ingest.method import Method, Reading, built_in_analyzers
from lexstats.pipeline.ingest.sources import Source
from lexstats.pipeline.workers import Workers
from lexstats.readers import kinds
from lexstats.readers.document import AnalysedDocuments, Document
from lexstats.readers.formats import Item

# Work is counted in bytes of English text for the built-in analyzer. A shard takes about a second.
# Much of that goes to its distinct words, so that smaller ones take longer in all.
SHARD_WORK = 16_000_000
# A process needs this much memory for such a shard. With less, its shards are half the size.
_SHARD_BYTES = 800 * 10**6
_SMALLEST_SHARE = 1 / 4
_LIGHT_SHARE = 0.8
_SPACY_FACTOR = 32
_WORK_A_FILE, _WORK_A_DOCUMENT, _WORK_A_TOKEN = 2000, 500, 6
# Text is slow to get out of these, so workers read them however large they are.
_SLOW_FORMATS = {"pdf": 4, "docx": 8, "odt": 8, "epub": 4, "idml": 8, "pptx": 1, "odp": 1}
# The hash of every stored document's text starts from this.
_SALT = b"5ed3315a1dd1917b53a6a201853148d6"


@dataclass(frozen=True)
class Marked:
    """What a reader gave, with the digest of its text, and whether that is already analysed."""

    item: Item
    digest: str
    is_known: bool


@dataclass(frozen=True)
class Part:
    """All or some of one source: its bytes, or what was read from it, or why it is bad."""

    key: str
    name: str
    digest: str
    reading: Reading
    content: bytes | list[Marked] | InputError
    known: Counter[str] = field(default_factory=Counter)
    processes: int = 1  # that may work on it: its share of them, by its share of the work


@dataclass(frozen=True)
class Shard:
    name: str  # the same for the same work, so that an interrupted ingest can go on
    parts: list[Part]
    is_light: bool = False  # whether little of its work holds the interpreter's lock


def mark(items: Iterable[Item], digest: str, known: Counter[str]) -> Iterator[Marked]:
    """Tell the documents of a source, with that `digest`, from those that it had before."""
    known = known.copy()
    for item in items:
        if isinstance(item, AnalysedDocuments):
            yield Marked(item, digest[:32], False)
            continue
        own = _digest(item)
        is_known = known[own] > 0
        if is_known:
            known[own] -= 1
        yield Marked(item, own, is_known)


def _digest(document: Document) -> str:
    """32 digits for its text, and more if it has places or structure."""
    text = (document.language or "") + document.text
    digest = hashlib.sha256(_SALT + text.encode(errors="replace")).hexdigest()[:32]
    layout = own_places(document), document.spans
    return (
        digest + hashlib.sha256(repr(layout).encode()).hexdigest()[:16] if any(layout) else digest
    )


def cut(
    parts: Iterable[tuple[Part, int]], method: Method, workers: Workers, total: float = inf
) -> Iterator[Shard]:
    """Put parts, each with its work, together into shards.

    These shrink towards the end of the `total` work, so that the processes finish together.
    """
    taken: list[Part] = []
    work = number = 0
    least = _least_work(method)
    most = least / _SMALLEST_SHARE / (1 if workers.memory_each >= _SHARD_BYTES else 2)
    for part, part_work in parts:
        taken.append(part)
        work += part_work
        if work >= min(max(total / 3, least), most):
            yield _shard(number, taken, work, method)
            taken, work, number, total = [], 0, number + 1, total - work
    if taken:
        yield _shard(number, taken, work, method)


def _least_work(method: Method) -> float:
    parses = any(name.startswith("spacy") for name in method.analyzers.values())
    return _SMALLEST_SHARE * SHARD_WORK / (_SPACY_FACTOR if parses else 1)


def _shard(number: int, parts: list[Part], work: int, method: Method) -> Shard:
    identity = hashlib.sha256(f"{__version__} {kinds.VERSION} {method} {number}".encode())
    for part in parts:
        marks = part.content if isinstance(part.content, list) else []
        digests = [(marked.digest, marked.is_known) for marked in marks]
        identity.update(repr((part.key, part.digest, part.reading, part.known, digests)).encode())
    is_built_in = method.analyzers == built_in_analyzers()
    is_light = is_built_in and sum(map(_plain_text, parts)) > _LIGHT_SHARE * work
    return Shard(identity.hexdigest()[:32], parts, is_light)


def _plain_text(part: Part) -> int:
    """How much English it has that needs no more reading. Arrow and Numba analyse that."""
    if isinstance(part.content, list):
        items = (marked.item for marked in part.content)
        return sum(
            len(it.text) for it in items if isinstance(it, Document) and not _is_wide(it.text)
        )
    if isinstance(part.content, bytes) and _format(part.name) == "text":
        return 0 if _is_wide(part.content[:200].decode(errors="replace")) else len(part.content)
    return 0


class Cutter:
    """Yields the shards of an ingest, and knows roughly how far through its sources it is."""

    def __init__(
        self,
        sources: list[Source],
        known: dict[str, Counter[str]],
        method: Method,
        workers: Workers,
    ) -> None:
        self._sources, self._known, self._method = sources, known, method
        self._workers, self._part_work = workers, _least_work(method) / 2
        self._work = sum(source.size * _factor(source) + _WORK_A_FILE for source in sources)
        self.total = sum(source.size for source in sources)
        self.done = 0

    def __iter__(self) -> Iterator[Shard]:
        parts = (part for source in self._sources for part in self._parts(source))
        return cut(parts, self._method, self._workers, self._work)

    def _parts(self, source: Source) -> Iterator[tuple[Part, int]]:
        start = self.done
        known = self._known.get(source.key, Counter())
        factor = _factor(source)
        work = source.size * factor + _WORK_A_FILE
        named = source.key, source.name, source.digest, source.reading
        try:
            if source.path and (work < self._part_work or _format(source.name) in _SLOW_FORMATS):
                yield Part(*named, source.path.read_bytes(), known, self._share(work)), work
            else:
                items = mark(source.read(), source.digest, known)
                for marks, run_work in self._runs(items):
                    self.done = min(self.done + run_work // factor, start + source.size)
                    yield Part(*named, marks, processes=self._share(run_work)), run_work
        except InputError as error:
            yield Part(*named, error), 0
        self.done = start + source.size

    def _share(self, work: int) -> int:
        return max(1, round(self._workers.processes * min(work / self._work, 1)))

    def _runs(self, marks: Iterable[Marked]) -> Iterator[tuple[list[Marked], int]]:
        run: list[Marked] = []
        work = 0
        for marked in marks:
            run.append(marked)
            work += work_of(marked)
            if work >= self._part_work:
                yield run, work
                run, work = [], 0
        yield run, work


def _format(name: str) -> str:
    return kinds.FORMAT_BY_EXTENSION.get(kinds.extension_of(name), "")


def _factor(source: Source) -> int:
    """The work in a byte of it."""
    return _SLOW_FORMATS.get(
        _format(source.name), 3 if source.name.endswith((".gz", ".zip")) else 1
    )


def work_of(marked: Marked) -> int:
    if not isinstance(marked.item, Document):
        return len(marked.item.annotation.type_ids) * _WORK_A_TOKEN
    text = marked.item.text
    return _WORK_A_DOCUMENT + len(text) * (5 if _is_wide(text) and not marked.is_known else 1)


def _is_wide(text: str) -> bool:
    """A character of Japanese is several times the work of one of English."""
    return len(text[:200].encode(errors="replace")) > 1.5 * len(text[:200])
