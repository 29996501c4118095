"""One row against all of a window: the sums over shared columns, and the scores that they give.

A pair's shared columns are always added in column order, whether the window holds them dense or
listed. So a score depends on its two rows alone, and not on windows or threads.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexstats.model.measures import COSINE, JACCARD, LIN, overlap, similarity
from lexstats.similarity.lanes import (
    LANES,
    aligned_zeros,
    inlined,
    load,
    prefetch,
    smaller,
    spread,
    store,
    where_equal,
    whole_vectors,
)
from lexstats.similarity.rows import RUN, Rows
from lexstats.similarity.windows import DENSE, Window

ZERO, ONE = np.float32(0), np.float32(1)
SHARED = np.dtype([("weight", np.float32), ("start", np.int32), ("stop", np.int32)], align=True)


class Sums(NamedTuple):
    """One thread's working memory. `overlaps` and `carried` are all zero between rows."""

    overlaps: NDArray[np.float32]  # with each row of the window
    carried: NDArray[np.float32]  # the same, from a long row's earlier runs
    shared: NDArray[Any]  # a run's weights whose columns the window has, with their spans
    touched: NDArray[np.uint16]  # where each addition went, while there are few


def new_sums(window: Window) -> Sums:
    """Working memory for the window, with a vector to spare."""
    width = whole_vectors(window.last - window.first) + LANES
    return Sums(
        overlaps=aligned_zeros(width, np.float32),
        carried=aligned_zeros(width, np.float32),
        shared=np.empty(RUN, SHARED),
        touched=np.empty(width // LANES, np.uint16),
    )


@inlined
def take_scores(rows: Rows, rank: int, window: Window, sums: Sums, member: int) -> Any:
    """The row's scores with LANES rows of the window, whose overlaps go back to zero."""
    overlaps, others = load(sums.overlaps, member), window.first + member
    store(sums.overlaps, member, spread(ZERO))
    a, b = spread(rows.sizes[rank]), load(rows.sizes, others)
    scale = spread(rows.scales[rank]) * load(rows.scales, others)
    group, groups = spread(rows.groups[rank]), load(rows.groups, others)
    bonus = where_equal(group, groups, spread(rows.bonus), spread(ONE))
    return smaller(similarity(rows.measure, overlaps, a, b), spread(ONE)) * scale * bonus


@inlined
def add_row(rows: Rows, rank: int, window: Window, width: int, sums: Sums) -> int:
    """Sum a row's overlaps with the window's first `width` rows. Return the count of additions.

    Overlaps past `width` may be left partly summed.
    """
    start, stop = rows.starts[rank], rows.stops[rank]
    added = 0
    for run in range(start, stop, RUN):
        count = _find_shared(rows, run, min(run + RUN, stop), window, sums)
        # Each call is inlined with a constant, which keeps this choice out of the inner loops.
        if rows.measure == JACCARD:
            added = _add_shared(np.int64(JACCARD), count, window, width, sums, added)
        elif rows.measure == COSINE:
            added = _add_shared(np.int64(COSINE), count, window, width, sums, added)
        else:
            added = _add_shared(np.int64(LIN), count, window, width, sums, added)
        if added and run + RUN < stop:
            _move(sums.overlaps, sums.carried, width)
    if added and stop - start > RUN:
        _move(sums.carried, sums.overlaps, width)
    for at in range(rows.apart_bounds[rank], rows.apart_bounds[rank + 1]):
        if 0 <= rows.apart[at] - window.first < width:
            sums.overlaps[rows.apart[at] - window.first] = ZERO
    return added


@inlined
def _find_shared(rows: Rows, start: int, stop: int, window: Window, sums: Sums) -> np.uint64:
    """List the weights of a run whose columns the window has, and count them.

    This has no branch to mispredict, so its cache misses overlap.
    """
    # Here and below, unsigned indices spare Numba's test for negative ones.
    count = np.uint64(0)
    for at in range(np.uint64(start), np.uint64(stop)):
        span, shared = window.spans[rows.columns[at]], sums.shared[count]
        shared.weight, shared.start, shared.stop = rows.weights[at], span.start, span.stop
        count += np.uint64(span.start != span.stop)
        prefetch(window.weights, span.start)
        prefetch(window.members, span.start)
    return count


@inlined
def _add_shared(
    measure: int, count: int, window: Window, width: int, sums: Sums, added: int
) -> int:
    """Add the listed weights to the overlaps. Return the new count of additions."""
    overlaps = sums.overlaps
    for i in range(count):
        weight, start, stop = sums.shared[i].weight, sums.shared[i].start, sums.shared[i].stop
        if stop == DENSE:
            for member in range(0, width, LANES):
                part = overlap(measure, spread(weight), load(window.weights, start + member))
                store(overlaps, member, load(overlaps, member) + part)
            added += len(overlaps)
            continue
        for at in range(np.uint64(start), np.uint64(stop)):
            overlaps[window.members[at]] += overlap(measure, weight, window.weights[at])
        if added + stop - start < len(sums.touched):
            for j in range(stop - start):
                sums.touched[added + j] = window.members[start + j]
        added += stop - start
    return added


@inlined
def _move(source: NDArray[np.float32], target: NDArray[np.float32], width: int) -> None:
    for member in range(0, width, LANES):
        store(target, member, load(target, member) + load(source, member))
        store(source, member, spread(ZERO))
