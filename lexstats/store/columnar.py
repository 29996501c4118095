"""A long result that stays in Arrow, and becomes Python values or text only as it is wanted."""

from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa

_ROWS_AT_ONCE = 10_000


class ColumnarRows(Sequence[tuple[Any, ...]]):
    """The rows of a table, as tuples."""

    def __init__(self, table: pa.Table) -> None:
        self.table = table

    def __len__(self) -> int:
        return len(self.table)

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        for batch in self.table.to_batches(_ROWS_AT_ONCE):
            yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)

    def __getitem__(self, index: Any) -> Any:
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return list(ColumnarRows(self.table.take(pa.array(chosen, "int64"))))
        return next(iter(ColumnarRows(self.table.slice(chosen, 1))))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def frame(self) -> Any:
        """A DataFrame like one made from tuples: integers of 64 bits, and lists as lists."""
        import pandas as pd

        def series(column: pa.ChunkedArray) -> Any:
            if pa.types.is_list(column.type) or column.null_count == len(column):
                return pd.Series(column.to_pylist(), dtype=object)
            return (
                column.cast("int64") if pa.types.is_integer(column.type) else column
            ).to_pandas()

        return pd.DataFrame({name: series(self.table[name]) for name in self.table.column_names})
