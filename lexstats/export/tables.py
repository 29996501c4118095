"""Rows from any source as a stream of Arrow batches, which is what the writers of tables take."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.compute as pc

from lexstats.export.cells import LIST_SEPARATOR, as_text
from lexstats.model.report import Report
from lexstats.store.columnar import ColumnarRows

if TYPE_CHECKING:
    import pandas as pd

_CELL_TYPES = (
    pa.types.is_string,
    pa.types.is_boolean,
    pa.types.is_integer,
    pa.types.is_floating,
    pa.types.is_decimal,
    pa.types.is_date,
    pa.types.is_timestamp,
)


def batches_of(rows: Report | pd.DataFrame) -> pa.RecordBatchReader:
    """A DataFrame's index is kept only if it has a name."""
    columns: Sequence[Any]
    if isinstance(rows, Report) and isinstance(rows.rows, ColumnarRows):
        return rows.rows.batches()
    if isinstance(rows, Report):
        columns = list(zip(*rows.rows, strict=True)) or [() for _ in rows.columns]
    else:
        rows = rows.reset_index(drop=not any(rows.index.names))
        columns = [rows.iloc[:, i] for i in range(rows.shape[1])]
    names = [str(name) for name in rows.columns]
    return pa.table([_array(values) for values in columns], names=names).to_reader()


def flat_columns(batch: pa.RecordBatch) -> list[pa.Array]:
    """The columns, with text in place of each type that a spreadsheet lacks."""
    return [_flat(column) for column in batch.columns]


def _flat(column: pa.Array) -> pa.Array:
    if any(is_type(column.type) for is_type in _CELL_TYPES):
        return column
    if pa.types.is_null(column.type):
        return column.cast(pa.string())
    if column.type == pa.list_(pa.string()) and not column.flatten().null_count:
        return pc.binary_join(column, LIST_SEPARATOR)
    return pa.array(map(as_text, column.to_pylist()), pa.string())


def _array(values: Sequence[Any]) -> pa.Array:
    try:
        return pa.array(values, from_pandas=True)
    except (pa.ArrowException, OverflowError):  # A column of mixed types.
        return pa.array(map(as_text, values), pa.string())
