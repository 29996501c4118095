"""Spreadsheets: XLSX, and also XLS and ODS."""

import io
from collections.abc import Iterator
from typing import BinaryIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from lexstats.readers import grids, packages, records
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.grids import Row


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """Each row of each visible sheet is a document. Sheets of figures or notes are left out."""
    found = sheets(name, stream)
    expected = grids.expected_columns(options)
    if any(grids.named_header(rows, expected) is not None for rows in found.values()):
        found = {title: rows for title, rows in found.items() if not _is_note(rows, options)}
    failures = []
    for title, rows in found.items():
        named = grids.named_rows(name, rows, options)
        placed = ((f"{title}, {row}", cells) for row, cells in named)
        try:
            yield from records.documents(f"{name}, sheet {title}", placed, options)
        except records.NoTextColumnError as error:
            failures.append(error)
    if failures and len(failures) == len(found):
        raise failures[0]


def sheets(name: str, stream: BinaryIO) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any, by its title."""
    data = packages.load(name, stream)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    found = {}
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            cells = (map(records.as_text, row) for row in sheet.to_python())
            if sheet.start and (rows := list(grids.numbered(cells, sheet.start[0] + 1))):
                found[about.name] = rows
    return found


def _is_note(rows: list[Row], options: ReadOptions) -> bool:
    """A cover or a read-me: a few lines, with no header."""
    has_header = grids.named_header(rows, grids.expected_columns(options)) is not None
    return not has_header and len(rows) < 10 and all(row.filled == 1 for row in rows)
