"""Keeps the cells of each batch on disk, and merges them a range of entries at a time."""

from pathlib import Path

import numpy as np

from lexstats.pipeline.thesaurus.numbering import Numbering
from lexstats.pipeline.thesaurus.tally import Cells, tally
from lexstats.pipeline.thesaurus.text import Indices, Mask

_TYPES = [np.dtype(name) for name in ("int32", "int64", "int32", "int64")]


class Runs:
    """A file for each column of the cells, in which each batch's lie in the order of entries."""

    def __init__(self, folder: Path, entry_freqs: Indices, tokens_at_once: int) -> None:
        self._paths = [folder / name for name in Cells._fields]
        numbers = np.cumsum(entry_freqs) // tokens_at_once
        self._first_entries = np.flatnonzero(np.diff(numbers, prepend=-1, append=-1))
        # For each batch, the row at which each range starts, and the end.
        self._bounds: list[Indices] = []
        self._rows = 0
        self.ranges = range(len(self._first_entries) - 1)

    def add(self, cells: Cells) -> None:
        """Keep cells that have their contexts' keys for ids."""
        for path, column, dtype in zip(self._paths, cells, _TYPES, strict=True):
            with path.open("ab") as file:
                file.write(column.astype(dtype, copy=False).data)
        self._bounds.append(self._rows + np.searchsorted(cells.entry_ids, self._first_entries))
        self._rows += len(cells.entry_ids)

    def merged(self, is_frequent: Mask, contexts: Numbering, number: int) -> Cells:
        """A range's cells of frequent entries and numbered contexts."""
        entry_ids, keys, freqs, positions = (
            self._read(path, dtype, number) for path, dtype in zip(self._paths, _TYPES, strict=True)
        )
        context_ids = contexts.numbers(keys)
        context_ids[~is_frequent.take(entry_ids)] = -1
        return tally(Cells(entry_ids, context_ids, freqs, positions))

    def _read(self, path: Path, dtype: np.dtype, number: int) -> Indices:
        spans = [bounds[number : number + 2] for bounds in self._bounds]
        column = np.empty(sum(stop - start for start, stop in spans), dtype)
        done = 0
        with path.open("rb") as file:
            for start, stop in spans:
                file.seek(start * dtype.itemsize)
                file.readinto(column[done : done + stop - start].data)
                done += stop - start
        return column
