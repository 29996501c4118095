"""The public methods for adding, building, removing and describing corpora."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Unpack

from lexstats.api.handle import Answer, Handle
from lexstats.model.corpus import DEFAULT_CORPUS, Corpus
from lexstats.model.errors import UsageError
from lexstats.model.report import Report
from lexstats.model.requests import PathName
from lexstats.pipeline.corpora import family
from lexstats.pipeline.options import BuildOptions, stored_form
from lexstats.store.scripts import script
from lexstats.store.session import Session

if TYPE_CHECKING:
    import pandas as pd

    from lexstats.pipeline.operations import Operation


class CorpusMethods(Handle[Answer]):
    def ingest(
        self,
        inputs: PathName | BinaryIO | Iterable[PathName | BinaryIO] | pd.DataFrame | None = None,
        *,
        texts: Iterable[str] | None = None,
        corpus: str | None = None,
        lang: str | None = None,
        analyzer: str | None = None,
        user_dictionary: PathName | None = None,
        input_format: str | None = None,
        encoding: str | None = None,
        text_column: str | Sequence[str] | None = None,
        skip_bad: bool = False,
        no_build: bool = False,
        scheduler: str | None = None,
        **options: Unpack[BuildOptions],
    ) -> Answer:
        """Add documents and build. Returns a row for each corpus that they went into.

        `inputs` are files and folders, "-" for standard input, open binary files, a DataFrame, or
        the documents as strings. Strings given as `texts` are never taken for paths. A file that is
        already in the corpus is passed over, and a changed one replaces its old version.
        """
        from lexstats.pipeline.ingest.method import AnalysisOptions, read_user_dictionary
        from lexstats.readers.document import ReadOptions
        from lexstats.readers.formats import check_options

        columns = (text_column,) if isinstance(text_column, str) else tuple(text_column or ())
        analysis = AnalysisOptions(
            check_options(ReadOptions(input_format, encoding, columns)),
            lang,
            analyzer,
            read_user_dictionary(Path(user_dictionary)) if user_dictionary else None,
        )
        settings = stored_form(options)
        name = next(name for name in (corpus, self._corpus, DEFAULT_CORPUS) if name is not None)
        with self._operation(create=True, scheduler=scheduler) as operation:
            counts = operation.ingest(
                inputs, texts, name, analysis, settings, skip_bad=skip_bad, then_build=not no_build
            )
        summary = self._describe(list(counts))
        rows = [(*row, *counts[row[0]]) for row in summary.rows]
        report = Report((*summary.columns, "added", "removed"), rows, tuple(operation.notes))
        return self._present(report)

    def build(self, *, corpus: str | None = None, **options: Unpack[BuildOptions]) -> Answer:
        """Recompute terms and thesaurus from the stored tokens, and remember the options.

        Naming a `recipe` starts again from it; only pairs, stop words and known terms stay.
        """
        settings = stored_form(options)
        with self._operation() as operation:
            found = operation.configure(self._find(operation.write.begin(), corpus), settings)
            operation.build(found)
        return self._present(self._describe([found.name]).noting(*operation.notes))

    def remove(
        self,
        paths: PathName | Iterable[PathName] = (),
        *,
        corpus: str | None = None,
        no_build: bool = False,
        dry_run: bool = False,
    ) -> Answer:
        """Take out the documents of files or folders, or with no paths the corpus that is named.

        A document's own name works too. The text is then gone from the file. Returns how many
        documents each corpus loses; `dry_run` only counts them.
        """
        from lexstats.pipeline.documents import count_chosen

        named = [os.fspath(p) for p in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
        if not all(named) or (not named and corpus is None and self._corpus is None):
            raise UsageError("Name the files to remove, or a whole corpus with --corpus.")
        with self._session() as session:
            report = count_chosen(session, self._affected(session, corpus, named), named)
        if dry_run:
            return self._present(report)
        with self._operation() as operation:
            corpora = self._affected(operation.write.begin(), corpus, named)
            operation.remove(corpora, named, then_build=not no_build)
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

    def _affected(self, session: Session, corpus: str | None, named: list[str]) -> list[Corpus]:
        """Files are looked for in the corpora of their other languages too."""
        found = self._find(session, corpus)
        return family(session, found.name) if named and found.name == found.family else [found]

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
            yield Operation(write, self._limits, self._progress, workers, [])
