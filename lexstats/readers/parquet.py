"""Parquet, a few rows at a time."""

from collections.abc import Iterator
from typing import BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from lexstats.readers import records
from lexstats.readers.document import Document, ReadOptions

_BATCH_ROWS = 256


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """Each row is a document."""
    return records.documents(name, _rows(stream), options)


def _rows(stream: BinaryIO) -> Iterator[records.Record]:
    file = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
    columns = [field.name for field in file.schema_arrow if _is_wanted(field)]
    batches = file.iter_batches(_BATCH_ROWS, columns=columns, use_threads=False)
    for number, row in enumerate((row for batch in batches for row in _plain(batch)), 1):
        yield f"row {number}", dict(records.flattened(row))


def _plain(batch: pa.RecordBatch) -> list[dict[str, object]]:
    return batch.cast(pa.schema(map(_in_microseconds, batch.schema)), safe=False).to_pylist()


def _in_microseconds(field: pa.Field) -> pa.Field:
    """Python's times end there."""
    kind = field.type
    if pa.types.is_timestamp(kind):
        kind = pa.timestamp("us", kind.tz)
    elif kind == pa.duration("ns"):
        kind = pa.duration("us")
    elif kind == pa.time64("ns"):
        kind = pa.time64("us")
    elif pa.types.is_struct(kind):
        kind = pa.struct(map(_in_microseconds, kind))
    elif pa.types.is_list(kind) or pa.types.is_large_list(kind):
        kind = pa.large_list(_in_microseconds(kind.value_field))
    return field.with_type(kind)


def _is_wanted(field: pa.Field) -> bool:
    """Embeddings and the row numbers that pandas adds say nothing to a reader."""
    is_vector = pa.types.is_floating(getattr(field.type, "value_type", pa.null()))
    return not is_vector and not field.name.startswith("__index_level_")
