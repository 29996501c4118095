"""Keeps rows on disk between two steps, so that the corpus need not fit in memory."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa


class Spill:
    """Rows in numbered shares, each of which is read back whole, in the order of adding."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self._folder = folder
        self._schema = pa.schema([])
        self._shares: set[int] = set()

    def add(self, share: int, rows: pa.RecordBatch) -> None:
        self._schema = rows.schema
        self._shares.add(share)
        with (self._folder / str(share)).open("ab") as file:
            file.write(rows.serialize())

    def __len__(self) -> int:
        return len(self._shares)

    def __iter__(self) -> Iterator[pa.Table]:
        for share in sorted(self._shares):
            with pa.OSFile(str(self._folder / str(share))) as file:
                messages = pa.ipc.MessageReader.open_stream(file)
                batches = [pa.ipc.read_record_batch(message, self._schema) for message in messages]
            yield pa.Table.from_batches(batches)
