"""CSV that Excel opens: UTF-8 with a byte order mark, and no text that passes for a formula."""

import codecs
from typing import BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from lexstats.export.tables import flat_columns
from lexstats.model.cells import FORMULA_START, guarded


def write(file: BinaryIO, batches: pa.RecordBatchReader) -> int:
    names = [guarded(name) for name in batches.schema.names]
    file.write(codecs.BOM_UTF8)
    csv.write_csv(pa.table([[] for _ in names], names=names), file)
    rows = 0
    for batch in batches:
        cells = pa.record_batch([_guarded(column) for column in flat_columns(batch)], names=names)
        csv.write_csv(cells, file, csv.WriteOptions(include_header=False))
        rows += len(batch)
    return rows


def _guarded(column: pa.Array) -> pa.Array:
    if not pa.types.is_string(column.type):
        return column
    return pc.replace_substring_regex(column, FORMULA_START, r"'\1", max_replacements=1)
