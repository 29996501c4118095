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
    """Python's times end at microseconds."""
    fields = [
        field.with_type(pa.timestamp("us", field.type.tz))
        if pa.types.is_timestamp(field.type)
        else field
        for field in batch.schema
    ]
    return batch.cast(pa.schema(fields), safe=False).to_pylist()


def _is_wanted(field: pa.Field) -> bool:
    """Embeddings and the row numbers that pandas adds say nothing to a reader."""
    is_vector = pa.types.is_floating(getattr(field.type, "value_type", pa.null()))
    return not is_vector and not field.name.startswith("__index_level_")
