"""Small tables and word lists that users write: pairs, gold terms, stop words, reviews."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

from lexstats.model.errors import InputError, UsageError
from lexstats.model.requests import path_of
from lexstats.readers import archives, delimited, grids, records
from lexstats.readers.decoding import TextFile
from lexstats.readers.grids import Row

# XLSX and ODS are zip files; XLS is an OLE file.
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Frame:
    """An open file's bytes; or a DataFrame, as the CSV file that it would be saved as."""

    data: bytes
    name: str = "DataFrame"

    def __str__(self) -> str:
        return self.name


Source = Path | Frame


def source_of(given: Any) -> Source:
    """What a caller gave for a table: the name of a file, an open one, or a DataFrame."""
    if isinstance(given, str | PathLike):
        return path_of(given)
    if not hasattr(given, "columns") and hasattr(given, "read"):
        return Frame(given.read(), str(getattr(given, "name", "<file>")))
    if not hasattr(given, "columns"):
        raise UsageError("readers.not_a_table", given=f"{given!r:.40}")
    is_named = not all(isinstance(name, int) for name in given.columns)
    return Frame(given.to_csv(index=False, header=is_named).encode())


@dataclass(frozen=True)
class Table:
    """Trimmed strings, with as many in each row as in the header. Empty rows are left out."""

    header: tuple[str, ...] | None
    rows: list[Row]

    def column(self, name: str) -> int | None:
        """The index of a column, whatever the case and spacing of its name."""
        keys = [records.column_key(cell) for cell in self.header or ()]
        key = records.column_key(name)
        return keys.index(key) if key in keys else None


def read_table(path: Source, expected: Collection[str] = ()) -> Table:
    """Read CSV, TSV or a spreadsheet. The header is the row that has `expected` names, if any.

    Of several sheets, the first with such a header is read, or else the first.
    """
    sheets = list(read_sheets(path, expected).values())
    for rows in sheets:
        if (index := grids.named_header(rows, expected)) is not None:
            header, *body = _padded(rows[index:])
            return Table(header.cells, [row for row in body if row.cells != header.cells])
    return Table(None, _padded(sheets[0]) if sheets else [])


def read_sheets(path: Source, expected: Collection[str] = ()) -> dict[str, list[Row]]:
    """The rows of each sheet, by its title. CSV and TSV are one sheet, with no title."""
    with opened(path) as stream:
        if (sheets := _sheets(str(path), stream)) is not None:
            return sheets
        return {"": list(delimited.rows(TextFile(str(path), stream), expected))}


def read_text_lines(path: Source) -> list[tuple[int, str]]:
    """The lines of a text file that are not blank, as they are, each with its number."""
    with opened(path) as stream:
        return list(TextFile(str(path), stream).lines())


def read_lines(path: Source) -> list[str]:
    """The lines of a word list, trimmed and without blanks; of a spreadsheet, the first cells."""
    with opened(path) as stream:
        if (sheets := _sheets(str(path), stream)) is not None:
            return [
                next(filter(None, row.cells)) for rows in [*sheets.values()][:1] for row in rows
            ]
        return [line.strip() for _, line in TextFile(str(path), stream).lines()]


@contextmanager
def opened(path: Source) -> Iterator[BinaryIO]:
    """In memory, so that a pipe will do."""
    try:
        data = path.data if isinstance(path, Frame) else path.read_bytes()
    except OSError as error:
        raise InputError("readers.system", name=str(path), cause=error.strerror) from error
    stream = BytesIO(data)
    if data.startswith(archives.GZIP_START):
        with archives.Unpacker(str(path), stream).gunzip(str(path), stream) as unpacked:
            yield unpacked
    else:
        yield stream


def _sheets(name: str, stream: BinaryIO) -> dict[str, list[Row]] | None:
    is_workbook = stream.read(4) in _WORKBOOK_STARTS
    stream.seek(0)
    if not is_workbook:
        return None
    from lexstats.readers import workbook

    with archives.reporting_damage(name, "spreadsheet"):
        return workbook.sheets(name, stream)


def _padded(rows: list[Row]) -> list[Row]:
    """Cut or fill each row to the columns from the first that is used to the last."""
    used = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    start, end = min(used, default=0), max(used, default=0) + 1
    return [Row(row.number, (row.cells + ("",) * end)[start:end]) for row in rows]
