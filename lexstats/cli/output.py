"""Prints a report: rows to standard output in the chosen format, notes to standard error."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.cells import cell_len

from lexstats.cli.app import Target
from lexstats.cli.delimited import Delimited
from lexstats.export.cells import to_json
from lexstats.export.formats import choose_format
from lexstats.model.errors import UsageError
from lexstats.model.report import Report
from lexstats.model.requests import Option

Rows = Iterable[Sequence[Any]]
# A table is laid out this many rows at a time, so that a long result starts to appear at once.
_ROWS_AT_ONCE = 2000
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Format(StrEnum):
    table = "table"
    csv = "csv"
    tsv = "tsv"
    json = "json"
    markdown = "markdown"


@dataclass(frozen=True)
class Output:
    target: Target
    format: Annotated[
        Format, typer.Option(help=f"{', '.join(Format)}.", metavar="FORMAT", case_sensitive=False)
    ] = Format.table
    saved_as: Annotated[
        Path | None,
        Option("--output", "-o", help="Save it in a .csv, .xlsx or .parquet file instead."),
    ] = None

    def __post_init__(self) -> None:
        if self.saved_as is None:
            return
        if self.format not in (Format.table, Format.csv):
            raise UsageError("options.output_format", format=self.format)
        if choose_format(None, str(self.saved_as)).holds != "table":
            raise UsageError("options.output_name")

    def show(
        self,
        report: Report,
        *,
        brief: Sequence[str] | None = None,
        page: Callable[[Report], None] | None = None,
    ) -> None:
        """Print a report. A terminal table has only the `brief` columns, or is drawn by `page`."""
        if self.saved_as is not None:
            self.save(rows=report)
        elif self.format is Format.table and page:
            page(report)
        elif self.format is Format.table and brief:
            shown = [name for name in brief if name in report.columns]
            print_table(shown, report.only(*shown))
        else:
            self.stream(report.columns, report.rows)
        sys.stdout.flush()
        say(*report.notes)

    def stream(self, columns: Sequence[str], rows: Rows) -> None:
        """Print rows as they come."""
        _WRITERS[self.format](columns, rows)

    def save(self, *, rows: Report | None = None, sql: str | None = None) -> None:
        """Write the file of --output."""
        assert self.saved_as is not None
        with self.target.open() as db:
            say(*db.export(output=self.saved_as, rows=rows, sql=sql).notes)


def say(*messages: str) -> None:
    """Tell the user something, on standard error."""
    for message in messages:
        print(_CONTROL.sub("\ufffd", message), file=sys.stderr)


def readable(value: Any) -> str:
    """A value on one line, for a person; text cannot steer the terminal."""
    if isinstance(value, float):
        return f"{value:,.3f}" if abs(value) >= 0.1 or value == 0 else f"{value:.3g}"
    if isinstance(value, list | tuple):
        return ", ".join(readable(item) for item in value)
    if isinstance(value, dict):
        return " ".join(f"{name}={readable(item)}" for name, item in value.items())
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    return text if text.isprintable() else _CONTROL.sub("\ufffd", " ".join(text.split()))


def print_table(columns: Sequence[str], rows: Rows, *, right: Sequence[str] = ()) -> None:
    """Aligned columns. Numbers, and the columns named in `right`, are set to the right."""
    widths = [cell_len(name) for name in columns]
    flush_right = [name in right for name in columns]
    for number, chunk in enumerate(_chunks(rows)):
        cells = [[readable(value) for value in row] for row in chunk]
        for i in range(len(columns)):
            widths[i] = max([widths[i], *(cell_len(row[i]) for row in cells)])
            flush_right[i] |= any(type(row[i]) in (int, float, Decimal) for row in chunk)
        heading = [] if number else [list(columns), ["─" * min(width, 60) for width in widths]]
        sys.stdout.writelines(_aligned(row, widths, flush_right) for row in heading + cells)


def _aligned(cells: list[str], widths: list[int], flush_right: list[bool]) -> str:
    padded = []
    for cell, width, right in zip(cells, widths, flush_right, strict=True):
        padding = " " * (width - cell_len(cell))
        padded.append(padding + cell if right else cell + padding)
    return "  ".join(padded).rstrip() + "\n"


def _chunks(rows: Rows) -> Iterator[list[Sequence[Any]]]:
    """The rows in lists; one empty list if there are none."""
    rows = iter(rows)
    yield list(islice(rows, _ROWS_AT_ONCE))
    while chunk := list(islice(rows, _ROWS_AT_ONCE)):
        yield chunk


def _printer(delimited: Delimited) -> Callable[[Sequence[str], Rows], None]:
    return lambda columns, rows: sys.stdout.writelines(delimited.lines(columns, rows))


def _print_json(columns: Sequence[str], rows: Rows) -> None:
    separator = "\n"
    sys.stdout.write("[")
    for row in rows:
        sys.stdout.write(separator + to_json(dict(zip(columns, row, strict=True))))
        separator = ",\n"
    sys.stdout.write("\n]\n")


def _print_markdown(columns: Sequence[str], rows: Rows) -> None:
    def line(values: Iterable[Any]) -> str:
        cells = (re.sub(r"[\\|*`<\[]|\b_|_\b", r"\\\g<0>", readable(value)) for value in values)
        return f"| {' | '.join(cells)} |\n"

    sys.stdout.write(line(columns) + line("---" for _ in columns))
    sys.stdout.writelines(line(row) for row in rows)


_WRITERS: dict[Format, Callable[[Sequence[str], Rows], None]] = {
    Format.table: print_table,
    # Safe to open in a spreadsheet, but with no byte order mark, which programs trip over.
    Format.csv: _printer(Delimited(",", is_guarded=True)),
    Format.tsv: _printer(Delimited("\t")),
    Format.json: _print_json,
    Format.markdown: _print_markdown,
}
