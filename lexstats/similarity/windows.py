"""Windows: inverted indexes over a few thousand rows, small enough to stay in the CPU's cache."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexstats.model.compiling import lean
from lexstats.similarity.lanes import aligned_zeros, whole_vectors
from lexstats.similarity.rows import Rows

# One running sum for each row of a window fits the first-level cache. A very sparse matrix gets
# wider windows, as far as 16 bits can number their rows, so that a look-up finds enough to do.
MIN_ROWS, MAX_ROWS = 2**11, 2**16
WEIGHTS_PER_LOOKUP = 32
MAX_WEIGHTS = 2**20
# Vectors add up a column, zeros and all, faster than a list once one row in this many has it.
DENSE_FROM = 12
DENSE = -1
SPAN = np.dtype([("start", np.int32), ("stop", np.int32)], align=True)


class Window(NamedTuple):
    """The rows ranked from `first` up to `last`, column by column.

    `spans[column]` is (start, stop) in `members` and `weights`: the rows that have the column,
    counted from `first`, and their weights. Or it is (start, DENSE), and `weights` holds a weight
    for every row from there on.
    """

    first: int
    last: int
    spans: NDArray[Any]
    members: NDArray[np.uint16]
    weights: NDArray[np.float32]


def plan_windows(rows: Rows) -> list[range]:
    """Split the ranks of the rows that may be neighbours."""
    lengths, count = rows.stops - rows.starts, rows.eligible
    if not count:
        return []
    # The columns of some evenly spaced weights are as common as those that look-ups will meet.
    spans = _count_columns(rows, range(count))
    share = spans[rows.columns[:: 1 + len(rows.columns) // 10_000]]["stop"].mean() / count
    width = int(np.clip(WEIGHTS_PER_LOOKUP / share, MIN_ROWS, MAX_ROWS))
    ends = np.cumsum(lengths)
    windows, first = [], 0
    while first < count:
        full = np.searchsorted(ends, ends[first] + MAX_WEIGHTS, side="right")
        last = int(min(first + width, full, count))
        windows.append(range(first, last))
        first = last
    return windows


def index_window(rows: Rows, ranks: range) -> Window:
    """Build the window of these ranks."""
    spans = _count_columns(rows, ranks)
    listed, stored = _lay_out(spans, whole_vectors(len(ranks)), max(2, len(ranks) // DENSE_FROM))
    members, weights = np.empty(listed, np.uint16), aligned_zeros(stored, np.float32)
    window = Window(ranks.start, ranks.stop, spans, members, weights)
    _fill(rows, window)
    return window


def _count_columns(rows: Rows, ranks: range) -> NDArray[Any]:
    """Spans of (0, how many of these rows have the column)."""
    spans = np.zeros(rows.column_count, SPAN)
    _count(rows, ranks.start, ranks.stop, spans)
    return spans


@lean
def _count(rows: Rows, first: int, last: int, spans: NDArray[Any]) -> None:
    for rank in range(first, last):
        for at in range(rows.starts[rank], rows.stops[rank]):
            spans[rows.columns[at]].stop += 1


@lean
def _lay_out(spans: NDArray[Any], width: int, dense_count: int) -> tuple[int, int]:
    """Turn counts into empty spans, lists first. Return where the lists end, and where all ends."""
    listed = 0
    for column in range(len(spans)):
        count = spans[column].stop
        spans[column].start = listed
        spans[column].stop = listed if count < dense_count else DENSE
        listed += count if count < dense_count else 0
    stored = whole_vectors(listed)
    for column in range(len(spans)):
        if spans[column].stop == DENSE:
            spans[column].start = stored
            stored += width
    return listed, stored


@lean
def _fill(rows: Rows, window: Window) -> None:
    for rank in range(window.first, window.last):
        member = rank - window.first
        for at in range(rows.starts[rank], rows.stops[rank]):
            column = rows.columns[at]
            start, stop = window.spans[column].start, window.spans[column].stop
            if stop == DENSE:
                window.weights[start + member] = rows.weights[at]
            else:
                window.members[stop] = member
                window.weights[stop] = rows.weights[at]
                window.spans[column].stop = stop + 1
