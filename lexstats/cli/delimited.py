"""The lines of CSV and TSV."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lexstats.export.cells import to_json
from lexstats.model.cells import FORMULA_START, guarded

if TYPE_CHECKING:
    import pyarrow as pa


@dataclass(frozen=True)
class Delimited:
    delimiter: str
    is_guarded: bool = False  # against a spreadsheet that would take a text for a formula

    def lines(self, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> Iterator[str]:
        yield self._line(columns)
        if hasattr(rows, "batches"):  # Long results are kept in columns.
            yield from map(self._batch, rows.batches())
        else:
            yield from map(self._line, rows)

    @cached_property
    def _to_quote(self) -> re.Pattern[str]:
        return re.compile(f'[{self.delimiter}"\r\n]')

    def _line(self, row: Sequence[Any]) -> str:
        return (self.delimiter.join(map(self._field, row)) or '""') + "\n"

    def _field(self, value: Any) -> str:
        if type(value) in (float, int):
            return str(value)
        if isinstance(value, str):
            text = guarded(value) if self.is_guarded else value
        elif isinstance(value, list | dict | bool):
            text = to_json(value)
        else:
            text = "" if value is None else str(value)
        return '"' + text.replace('"', '""') + '"' if self._to_quote.search(text) else text

    def _batch(self, batch: pa.RecordBatch) -> str:
        import pyarrow.compute as pc

        fields = map(self._fields, batch.columns)
        lines = pc.binary_join_element_wise(*fields, self.delimiter, null_handling="replace")
        return "\n".join([*lines.to_pylist(), ""])

    def _fields(self, column: pa.Array) -> pa.Array:
        """`_field` of each value. It is spared those that stay as they are, or are repeated."""
        import pyarrow as pa
        import pyarrow.compute as pc

        def each(values: pa.Array) -> pa.Array:
            return pa.array([*map(self._field, values.to_pylist())], pa.string())

        if pa.types.is_integer(column.type):
            return column.cast(pa.string())
        if pa.types.is_string(column.type):
            changing = pc.match_substring_regex(column, f"{FORMULA_START}|{self._to_quote.pattern}")
            return pc.replace_with_mask(column, changing, each(column.filter(changing)))
        if pa.types.is_nested(column.type):
            return each(column)
        coded = column.dictionary_encode()
        return each(coded.dictionary).take(coded.indices)
