"""The public method for exports."""

import os
import re
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, BinaryIO

from lexstats.api.handle import Answer
from lexstats.api.queries import QueryMethods
from lexstats.export.formats import Format, check_request, choose_format
from lexstats.model.errors import UsageError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests import PathName, path_of, takes
from lexstats.model.requests.export import Export
from lexstats.model.side_files import note_export
from lexstats.store import catalogue, queries

Output = PathName | BinaryIO


class ExportMethods(QueryMethods[Answer]):
    @takes(Export)
    def export(self, request: Export) -> Answer:
        """Write the ranked terms or the glossary to a file, or publish the views to PostgreSQL.

        `output` is a path, an open binary file or the address of a server; its name tells the
        format unless `to` does. A `view`, the result of `sql`, or the `rows` that another method
        returned can take the place of the terms. Returns how many rows each output got.
        """
        output, corpus = request.output, request.corpus
        if output is None:
            raise UsageError("exchange.no_output")
        name = os.fspath(output) if isinstance(output, str | os.PathLike) else ""
        format = choose_format(request.to, name)
        check_request(format, request)
        with self._progress.working():
            self._progress.step("Exporting")
            if format.holds == "views":
                return self._present(self._to_server(name, request.schema, request.view, corpus))
            if request.rows is not None:
                return self._present(self._export_rows(format, output, request.rows))
            if request.view is not None:
                return self._present(self._export_view(format, output, request.view, corpus))
            if request.sql is not None:
                return self._present(self._export_query(format, output, request.sql, corpus))
            return self._export_terms(format, request)

    def _export_terms(self, format: Format, request: Export) -> Answer:
        from lexstats.glossary.delivery import Delivery

        with self._session() as session:
            delivery = Delivery(session, self._find(session, request.corpus), request)
            if format.holds == "glossary":
                report = self._save(format, request.output, delivery)
            else:
                from lexstats.export import sheet

                report = (
                    self._save(format, request.output, delivery, write=sheet.write)
                    if format.name == "xlsx"
                    else self._save(format, request.output, sheet.table_of(delivery)[0])
                )
        report, corpus = report.noting(*delivery.notes), delivery.corpus
        return self._answer(report, corpus) if corpus.is_built else self._present(report)

    def _export_rows(self, format: Format, output: Output, rows: Any) -> Report:
        from lexstats.export.tables import batches_of

        return self._save(format, output, batches_of(rows))

    def _export_view(self, format: Format, output: Output, view: str, corpus: str | None) -> Report:
        with self._session() as session:
            name = catalogue.require_view(session, view)
            query = catalogue.view_query(name, self._find(session, corpus).name)
            return self._save(format, output, queries.batches(session, query))

    def _export_query(self, format: Format, output: Output, sql: str, corpus: str | None) -> Report:
        from lexstats.export.files import check_not_named

        check_not_named(output, re.findall(r"'([^']+)'", sql))
        with self._querying(sql, corpus) as session:
            return self._save(format, output, queries.batches(session, sql))

    def _save(
        self,
        format: Format,
        output: Output,
        content: object,
        write: Callable[..., int] | None = None,
    ) -> Report:
        """Give a writer, by default the format's, a file and the `content` that it takes."""
        from lexstats.export.files import check_output, replacing

        write = write or format.module().write
        if not isinstance(output, str | os.PathLike):
            return Report(("output", "rows"), [("", write(output, content))])
        path = path_of(output)
        # The report of `check --spelling` needs no database.
        with self._session() if self.path.exists() else nullcontext() as session:
            check_output(session, self.path, path)
        with replacing(path) as file:
            rows = write(file, content)
        note_export(self.path, path)
        note = (
            Message("exchange.wrote_rows", rows=rows, path=str(path))
            if format.holds == "table"
            else Message("exchange.wrote_items", items=rows, path=str(path))
        )
        return Report(("output", "rows"), [(str(path), rows)], (note,))

    def _to_server(
        self, address: str, schema: str | None, view: str | None, corpus: str | None
    ) -> Report:
        from lexstats.export.postgresql import Origin, publish

        with self._session() as session:
            only = self._narrowed_to(session, corpus)
            sources = {key for (key,) in session.rows("SELECT DISTINCT source FROM main.documents")}
            return publish(
                address,
                schema,
                catalogue.described(session, view),
                lambda name: queries.batches(session, catalogue.view_query(name, only)),
                Origin(self.path.resolve(), sources),
            )
