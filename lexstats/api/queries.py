"""The public methods for SQL."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

from lexstats.api.handle import Answer, Handle
from lexstats.model.errors import UsageError
from lexstats.model.limits import parse_size
from lexstats.model.report import Report
from lexstats.pipeline.corpora import all_corpora
from lexstats.reports.cookbook import cookbook
from lexstats.store import catalogue, queries
from lexstats.store.session import Session


class QueryMethods(Handle[Answer]):
    def sql(
        self, query: str, parameters: Mapping[str, Any] | None = None, *, corpus: str | None = None
    ) -> Answer:
        """Run one read-only query. `parameters` are the values of its `$name` placeholders.

        The views show every corpus, unless this call or the handle names one.
        """
        with self.stream_sql(query, parameters, corpus=corpus) as (columns, rows):
            return self._present(Report(columns, list(rows)))

    @contextmanager
    def stream_sql(
        self, query: str, parameters: Mapping[str, Any] | None = None, *, corpus: str | None = None
    ) -> Iterator[tuple[tuple[str, ...], Iterator[tuple[Any, ...]]]]:
        """Like `sql`, for a result of any size: `with` gives the column names and the rows."""

        # The session stays in a generator, so that it does not take the caller's errors, such as
        # a closed pipe, for the database's.
        def columns_then_rows() -> Generator[tuple[Any, ...]]:
            with self._querying(query, corpus) as session:
                columns, rows = queries.rows(session, query, parameters)
                yield columns
                yield from rows

        with closing(columns_then_rows()) as stream:
            yield next(stream), stream

    def confined_sql(
        self,
        query: str,
        *,
        seconds: float = 10,
        rows: int = 1000,
        memory: int | str = "1GB",
        corpus: str | None = None,
    ) -> Answer:
        """Like `sql`, for a query that someone else wrote: it can use no file and no setting.

        It fails once it passes `seconds` or `memory`. A result of more than `rows` rows is cut,
        with a note.
        """
        from lexstats.store import confined

        size = parse_size(memory) if isinstance(memory, str) else memory
        if min(seconds, rows, size) <= 0:
            raise UsageError("queries.bad_limits")
        with self._session() as session:
            only = self._narrowed_to(session, corpus)
        request = confined.Request(
            self.path, query, only, seconds, rows, size, self._limits.threads
        )
        return self._present(confined.run(request))

    def views(self, view: str | None = None) -> Answer:
        """Each column of every public view, or of one, with its type and meaning."""
        with self._session() as session:
            return self._present(catalogue.described(session, view))

    def cookbook(self) -> Answer:
        """Example queries, each with its title in English and Japanese."""
        return self._present(cookbook())

    @contextmanager
    def _querying(self, query: str, corpus: str | None) -> Iterator[Session]:
        with self._session(private=True) as session:
            queries.narrow(session, self._narrowed_to(session, corpus), query)
            yield session

    def _narrowed_to(self, session: Session, corpus: str | None) -> str | None:
        """The corpus that was named, if there are others to leave out."""
        if corpus is None and self._corpus is None:
            return None
        name = self._find(session, corpus).name
        return name if len(all_corpora(session)) > 1 else None
