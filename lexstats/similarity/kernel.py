"""The compiled loops: compare a row with all of a window, and keep the best pairs.

A pair's shared columns are always added in column order, whether the window holds them dense or
listed. So a score depends on its two rows alone, and not on windows or threads.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexstats.similarity.lanes import (
    LANES,
    aligned_zeros,
    at_least,
    compiled,
    larger,
    load,
    lowest_bit,
    smaller,
    spread,
    store,
    try_lock,
    unlock,
    where_positive,
    whole_vectors,
)
from lexstats.similarity.rows import COSINE, JACCARD, RUN, TINY, Rows
from lexstats.similarity.windows import DENSE, Window

ZERO, ONE = np.float32(0), np.float32(1)


class Scratch(NamedTuple):
    """One thread's working memory. `sums` and `carried` are all zero between rows."""

    sums: NDArray[np.float32]  # the overlap with each row of the window
    carried: NDArray[np.float32]  # the same, from a long row's earlier runs
    shared: NDArray[np.uint64]  # the weights of a run whose columns the window has
    touched: NDArray[np.uint16]  # the sums that are not zero, while they are few


class Best(NamedTuple):
    """Every row's best neighbours so far, by rank. All threads write to it.

    A key is a score's bits above a row number's inverted bits. So a greater key is a better
    neighbour, the lower row wins a tie, and 0 reads as row -1 with score 0. A line of `keys` is
    k keys in rising order, then the greatest key as filling, then a lock.
    """

    k: int
    keys: NDArray[np.int64]
    floors: NDArray[np.float32]  # no lower score can enter; safe to read without the lock


def new_scratch(window: Window) -> Scratch:
    """Working memory that fits the window."""
    width = whole_vectors(window.last - window.first)
    return Scratch(
        sums=aligned_zeros(width, np.float32),
        carried=aligned_zeros(width, np.float32),
        shared=np.empty(RUN, np.uint64),
        touched=np.empty(width // LANES, np.uint16),
    )


def new_best(count: int, k: int) -> Best:
    """No neighbours yet for `count` rows."""
    line = whole_vectors(k) + LANES // 2
    keys = aligned_zeros(count * line, np.int64).reshape(count, line)
    keys[:, k:-1] = np.iinfo(np.int64).max
    return Best(k, keys, np.full(count + LANES, TINY))


@compiled
def _overlap(measure: int, a: Any, b: Any) -> Any:
    """What one column adds to a pair, for numbers or vectors. Only b can be 0."""
    if measure == JACCARD:
        return smaller(a, b)
    if measure == COSINE:
        return a * b
    return where_positive(a + b, b)


@compiled
def _scores(rows: Rows, rank: int, others: int, overlap: Any) -> Any:
    """The scores of one row with the LANES rows ranked from `others` on."""
    a, b = spread(rows.sizes[rank]), load(rows.sizes, others)
    if rows.measure == JACCARD:
        similarity = overlap / (a + b - overlap)
    elif rows.measure == COSINE:
        similarity = overlap * (a * b)
    else:
        similarity = overlap / (a + b)
    return smaller(similarity, spread(ONE)) * (
        spread(rows.scales[rank]) * load(rows.scales, others)
    )


@compiled
def _add_run(
    rows: Rows, start: int, stop: int, window: Window, width: int, scratch: Scratch, added: int
) -> int:
    """Add a run of one row's weights to the sums. Return the new count of additions."""
    sums, spans = scratch.sums, window.spans
    # This pass has no branch to mispredict, so its cache misses overlap.
    shared = 0
    for at in range(np.uint64(start), np.uint64(stop)):
        scratch.shared[np.uint64(shared)] = at
        shared += spans[rows.columns[at], 0] != spans[rows.columns[at], 1]
    for i in range(shared):
        at = scratch.shared[i]
        weight, first, last = (
            rows.weights[at],
            spans[rows.columns[at], 0],
            spans[rows.columns[at], 1],
        )
        if last == DENSE:
            added += len(sums)
            for member in range(0, width, LANES):
                overlap = _overlap(
                    rows.measure, spread(weight), load(window.weights, first + member)
                )
                store(sums, member, load(sums, member) + overlap)
            continue
        # Unsigned indices spare Numba's test for negative ones.
        for held in range(np.uint64(first), np.uint64(last)):
            sums[window.members[held]] += _overlap(rows.measure, weight, window.weights[held])
        if added + last - first < len(scratch.touched):
            for j in range(last - first):
                scratch.touched[added + j] = window.members[first + j]
        added += last - first
    return added


@compiled
def _add_row(rows: Rows, rank: int, window: Window, width: int, scratch: Scratch) -> int:
    """Sum a row's overlap with the window's first `width` rows. Return the count of additions."""
    sums, carried = scratch.sums, scratch.carried
    start, stop = rows.starts[rank], rows.stops[rank]
    added = 0
    for run in range(start, stop, RUN):
        added = _add_run(rows, run, min(run + RUN, stop), window, width, scratch, added)
        if added and stop - start > RUN:
            source, target = (sums, carried) if run + RUN < stop else (carried, sums)
            for member in range(0, width, LANES):
                store(target, member, load(target, member) + load(source, member))
                store(source, member, spread(ZERO))
    return added


@compiled
def _offer(best: Best, rank: int, neighbour: int, score: float) -> None:
    """Put a neighbour in its place among a row's best, pushing out the worst."""
    if score < best.floors[rank]:
        return
    keys = best.keys[rank]
    key = spread(np.int64(np.float32(score).view(np.int32)) << 32 | ~neighbour & 0xFFFFFFFF)
    while not try_lock(keys, len(keys) - 1):
        pass
    # Without a branch: each place takes the middle one of its key, the next and the new.
    for at in range(0, best.k, LANES):
        store(keys, at, larger(load(keys, at), smaller(load(keys, at + 1), key)))
    best.floors[rank] = larger(np.int32(keys[0] >> 32).view(np.float32), TINY)
    unlock(keys, len(keys) - 1)


@compiled
def keep_best(
    rows: Rows, first: int, last: int, window: Window, scratch: Scratch, best: Best
) -> None:
    """Compare the rows ranked `first` up to `last` with the window's rows that rank before them.

    Each pair is met once, and offered to both of its rows.
    """
    sums = scratch.sums
    for rank in range(first, last):
        width = min(rank, window.last) - window.first
        added = _add_row(rows, rank, window, width, scratch)
        is_sparse = added < len(scratch.touched)
        for i in range(added if is_sparse else whole_vectors(width) // LANES):
            member = (scratch.touched[i] // LANES if is_sparse else i) * LANES
            others = window.first + member
            scores = _scores(rows, rank, others, load(sums, member))
            good = at_least(scores, smaller(spread(best.floors[rank]), load(best.floors, others)))
            if good:
                store(sums, member, scores)
            while good:
                lane = lowest_bit(good)
                good &= good - 1
                if member + lane < width:
                    _offer(best, rank, rows.ids[others + lane], sums[member + lane])
                    _offer(best, others + lane, rows.ids[rank], sums[member + lane])
            store(sums, member, spread(ZERO))
        # Listed columns also reach the rows that rank later.
        if not is_sparse:
            for member in range(whole_vectors(width), len(sums), LANES):
                store(sums, member, spread(ZERO))


@compiled
def score_all(
    rows: Rows, ranks: NDArray[np.intp], window: Window, scratch: Scratch, out: NDArray[np.float32]
) -> None:
    """Write the score of each of `ranks` with each row of the window into its line of `out`."""
    sums, width = scratch.sums, window.last - window.first
    for line in range(len(ranks)):
        _add_row(rows, ranks[line], window, width, scratch)
        for member in range(0, width, LANES):
            store(
                sums, member, _scores(rows, ranks[line], window.first + member, load(sums, member))
            )
        for member in range(width):
            out[line, rows.ids[window.first + member]] = sums[member]
        for member in range(0, width, LANES):
            store(sums, member, spread(ZERO))
