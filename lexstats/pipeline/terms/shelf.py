"""Keeps the arrays that grow with the corpus, in memory or in files."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Shelf:
    """Arrays by name. In a folder, one takes up memory only while a caller holds it."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._parts: dict[str, list[NDArray[Any]]] = defaultdict(list)

    def extend(self, **arrays: NDArray[Any]) -> None:
        """Add to the end of each named array."""
        for name, array in arrays.items():
            if self._folder:
                with (self._folder / name).open("ab") as file:
                    file.write(np.ascontiguousarray(array).data)
                self._parts[name] = [np.empty(0, array.dtype)]
            else:
                self._parts[name].append(array)

    def __getitem__(self, name: str) -> NDArray[Any]:
        """The array itself, which may be changed in place."""
        parts = self._parts[name]
        if self._folder and (self._folder / name).stat().st_size:
            return np.asarray(np.memmap(self._folder / name, parts[0].dtype))
        if len(parts) > 1:
            parts[:] = [np.concatenate(parts.copy())]
        return parts[0]

    def remove(self, *names: str) -> None:
        for name in names:
            del self._parts[name]
            if self._folder:
                (self._folder / name).unlink()
