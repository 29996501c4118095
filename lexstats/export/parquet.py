"""Parquet, with every value and type as it is."""

from typing import BinaryIO

import pyarrow as pa
from pyarrow import parquet

from lexstats.model.errors import QueryError


def write(file: BinaryIO, batches: pa.RecordBatchReader) -> int:
    try:
        writer = parquet.ParquetWriter(file, batches.schema, compression="zstd")
    except pa.ArrowNotImplementedError as error:
        raise QueryError("exchange.parquet_column", cause=str(error)) from None
    rows = 0
    with writer:
        for batch in batches:
            writer.write_batch(batch)
            rows += len(batch)
    return rows
