"""CSV and TSV, with whichever separator the file has."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import dropwhile, islice

from lexstats.model.errors import InputError
from lexstats.readers import grids, limits, records
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.grids import Row

# The unit separator stands for a file of one column, whose commas are text.
_ONE_COLUMN = "\x1f"
_SEPARATORS = ("\t", ";", "|", ",")
_SAMPLE_CHARACTERS = 20_000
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
        separator = _separator(file.head, expected)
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
                "readers.open_quote", name=file.name, line=line + bool(hint), cause=str(error)
            ) from None

    return grids.numbered(parsed())


def _separator(head: str, expected: Collection[str]) -> str:
    """The one that uncovers a header with expected names, or else the one that CleverCSV finds."""
    headers, possible = {}, []
    for separator in (_ONE_COLUMN, *_SEPARATORS):
        text = io.StringIO(head.replace(f'{separator} "', f'{separator}"'))
        sample = list(islice(csv.reader(text, delimiter=separator), grids.SAMPLE_ROWS))
        named = list(grids.numbered(sample))
        if (index := grids.named_header(named, expected)) is not None:
            headers[separator] = named[index].filled
        if _makes_columns([row for row in sample if any(row)]):
            possible.append(separator)
    if headers:
        return max(headers, key=headers.__getitem__)
    if len(possible) < 2:
        return possible[0] if possible else _ONE_COLUMN
    import clevercsv

    dialect = clevercsv.Detector().detect(head[:_SAMPLE_CHARACTERS], delimiters=possible)
    return (dialect and dialect.delimiter) or possible[0]


def _makes_columns(rows: list[list[str]]) -> bool:
    """Sniffers cut a single column at its commas, so they are not asked about punctuation."""
    cut = list(dropwhile(lambda row: len(row) == 1, rows))
    unspaced = sum(any(not cell.startswith(" ") for cell in row[1:]) for row in cut)
    if 2 * unspaced > len(rows):
        return True
    is_even = len(cut) >= min(2, len(rows)) and len(set(map(len, cut))) == 1
    return is_even and not cut[0][-1].endswith((".", "!", "。"))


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
