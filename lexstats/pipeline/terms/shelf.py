"""Keeps arrays that grow with the corpus: in memory while they are small, else in files."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Shelf:
    """Arrays by name. One that is in a file takes up memory only while a caller holds it."""

    def __init__(self, folder: Path, most_bytes: int) -> None:
        self._folder, self._most_bytes = folder, most_bytes
        self._parts: dict[str, list[NDArray[Any]]] = defaultdict(list)
        self._bytes: Counter[str] = Counter()

    def extend(self, **arrays: NDArray[Any]) -> None:
        """Add to the end of each named array."""
        for name, array in arrays.items():
            parts = self._parts[name]
            parts.append(array)
            self._bytes[name] += array.nbytes
            if self._bytes[name] > self._most_bytes:
                with (self._folder / name).open("ab") as file:
                    file.writelines(np.ascontiguousarray(part).data for part in parts)
                parts[:] = [np.empty(0, array.dtype)]

    def __getitem__(self, name: str) -> NDArray[Any]:
        """The array itself, which may be changed in place."""
        parts = self._parts[name]
        if self._bytes[name] > self._most_bytes:
            return np.asarray(np.memmap(self._folder / name, parts[0].dtype))
        if len(parts) > 1:
            parts[:] = [np.concatenate(parts)]
        return parts[0]

    def remove(self, *names: str) -> None:
        for name in names:
            del self._parts[name], self._bytes[name]
            (self._folder / name).unlink(missing_ok=True)
