"""The public methods for adding, building, removing and describing corpora."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from lexstats.api.handle import Answer, Handle
from lexstats.model.corpus import DEFAULT_CORPUS
from lexstats.model.errors import UsageError
from lexstats.model.report import Report
from lexstats.model.requests import takes
from lexstats.model.requests.corpora import Build, Ingest, Remove
from lexstats.store.scripts import script

if TYPE_CHECKING:
    from lexstats.pipeline.operations import Operation


class CorpusMethods(Handle[Answer]):
    @takes(Ingest)
    def ingest(self, request: Ingest) -> Answer:
        """Add documents and build. Returns a row for each corpus that they went into.

        `inputs` are files and folders, "-" for standard input, open binary files, a DataFrame, or
        the documents as strings. Strings given as `texts` are never taken for paths. A file that is
        already in the corpus is passed over, and a changed one replaces its old version, whose
        documents count as both `removed` and `added`.
        """
        name = next(it for it in (request.corpus, self._corpus, DEFAULT_CORPUS) if it is not None)
        if not name.strip():
            raise UsageError("corpus.no_name")
        with self._operation(create=True, scheduler=request.scheduler) as operation:
            tallies = operation.ingest(name, request)
        summary = self._describe(list(tallies))
        rows = [(*row, *tallies[row[0]].added_and_removed) for row in summary.rows]
        report = Report((*summary.columns, "added", "removed"), rows, tuple(operation.notes))
        return self._present(report)

    @takes(Build)
    def build(self, request: Build) -> Answer:
        """Recompute terms and thesaurus from the stored text, and remember the options.

        Naming a `recipe` starts again from it; only the user's own lists and dictionary stay.
        """
        with self._operation() as operation:
            names = operation.rebuild(self._find(operation.write.begin(), request.corpus), request)
        return self._present(self._describe(names).noting(*operation.notes))

    @takes(Remove)
    def remove(self, request: Remove) -> Answer:
        """Take out the documents of files or folders, or with no paths the corpus that is named.

        A document's own name works too. The text is then gone from the file. Returns how many
        documents each corpus loses; `dry_run` only counts them.
        """
        from lexstats.pipeline.removal import choose

        paths = request.paths
        paths = [paths] if isinstance(paths, str | os.PathLike) else () if paths is None else paths
        named = [os.fspath(path) for path in paths]
        if not all(named) or (not named and request.corpus is None and self._corpus is None):
            raise UsageError("corpus.remove_what")
        if request.dry_run:
            with self._session() as session:
                report = choose(session, self._find(session, request.corpus), named)
            return self._present(report)
        with self._operation() as operation:
            corpus = self._find(operation.write.begin(), request.corpus)
            report = operation.remove(corpus, named, then_build=not request.no_build)
        return self._present(report.noting(*operation.notes))

    def demo(self) -> Answer:
        """Make the corpus `demo` from the docstrings of Python, NumPy, SciPy and pandas.

        An existing file is never changed: the demo's own is shown again, and any other refused.
        """
        from lexstats.pipeline import demo

        if self.path.exists():
            with self._session() as session:
                demo.require_own(session, self.path)
            return self.info(corpus=demo.CORPUS)
        return self.ingest(demo.json_lines(), corpus=demo.CORPUS, lang="en")

    def info(self, *, corpus: str | None = None) -> Answer:
        """What the file holds: a row for each corpus, or for the one that is named."""
        if corpus is None and self._corpus is None:
            return self._present(self._describe(None))
        with self._session() as session:
            name = self._find(session, corpus).name
        return self._present(self._describe([name]))

    def _describe(self, names: list[str] | None) -> Report:
        with self._session() as session:
            return session.report(script("reports/corpus/info"), names=names)

    @contextmanager
    def _operation(
        self, *, create: bool = False, scheduler: str | None = None
    ) -> Iterator[Operation]:
        from lexstats.pipeline.cluster import workers_at
        from lexstats.pipeline.operations import Operation

        with (
            self._writing(create=create) as write,
            workers_at(scheduler, self._limits) as workers,
        ):
            yield Operation(write, self._limits, write.progress, workers, [])
