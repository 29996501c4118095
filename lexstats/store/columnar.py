"""A long result, which waits in a temporary file, and becomes Python values only as it is read."""

import weakref
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import Any

import pyarrow as pa

_MOST_BYTES_IN_MEMORY = 32_000_000


class ColumnarRows(Sequence[tuple[Any, ...]]):
    """The rows of some Arrow batches, as tuples."""

    def __init__(self, batches: pa.RecordBatchReader) -> None:
        file = SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, file.close)
        self._starts = [0]
        with pa.ipc.new_file(file, batches.schema) as writer:
            for batch in batches:
                writer.write_batch(batch)
                self._starts.append(self._starts[-1] + len(batch))
        self._file = pa.ipc.open_file(file)

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        for batch in self.batches():
            yield from _rows(batch)

    def __getitem__(self, index: Any) -> Any:
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return list(_rows(self._file.read_all().take(pa.array(chosen, "int64"))))
        number = bisect_right(self._starts, chosen) - 1
        return next(_rows(self._file.get_batch(number).slice(chosen - self._starts[number], 1)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)

    def batches(self) -> pa.RecordBatchReader:
        batches = (self._file.get_batch(number) for number in range(len(self._starts) - 1))
        return pa.RecordBatchReader.from_batches(self._file.schema, batches)

    def __add__(self, rows: list[tuple[Any, ...]]) -> "ColumnarRows":
        schema = self._file.schema
        more = pa.record_batch([*map(list, zip(*rows, strict=True))], schema=schema)
        return ColumnarRows(
            pa.RecordBatchReader.from_batches(schema, chain(self.batches(), [more]))
        )

    def only(self, places: Sequence[int]) -> Iterator[tuple[Any, ...]]:
        """The rows, with the columns at these places alone."""
        for batch in self.batches():
            yield from _rows(batch.select(places))

    def frame(self) -> Any:
        """A DataFrame like one made from tuples: integers of 64 bits, and lists as lists."""
        import pandas as pd

        def series(column: pa.ChunkedArray) -> Any:
            if pa.types.is_list(column.type) or column.null_count == len(column):
                return pd.Series(column.to_pylist(), dtype=object)
            return (
                column.cast("int64") if pa.types.is_integer(column.type) else column
            ).to_pandas()

        table = self._file.read_all()
        return pd.DataFrame({name: series(table[name]) for name in table.column_names})


def _rows(batch: pa.RecordBatch | pa.Table) -> Iterator[tuple[Any, ...]]:
    return zip(*(column.to_pylist() for column in batch.columns), strict=True)
