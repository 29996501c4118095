"""An Excel workbook in which text is always text."""

import math
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache
from io import BytesIO
from itertools import chain
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
from rich.cells import cell_len
from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from lexstats.export.tables import flat_columns
from lexstats.model.cells import looks_like_formula
from lexstats.model.errors import StateError

# Excel's limits. The header takes one row more.
MAX_ROWS = 1_048_575
MAX_COLUMNS = 16_384
MAX_CHARACTERS = 32_767
MAX_EXACT_INTEGER = 10**15
_QUOTED = {"quote_prefix": True}  # Such a cell stays text even after it is edited.
_STATUSES = ("accepted", "rejected", "preferred", "admitted", "forbidden", "undecided")


def write(file: BinaryIO, batches: pa.RecordBatchReader) -> int:
    fitting = list(fitting_columns(batches))
    with workbook(file) as book:
        return Sheet(book, "lexstats").fill(batches.schema.names, fitting)


@contextmanager
def workbook(file: BinaryIO) -> Iterator[Workbook]:
    """Its rows are written in order, and it reaches the file only once it is whole."""
    finished = BytesIO()
    with TemporaryDirectory(prefix="lexstats-") as folder:
        options = {"constant_memory": True, "tmpdir": folder, "remove_timezone": True}
        try:
            with Workbook(finished, options | {"use_zip64": True}) as book:
                yield book
        except FileCreateError as error:
            traceback.clear_frames(error.args[0].__traceback__)  # Closes its half-written zip.
            raise error.args[0] from None
    file.write(finished.getbuffer())


def fitting_columns(batches: pa.RecordBatchReader) -> Iterator[list[pa.Array]]:
    """The columns of each batch. What a sheet cannot hold is refused before the slow part."""
    names, rows = batches.schema.names, 0
    if len(names) > MAX_COLUMNS:
        raise StateError("exchange.many_columns", most=MAX_COLUMNS)
    for batch in batches:
        rows += len(batch)
        if rows > MAX_ROWS:
            raise StateError("exchange.many_rows", most=MAX_ROWS)
        columns = flat_columns(batch)
        for name, column in zip(names, columns, strict=True):
            is_text = pa.types.is_string(column.type)
            if is_text and (pc.max(pc.utf8_length(column)).as_py() or 0) > MAX_CHARACTERS:
                raise StateError("exchange.long_cell", name=name, most=MAX_CHARACTERS)
        yield columns


class Sheet:
    """A table with a heading that stays in view, and a filter."""

    def __init__(self, book: Workbook, title: str) -> None:
        self.sheet = book.add_worksheet(title)
        self._format = cache(lambda **style: book.add_format(style))

    def fill(self, names: list[str], batches: list[list[pa.Array]]) -> int:
        for index, name in enumerate(names):
            sample = batches[0][index][:200].to_pylist() if batches else []
            self.set_column(index, name, _width(name, sample))
            self._put_text(0, index, name, self.heading_style())
        row = 0
        rows = (zip(*(c.to_pylist() for c in columns), strict=True) for columns in batches)
        for row, values in enumerate(chain.from_iterable(rows), 1):
            self.set_row(row, values)
            for index, value in enumerate(values):
                if value is not None:
                    self._put(row, index, value, self.style(names[index], value))
        self.sheet.freeze_panes(1, 0)
        self.sheet.autofilter(0, 0, row, len(names) - 1)
        if row and {"term", "status"} <= set(names):
            # A list to pick from. `review import` knows more words, so others are let through.
            column = names.index("status")
            choices = {"validate": "list", "source": list(_STATUSES), "show_error": False}
            self.sheet.data_validation(1, column, row, column, choices)
        return row

    def set_column(self, index: int, name: str, width: int) -> None:
        self.sheet.set_column(index, index, width)

    def set_row(self, row: int, values: tuple[Any, ...]) -> None:
        """A row has the usual height."""

    def heading_style(self) -> dict[str, Any]:
        return {"bold": True, "bottom": 1}

    def style(self, name: str, value: Any) -> dict[str, Any]:
        return {}

    def _put(self, row: int, column: int, value: Any, style: dict[str, Any]) -> None:
        if isinstance(value, str):
            self._put_text(
                row, column, value, style | _QUOTED if looks_like_formula(value) else style
            )
        elif isinstance(value, bool):
            self.sheet.write_boolean(row, column, value)
        elif isinstance(value, date):
            dated = self._format(num_format="yyyy-mm-dd hh:mm:ss")
            self.sheet.write_datetime(row, column, value, dated)
        elif math.isfinite(value) if isinstance(value, float) else abs(value) < MAX_EXACT_INTEGER:
            self.sheet.write_number(row, column, value, self._format(**style))
        else:
            self._put_text(row, column, str(value), style | _QUOTED)

    def _put_text(self, row: int, column: int, text: str, style: dict[str, Any]) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would copy this into the sheet as XML. In pieces, it is escaped.
            self.sheet.write_rich_string(row, column, text[0], text[1], text[2:])
        elif text:
            self.sheet.write_string(row, column, text, self._format(**style))


def _width(name: str, sample: list[Any]) -> int:
    """Room for the heading with its filter button, and for the first values."""
    shown = (f"{value:.5g}" if isinstance(value, float) else str(value or "") for value in sample)
    return min(60, max([cell_len(name) + 4, *(cell_len(text) + 2 for text in shown)]))
