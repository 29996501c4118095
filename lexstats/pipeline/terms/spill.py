"""Keeps rows between two steps, on disk if need be, so that the corpus need not fit in memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import pyarrow as pa


class Spill:
    """Rows in numbered shares, each of which is read back whole, in the order of adding.

    The first `room` bytes stay in memory.
    """

    def __init__(self, folder: Path, room: int) -> None:
        folder.mkdir()
        self._folder, self._room = folder, room
        self._schema = pa.schema([])
        self._held: dict[int, list[pa.RecordBatch]] = defaultdict(list)

    def add(self, share: int, rows: pa.RecordBatch) -> None:
        self._schema, held = rows.schema, self._held[share]
        self._room -= rows.nbytes
        if self._room >= 0:
            held.append(rows)
            return
        with (self._folder / str(share)).open("ab") as file:
            file.write(rows.serialize())

    def drain(self) -> Iterator[pa.Table]:
        """Read the shares for the last time, and free the room of each."""
        for share, rows in zip(sorted(self._held), self, strict=True):
            self._held[share] = []
            (self._folder / str(share)).unlink(missing_ok=True)
            yield rows

    def __len__(self) -> int:
        return len(self._held)

    def __iter__(self) -> Iterator[pa.Table]:
        for share in sorted(self._held):
            yield pa.Table.from_batches(chain(self._held[share], self._read(share)))

    def _read(self, share: int) -> Iterator[pa.RecordBatch]:
        if (path := self._folder / str(share)).exists():
            with pa.OSFile(str(path)) as file:
                for message in pa.ipc.MessageReader.open_stream(file):
                    yield pa.ipc.read_record_batch(message, self._schema)


def stream(tables: Iterable[pa.Table]) -> pa.RecordBatchReader:
    first = next(tables := iter(tables))
    batches = (batch for table in chain([first], tables) for batch in table.to_batches())
    return pa.RecordBatchReader.from_batches(first.schema, batches)
