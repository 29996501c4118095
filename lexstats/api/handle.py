"""What every group of public methods shares: the file, the limits and the form of an answer."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from lexstats.glossary.links import relink
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StateError
from lexstats.model.limits import Limits
from lexstats.model.memory import MemoryWatch
from lexstats.model.messages import Message
from lexstats.model.notices import told_of_compiling
from lexstats.model.progress import Progress
from lexstats.model.report import Report
from lexstats.model.requests import PathName, path_of
from lexstats.pipeline.corpora import find_corpus, has_documents, part_for
from lexstats.store.reading import KeptOpen, reading, require
from lexstats.store.session import Session

if TYPE_CHECKING:
    from lexstats.store.writing import Write

Answer = TypeVar("Answer")


class Handle(Generic[Answer]):
    """Each call sees the latest write, and blocks none."""

    def __init__(
        self,
        path: PathName,
        present: Callable[[Report], Answer],
        corpus: str | None,
        limits: Limits,
        progress: Progress,
        keep_open: bool = False,
    ) -> None:
        self.path = path_of(path).absolute()
        self._present = present
        self._corpus = corpus
        self._limits = limits
        self._progress = progress
        # On Windows an open file cannot be replaced, so keeping it open would block writes.
        self._kept = KeptOpen(self.path, limits) if keep_open and os.name != "nt" else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<lexstats database {self.path}>"

    def close(self) -> None:
        """Release the file, if it was kept open."""
        if self._kept:
            self._kept.close()

    @contextmanager
    def _session(self, *, private: bool = False) -> Iterator[Session]:
        """A read-only session. Users' SQL gets a `private` one, whose settings affect no other."""
        kept, watch = None if private else self._kept, self._watch()
        with (
            told_of_compiling(self._progress),
            watch.watching(),
            kept.reading() if kept else reading(self.path, self._limits) as it,
        ):
            yield it
        watch.check()

    def _watch(self) -> MemoryWatch:
        return MemoryWatch(self._progress, self._limits.memory)

    def _find(self, session: Session, corpus: str | None) -> Corpus:
        return find_corpus(session, self._corpus if corpus is None else corpus)

    @contextmanager
    def _reading(
        self, corpus: str | None, *, private: bool = False, built: bool = True, about: object = ""
    ) -> Iterator[tuple[Session, Corpus]]:
        """A read-only session, and the corpus that the call means, which must be `built`.

        If none is named, the letters of the text that it is `about` may choose a part: main-ja.
        """
        with self._session(private=private) as session:
            found = self._find(session, corpus)
            if corpus is None and self._corpus is None:
                found = part_for(session, found, str(about))
            if built and not found.is_built:
                if not has_documents(session, found):
                    raise StateError("options.no_documents", corpus=found.name)
                raise StateError("options.not_built", corpus=found.name)
            try:
                yield session, found
            except (NotFoundError, StateError) as error:
                # What is missing may be in the documents that the build has not seen.
                if built and found.is_stale:
                    error.add(_stale_note(found))
                raise

    def _answer(self, report: Report, corpus: Corpus) -> Answer:
        """Present a report on a corpus, with a note if its scores are behind its documents."""
        if corpus.is_stale:
            report = report.noting(_stale_note(corpus))
        return self._present(report)

    @contextmanager
    def _writing(
        self, *, create: bool = False, wait: bool = True, threads: int | None = None
    ) -> Iterator["Write"]:
        from lexstats.store.writing import writing

        if not create:
            require(self.path)
        limits = replace(self._limits, threads=threads or self._limits.threads)
        watch = self._watch()
        with (
            told_of_compiling(self._progress),
            watch.watching(),
            writing(self.path, limits, watch, wait=wait) as write,
        ):
            write.finish = relink
            yield write
        if watch.is_exceeded:
            watch.note(Message("options.saved_over_memory"))


def _stale_note(corpus: Corpus) -> Message:
    return Message("options.stale", corpus=corpus.name)
