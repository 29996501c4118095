"""Rows of cells from a CSV file or a sheet: find the header among them, and name the cells."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from statistics import median
from typing import NamedTuple

from lexstats.model.errors import InputError
from lexstats.readers import records
from lexstats.readers.bilingual.columns import HEADINGS
from lexstats.readers.document import ReadOptions

SAMPLE_ROWS = 100
_MAX_TITLE_ROWS = 12


class Row(NamedTuple):
    """A row that is not empty, and its number as a spreadsheet shows it."""

    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> int:
        """How many of its cells hold something."""
        return sum(map(bool, self.cells))


def numbered(rows: Iterable[Iterable[str]], first: int = 1) -> Iterator[Row]:
    """Trim the cells, and leave out empty rows."""
    for number, row in enumerate(rows, first):
        cells = tuple(map(str.strip, row))
        if any(cells):
            yield Row(number, cells)


def expected_columns(options: ReadOptions) -> Collection[str]:
    """The names that mark the header of a table of documents."""
    return (*options.text_columns, *records.TEXT_NAMES, *records.ID_NAMES, *HEADINGS)


def named_header(rows: Sequence[Row], expected: Collection[str]) -> int | None:
    """The index of the row that has the most expected names, if it can be the header."""
    keys = set(map(records.column_key, expected))
    first_full = _first_full(rows)
    best, best_rank = None, (0, 0)
    for index, row in enumerate(rows[: _MAX_TITLE_ROWS + 1]):
        matches = len(keys & {records.column_key(cell) for cell in row.cells if len(cell) < 200})
        # Below a row of data, one such word is more likely data too, unless a gap sets it apart.
        follows_gap = (
            index > 0 and row.number > rows[index - 1].number + 1 == index + rows[0].number
        )
        is_possible = matches > 1 or (matches and (index <= first_full or follows_gap))
        if is_possible and (matches, row.filled) > best_rank:
            best, best_rank = index, (matches, row.filled)
    return best


def named_rows(
    name: str, rows: Iterable[Row], options: ReadOptions, *, is_delimited: bool = False
) -> Iterator[records.Record]:
    """The rows below the header, by column name. Without a header, columns are 1, 2 and so on."""
    rows = iter(rows)
    sample = list(islice(rows, SAMPLE_ROWS))
    if not sample:
        return
    index = named_header(sample, expected_columns(options))
    if index is None:
        index = _first_full(sample)
        index += _groups_columns(sample[index:])
        has_header = not _is_data(sample[index], sample[index + 1 :])
    else:
        has_header = True
    header = sample[index].cells if has_header else ()
    columns = unique_names(header)
    for row in chain(sample[index + 1 :] if header else sample, rows):
        if row.cells == header:
            continue
        if is_delimited and header and any(row.cells[len(header) :]):
            raise InputError(
                "readers.wide_row",
                name=name,
                row=row.number,
                cells=len(row.cells),
                columns=len(header),
            )
        if len(row.cells) > len(columns):
            columns = unique_names([*header, *[""] * (len(row.cells) - len(header))])
        cells = chain(row.cells, [""] * (len(header) - len(row.cells)))
        yield f"row {row.number}", dict(zip(columns, cells, strict=False))


def unique_names(header: Sequence[str]) -> list[str]:
    """A column with no name, or with that of an earlier one, is told apart by its number."""
    names: dict[str, str] = {}
    for number, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or str(number)
        while records.column_key(name) in names:
            name = f"{name} {number}"
        names[records.column_key(name)] = name
    return list(names.values())


def _first_full(rows: Sequence[Row]) -> int:
    """Title rows fill half of a table's width at most."""
    widths = Counter(row.filled for row in rows)
    usual = max(widths, key=lambda width: width * widths[width], default=0)
    return next((index for index, row in enumerate(rows) if 2 * row.filled > usual), 0)


def _groups_columns(rows: Sequence[Row]) -> bool:
    """Whether the first row names groups of columns: it has gaps, and the next labels numbers."""
    if len(rows) < 3 or rows[0].filled >= rows[1].filled or _is_data(rows[1], rows[2:]):
        return False
    columns = zip(*(row.cells for row in rows[1:]), strict=False)
    return any(
        label[:1].isalpha() and all(cell[:1].isdigit() for cell in cells)
        for label, *cells in columns
    )


def _is_data(row: Row, below: Sequence[Row]) -> bool:
    """Whether a first row resembles the rows below it more than it does a row of labels."""
    for index, cell in enumerate(row.cells):
        column = [other.cells[index] for other in below if any(other.cells[index : index + 1])]
        shape = _shape(cell)
        if "0" in shape and column and all(_shape(other) == shape for other in column):
            return True
        is_sentence = cell.endswith((".", "。", "．")) and len(cell) > 12
        is_as_long = len(cell) > max(24, median(map(len, column or [""])) / 2)
        if records.count_words(cell) > 1 and (is_sentence or is_as_long) and cell[-1] not in "?？:":
            return True
    return False


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "0", cell[:40])
