"""The answer to a request, as plain rows."""

from __future__ import annotations

from collections.abc import Sequence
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

    def records(self) -> list[dict[str, Any]]:
        """One dictionary a row."""
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def frame(self) -> pd.DataFrame:
        """A DataFrame, with the notes in `attrs["notes"]`."""
        import pandas as pd

        if hasattr(self.rows, "frame"):  # Long results are kept in columns.
            frame = self.rows.frame()
        else:
            frame = pd.DataFrame.from_records(list(self.rows), columns=list(self.columns))
        frame.attrs["notes"] = list(self.notes)
        return frame
