"""What every group of public methods shares: the file, the limits and the form of an answer."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from lexstats.errors import StateError
from lexstats.glossary.log import link
from lexstats.limits import Limits
from lexstats.pipeline.corpora import Corpus, find_corpus
from lexstats.progress import Progress
from lexstats.report import Report
from lexstats.store.reading import reading, require
from lexstats.store.session import Session

if TYPE_CHECKING:
    from lexstats.store.writing import Write

Answer = TypeVar("Answer")
PathName = str | PathLike[str]


class Handle(Generic[Answer]):
    """Holds no connection between calls, so each call sees the latest write and blocks none."""

    def __init__(
        self,
        path: PathName,
        present: Callable[[Report], Answer],
        corpus: str | None,
        limits: Limits,
        progress: Progress,
    ) -> None:
        self.path = Path(path).expanduser().absolute()
        self._present = present
        self._corpus = corpus
        self._limits = limits
        self._progress = progress

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<lexstats database {self.path}>"

    def close(self) -> None:
        """There is nothing to release: every call opens the file and closes it."""

    def _session(self) -> AbstractContextManager[Session]:
        return reading(self.path, self._limits)

    def _find(self, session: Session, corpus: str | None) -> Corpus:
        return find_corpus(session, self._corpus if corpus is None else corpus)

    @contextmanager
    def _reading(self, corpus: str | None) -> Iterator[tuple[Session, Corpus]]:
        """A read-only session, and the corpus that the call means, which has been built."""
        with self._session() as session:
            found = self._find(session, corpus)
            if not found.is_built:
                raise StateError(
                    f"The corpus {found.name!r} has not been built.\nRun `lexstats build`."
                )
            yield session, found

    def _answer(self, report: Report, corpus: Corpus) -> Answer:
        """Present a report on a corpus, with a note if its scores are behind its documents."""
        if corpus.is_stale:
            report = report.noting(
                f"The corpus {corpus.name!r} has changed since it was built. Run `lexstats build`."
            )
        return self._present(report)

    @contextmanager
    def _writing(self, *, create: bool = False, wait: bool = True) -> Iterator["Write"]:
        from lexstats.store.writing import writing

        if not create:
            require(self.path)
        with writing(self.path, self._limits, self._progress, wait=wait) as write:
            write.finish = link
            yield write
