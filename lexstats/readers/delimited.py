"""CSV and TSV, with whichever separator the file has."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from lexstats.model.errors import InputError
from lexstats.readers import grids, limits, records
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.grids import Row

# The unit separator stands for a file of one column, whose commas are text.
_ONE_COLUMN = "\x1f"
_SEPARATORS = (_ONE_COLUMN, "\t", ",", ";", "|")
_EXCEL_HINT = re.compile(r'"?sep=([^\w\n"])"?\n', re.IGNORECASE)

csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_DOCUMENT_CHARACTERS))


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """Each row is a document."""
    cells = rows(file, grids.expected_columns(options))
    named = grids.named_rows(file.name, cells, options, is_delimited=True)
    return records.documents(file.name, named, options, file.encoding)


def rows(file: TextFile, expected: Collection[str]) -> Iterator[Row]:
    """Stream the rows. The `expected` column names help to find the separator."""
    lines = (f"{line}\n" for _, block in file.blocks() for line in block.split("\n")[:-1])
    if hint := _EXCEL_HINT.match(file.head):
        separator = hint[1]
        next(lines)
    else:
        separator = max(_SEPARATORS, key=lambda separator: _fit(file.head, separator, expected))
    is_quoted = separator not in (_ONE_COLUMN, "\t") or _has_sound_quotes(file, separator)
    reader = csv.reader(
        lines,
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )

    def parsed() -> Iterator[list[str]]:
        line = 1
        try:
            for cells in reader:
                yield cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise InputError(
                f"{file.name}, line {line + bool(hint)}: a quoted cell does not end properly "
                f'({error}). Close the quote, and write a quote inside a cell as "".'
            ) from None

    return grids.numbered(parsed())


def _fit(head: str, separator: str, expected: Collection[str]) -> tuple[int, float]:
    """How well a separator explains the first rows: the names it uncovers, and even widths."""
    reader = csv.reader(io.StringIO(head), delimiter=separator, skipinitialspace=True)
    sample = list(islice(grids.numbered(reader), grids.SAMPLE_ROWS))
    if (index := grids.named_header(sample, expected)) is not None:
        header, *body = sample[index:]
        fitting = sum(len(row.cells) <= len(header.cells) for row in body)
        return header.filled, fitting / max(len(body), 1)
    widths = Counter(len(row.cells) for row in sample if len(row.cells) > 1)
    if separator == _ONE_COLUMN or not widths:
        return 0, 0.5 if separator == _ONE_COLUMN else 0
    evenness = max(widths.values()) / len(sample)
    cells = [cell for row in sample for cell in row.cells]
    # Lists of words may be ragged; uneven runs of prose are sentences cut at their commas.
    if separator == "\t" or sum(cell.count(" ") for cell in cells) < len(cells):
        return 0, (evenness + widths.total() / len(sample)) / 2 + 0.25 * (separator == "\t")
    is_punctuation = head.count(f"{separator} ") == head.count(separator) and evenness < 0.9
    return 0, 0 if is_punctuation else evenness


def _has_sound_quotes(file: TextFile, separator: str) -> bool:
    """Spreadsheets quote cells in such files. Scripts do not, and their quotes are text."""
    reader = csv.reader(io.StringIO(file.head), delimiter=separator, strict=True)
    try:
        for _ in reader:
            pass
    except csv.Error:
        # The head of a long file may end inside a cell.
        return not file.is_all_head and reader.line_num >= file.head.count("\n")
    return True
