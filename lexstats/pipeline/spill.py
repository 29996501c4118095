"""Keeps rows between two steps, on disk if need be, so that the corpus need not fit in memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import pyarrow as pa

ROW_GROUP = 122_880  # DuckDB compresses so many rows at a time.


class Spill:
    """Rows in numbered shares, each of which is read back whole, in the order of adding.

    They stay in memory as long as they are no more than `room` bytes.
    """

    def __init__(self, folder: Path, room: int) -> None:
        folder.mkdir()
        self._folder, self._room = folder, room
        self._schema = pa.schema([])
        self._held: dict[int, list[pa.RecordBatch]] = defaultdict(list)

    def add(self, share: int, rows: pa.RecordBatch) -> None:
        self._schema = rows.schema
        self._held[share].append(rows)
        was_held, self._room = self._room >= 0, self._room - rows.nbytes
        if self._room < 0:
            for number in self._held if was_held else [share]:
                with (self._folder / str(number)).open("ab") as file:
                    file.writelines(batch.serialize() for batch in self._held[number])
                self._held[number].clear()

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
            yield pa.Table.from_batches(self._held[share] or self._read(share))

    def _read(self, share: int) -> Iterator[pa.RecordBatch]:
        if (path := self._folder / str(share)).exists():
            with pa.OSFile(str(path)) as file:
                for message in pa.ipc.MessageReader.open_stream(file):
                    yield pa.ipc.read_record_batch(message, self._schema)


def stream(tables: Iterable[pa.Table]) -> pa.RecordBatchReader:
    """Lets a query read tables that are made one after another. There must be one at least."""
    first = next(tables := iter(tables))
    batches = chain.from_iterable(it.to_batches(8 * ROW_GROUP) for it in chain([first], tables))
    return pa.RecordBatchReader.from_batches(first.schema, batches)
