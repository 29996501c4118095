"""An Excel workbook of one sheet, in which text is always text."""

import math
import traceback
from collections.abc import Iterator
from datetime import date
from io import BytesIO
from itertools import chain
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
from rich.cells import cell_len
from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from lexstats.export.cells import looks_like_formula
from lexstats.export.tables import flat_columns
from lexstats.model.errors import StateError

# Excel's limits. The header takes one row more.
MAX_ROWS = 1_048_575
MAX_COLUMNS = 16_384
MAX_CHARACTERS = 32_767
MAX_EXACT_INTEGER = 10**15
_STATUSES = ("accepted", "rejected", "preferred", "admitted", "forbidden", "undecided")
_OTHER_FORMATS = "or export to csv or parquet, which have no limit."


def write(file: BinaryIO, batches: pa.RecordBatchReader) -> int:
    names = batches.schema.names
    fitting = list(_fitting(batches))
    finished = BytesIO()
    with TemporaryDirectory(prefix="lexstats-") as folder:
        options = {"constant_memory": True, "tmpdir": folder, "remove_timezone": True}
        try:
            with Workbook(finished, options | {"use_zip64": True}) as book:
                rows = _Sheet(book).fill(names, fitting)
        except FileCreateError as error:
            traceback.clear_frames(error.args[0].__traceback__)  # Closes its half-written zip.
            raise error.args[0] from None
    file.write(finished.getbuffer())
    return rows


def _fitting(batches: pa.RecordBatchReader) -> Iterator[list[pa.Array]]:
    """The columns of each batch. What a sheet cannot hold is refused before the slow part."""
    names, rows = batches.schema.names, 0
    if len(names) > MAX_COLUMNS:
        raise StateError(f"A sheet holds {MAX_COLUMNS:,} columns.\nAsk for fewer, {_OTHER_FORMATS}")
    for batch in batches:
        rows += len(batch)
        if rows > MAX_ROWS:
            raise StateError(
                f"There are more rows than the {MAX_ROWS:,} that a sheet holds.\n"
                f"Ask for fewer with --top, {_OTHER_FORMATS}"
            )
        columns = flat_columns(batch)
        for name, column in zip(names, columns, strict=True):
            is_text = pa.types.is_string(column.type)
            if is_text and (pc.max(pc.utf8_length(column)).as_py() or 0) > MAX_CHARACTERS:
                raise StateError(
                    f"A value of {name!r} is longer than the {MAX_CHARACTERS:,} characters that a "
                    f"cell holds.\nShorten it with --sql, {_OTHER_FORMATS}"
                )
        yield columns


class _Sheet:
    def __init__(self, book: Workbook) -> None:
        self._sheet = book.add_worksheet("lexstats")
        self._heading = book.add_format({"bold": True, "bottom": 1})
        # Such a cell stays text even after it is edited.
        self._quoted = book.add_format({"quote_prefix": True})
        self._date = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})

    def fill(self, names: list[str], batches: list[list[pa.Array]]) -> int:
        for index, name in enumerate(names):
            sample = batches[0][index][:200].to_pylist() if batches else []
            self._sheet.set_column(index, index, _width(name, sample))
            self._put_text(0, index, name, self._heading)
        row = 0
        rows = (zip(*(c.to_pylist() for c in columns), strict=True) for columns in batches)
        for row, values in enumerate(chain.from_iterable(rows), 1):
            for index, value in enumerate(values):
                if value is not None:
                    self._put(row, index, value)
        self._sheet.freeze_panes(1, 0)
        self._sheet.autofilter(0, 0, row, len(names) - 1)
        if row and {"term", "status"} <= set(names):
            # A list to pick from. `review import` knows more words, so others are let through.
            column = names.index("status")
            choices = {"validate": "list", "source": list(_STATUSES), "show_error": False}
            self._sheet.data_validation(1, column, row, column, choices)
        return row

    def _put(self, row: int, column: int, value: Any) -> None:
        if isinstance(value, str):
            self._put_text(row, column, value, self._quoted if looks_like_formula(value) else None)
        elif isinstance(value, bool):
            self._sheet.write_boolean(row, column, value)
        elif isinstance(value, date):
            self._sheet.write_datetime(row, column, value, self._date)
        elif math.isfinite(value) if isinstance(value, float) else abs(value) < MAX_EXACT_INTEGER:
            self._sheet.write_number(row, column, value)
        else:
            self._put_text(row, column, str(value), self._quoted)

    def _put_text(self, row: int, column: int, text: str, style: Any) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would copy this into the sheet as XML. In pieces, it is escaped.
            self._sheet.write_rich_string(row, column, text[0], text[1], text[2:])
        elif text:
            self._sheet.write_string(row, column, text, style)


def _width(name: str, sample: list[Any]) -> int:
    """Room for the heading with its filter button, and for the first values."""
    shown = (f"{value:.5g}" if isinstance(value, float) else str(value or "") for value in sample)
    return min(60, max([cell_len(name) + 4, *(cell_len(text) + 2 for text in shown)]))
