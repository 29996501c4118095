"""A pandas DataFrame, read like any other table."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from lexstats.readers import grids, records
from lexstats.readers.document import Document, ReadOptions


def read_frame(frame: pd.DataFrame, options: ReadOptions) -> Iterator[Document]:
    """Each row is a document. An index that has a name counts as a column."""
    if levels := [name for name in frame.index.names if name and name not in frame.columns]:
        frame = frame.reset_index(levels)
    columns = grids.unique_names([str(column) for column in frame.columns])
    rows = (
        (
            f"row {number}",
            dict(records.flattened(dict(zip(columns, map(_plain, row), strict=True)))),
        )
        for number, row in enumerate(frame.itertuples(index=False, name=None), 1)
    )
    return records.documents("The DataFrame", rows, options)


def _plain(cell: object) -> object:
    if isinstance(cell, np.ndarray | np.number | np.bool_):
        return cell.tolist()
    return None if cell is pd.NA or cell is pd.NaT else cell
