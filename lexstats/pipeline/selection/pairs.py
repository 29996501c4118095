"""Reads the labelled pairs of `build --pairs`."""

import math
from collections.abc import Iterator

from lexstats.analysis.normalise import normalise
from lexstats.model.errors import InputError
from lexstats.readers.grids import Row
from lexstats.readers.tables import Source, Table, read_table

COLUMNS = ("word1", "word2", "label")
_LABEL_WORDS = {"true": 1, "yes": 1, "false": 0, "no": 0}


def read_pairs(path: Source) -> tuple[tuple[str, str, int], ...]:
    """Word1, word2 and label for each row. Without a column of labels, all are synonyms."""
    return labelled_rows(path, read_table(path, COLUMNS))


def labelled_rows(path: Source, table: Table) -> tuple[tuple[str, str, int], ...]:
    """The pairs of a table that has been read. No pair may have both labels."""
    pairs = []
    first_seen: dict[frozenset[str], tuple[int, int]] = {}
    for number, (first, second, mark) in _three_columns(path, table):
        if not (first and second):
            raise InputError("selection.word_missing", path=str(path), row=number)
        if (label := label_of(mark)) is None:
            raise InputError("selection.bad_label", path=str(path), row=number, label=mark)
        first, second = normalise(first), normalise(second)
        row, earlier = first_seen.setdefault(frozenset([first, second]), (number, label))
        if earlier != label:
            raise InputError(
                "selection.both_labels",
                path=str(path),
                earlier=row,
                row=number,
                first=first,
                second=second,
            )
        pairs.append((first, second, label))
    if not pairs:
        raise InputError("selection.no_pairs", path=str(path))
    return tuple(pairs)


def number_of(cell: str) -> float | None:
    """With a decimal point or comma, in digits of either width."""
    try:
        value = float(normalise(cell).replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def label_of(cell: str) -> int | None:
    value = _LABEL_WORDS.get(cell.lower(), number_of(cell))
    return int(value) if value is not None and value in (0, 1) else None


def cut_single_cells(rows: list[Row]) -> list[Row]:
    """Rows of a single cell, cut at their commas or else their spaces; others as they are."""
    if any(len(row.cells) > 1 for row in rows):
        return rows
    joint = "," if any("," in row.cells[0] for row in rows) else None
    cut = {row.number: [cell.strip() for cell in row.cells[0].split(joint)] for row in rows}
    width = max(map(len, cut.values()), default=0)
    return [Row(number, (*cells, *[""] * width)[:width]) for number, cells in cut.items()]


def _three_columns(path: Source, table: Table) -> Iterator[Row]:
    """By their names where the header has both words' names, and otherwise by position."""
    rows = cut_single_cells(table.rows)
    if not rows:
        return
    first, second, label = map(table.column, COLUMNS)
    width = len(rows[0].cells)
    if first is None or second is None:
        unlabelled = [column for column in range(width) if column != label]
        if len(unlabelled) < 2:
            raise InputError("selection.one_column", path=str(path))
        first, second = unlabelled[:2]
    if label is None:
        label = next((column for column in range(width) if column not in (first, second)), None)
    if table.header is None and label is not None and _is_heading(rows, label):
        rows = rows[1:]
    for number, cells in rows:
        yield Row(number, (cells[first], cells[second], "1" if label is None else cells[label]))


def _is_heading(rows: list[Row], label: int) -> bool:
    """Whether the first row names the columns, in words other than ours."""
    mark = rows[0].cells[label]
    return len(rows) > 1 and mark[:1].isalpha() and label_of(mark) is None
