"""The answer to a request, as plain rows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Report:
    """Named columns, rows of plain Python values, and notes for the reader."""

    columns: tuple[str, ...]
    rows: Sequence[tuple[Any, ...]]
    notes: tuple[str, ...] = ()

    def noting(self, *notes: str) -> Report:
        """The same report with more notes."""
        return replace(self, notes=self.notes + notes)

    def extended(self, rows: list[tuple[Any, ...]]) -> Report:
        """The same report with more rows."""
        return replace(self, rows=self.rows + rows) if rows else self  # type: ignore[operator]

    def records(self) -> list[dict[str, Any]]:
        """One dictionary a row."""
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def only(self, *names: str) -> Iterator[tuple[Any, ...]]:
        """The rows, with these columns alone."""
        places = [self.columns.index(name) for name in names]
        if hasattr(self.rows, "only"):  # Long results are kept in columns.
            return self.rows.only(places)
        return (tuple(map(row.__getitem__, places)) for row in self.rows)

    def frame(self) -> pd.DataFrame:
        """A DataFrame, with the notes in `attrs["notes"]`."""
        import pandas as pd

        if hasattr(self.rows, "frame"):
            frame = self.rows.frame()
        else:
            frame = pd.DataFrame.from_records(list(self.rows), columns=list(self.columns))
        frame.attrs["notes"] = list(self.notes)
        return frame
