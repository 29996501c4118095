"""The public method for exports."""

from __future__ import annotations

import os
import re
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Unpack

from lexstats.api.handle import Answer
from lexstats.api.queries import QueryMethods
from lexstats.export.entries import EntryOptions, term_sheet
from lexstats.export.formats import Format, check_request, choose_format
from lexstats.model.errors import UsageError
from lexstats.model.report import Report, counted
from lexstats.model.requests import PathName
from lexstats.store import catalogue, queries

if TYPE_CHECKING:
    import pandas as pd

Output = PathName | BinaryIO


class ExportMethods(QueryMethods[Answer]):
    def export(
        self,
        to: str | None = None,
        output: Output | None = None,
        *,
        view: str | None = None,
        sql: str | None = None,
        rows: Report | pd.DataFrame | None = None,
        schema: str | None = None,
        corpus: str | None = None,
        **options: Unpack[EntryOptions],
    ) -> Answer:
        """Write the ranked terms to a file, or publish the views to PostgreSQL.

        `output` is a path, an open binary file or the address of a server; its name tells the
        format unless `to` does. A `view`, the result of `sql`, or the `rows` that another method
        returned can take the place of the terms. Returns how many rows each output got.
        """
        if output is None:
            raise UsageError("Say where the export goes, with --output.")
        name = os.fspath(output) if isinstance(output, str | os.PathLike) else ""
        format = choose_format(to, name)
        check_request(format, {"view": view, "sql": sql, "rows": rows, "schema": schema}, options)
        with self._progress.working():
            self._progress.step("Exporting")
            if format.holds == "views":
                return self._present(self._publish(name, schema, view, corpus))
            if rows is not None:
                return self._present(self._export_rows(format, output, rows))
            if view is not None:
                return self._present(self._export_view(format, output, view, corpus))
            if sql is not None:
                return self._present(self._export_query(format, output, sql, corpus))
            return self._export_terms(format, output, options, corpus)

    def _export_terms(
        self, format: Format, output: Output, options: EntryOptions, corpus: str | None
    ) -> Answer:
        with self._reading(corpus) as (session, found):
            if format.holds == "glossary":
                return self._answer(self._save(format, output, session, found, options), found)
            sheet = term_sheet(session, found, options)
        return self._answer(self._export_rows(format, output, sheet).noting(*sheet.notes), found)

    def _export_rows(self, format: Format, output: Output, rows: Report | pd.DataFrame) -> Report:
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

    def _save(self, format: Format, output: Output, *content: object) -> Report:
        """Give the format's writer a file, and the `content` that it takes."""
        from lexstats.export.files import check_output, replacing

        if not isinstance(output, str | os.PathLike):
            return Report(("output", "rows"), [("", format.module().write(output, *content))])
        path = Path(output).expanduser()
        # The report of `check --spelling` needs no database.
        with self._session() if self.path.exists() else nullcontext() as session:
            check_output(session, self.path, path)
        with replacing(path) as file:
            rows = format.module().write(file, *content)
        written = counted(rows, "row" if format.holds == "table" else "item")
        return Report(("output", "rows"), [(str(path), rows)], (f"Wrote {written} to {path}.",))

    def _publish(
        self, address: str, schema: str | None, view: str | None, corpus: str | None
    ) -> Report:
        from lexstats.export.postgresql import DEFAULT_SCHEMA, publish

        with self._session() as session:
            only = self._narrowed_to(session, corpus)
            return publish(
                address,
                DEFAULT_SCHEMA if schema is None else schema,
                catalogue.described(session, view),
                lambda name: queries.batches(session, catalogue.view_query(name, only)),
            )
