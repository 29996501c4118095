"""Spreadsheets: XLSX, and also XLS and ODS."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import BinaryIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from lexstats.readers import grids, packages, records, superscripts
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.grids import Row

_STRINGS = "xl/sharedStrings.xml"
_RAISED_RUN = re.compile(
    r'(?<=>)([^<>]*+)(</t></r><r><rPr>(?:<\w[^<>]*/>){0,12}<vertAlign val="superscript"/>'
    r"(?:<\w[^<>]*/>){0,12}</rPr><t[^<>]*>)([^<>]*)"
)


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
    data = _with_superscripts(packages.load(name, stream))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    found = {}
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            cells = (map(records.as_text, row) for row in sheet.to_python())
            if sheet.start and (rows := list(grids.numbered(cells, sheet.start[0] + 1))):
                found[about.name] = rows
    return found


def _with_superscripts(data: bytes) -> bytes:
    """Calamine drops the formats within a cell, which would make 106 of 10⁶."""
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        if _STRINGS not in book.namelist() or b'"superscript"' not in (xml := book.read(_STRINGS)):
            return data
        strings = _RAISED_RUN.sub(
            lambda run: run[1] + run[2] + superscripts.written(run[1][-20:], run[3]), xml.decode()
        )
        with zipfile.ZipFile(
            mended := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as copy:
            for part in book.namelist():
                copy.writestr(part, strings if part == _STRINGS else book.read(part))
    return mended.getvalue()


def _is_note(rows: list[Row], options: ReadOptions) -> bool:
    """A cover or a read-me: a few lines, with no header."""
    has_header = grids.named_header(rows, grids.expected_columns(options)) is not None
    return not has_header and len(rows) < 10 and all(row.filled == 1 for row in rows)
