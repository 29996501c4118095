"""The compiled loops over rows: keep the best pairs, or write out every score."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexstats.model.compiling import lean
from lexstats.similarity.best import Best, expect, lock, offer, release
from lexstats.similarity.lanes import (
    LANES,
    aligned_zeros,
    at_least,
    in_lane,
    inlined,
    load,
    lowest_bit,
    prefetch,
    smaller,
    spread,
    store,
)
from lexstats.similarity.overlaps import ZERO, Sums, add_row, take_scores
from lexstats.similarity.rows import Rows
from lexstats.similarity.windows import Window


class Shortlist(NamedTuple):
    """The vectors of one row's scores that may hold a neighbour, for it or for the other row."""

    others: NDArray[np.int64]  # the rank of each vector's first row
    scores: NDArray[np.float32]
    wanted: NDArray[np.uint32]  # the places in `scores` that reach the other row's floor


def new_shortlist(sums: Sums) -> Shortlist:
    """Room for every vector of the sums."""
    width = len(sums.overlaps)
    return Shortlist(
        others=np.empty(width // LANES, np.int64),
        scores=aligned_zeros(width, np.float32),
        wanted=np.empty(width, np.uint32),
    )


@lean
def keep_best(
    rows: Rows, first: int, last: int, window: Window, sums: Sums, shortlist: Shortlist, best: Best
) -> None:
    """Compare the rows ranked `first` up to `last` with the window's rows that rank before them.

    Each pair is met once, and offered to each of its rows for which the other is eligible.
    """
    for rank in range(first, last):
        following = min(rank + 1, last - 1)
        for ahead in range(0, 4 * LANES, LANES):
            prefetch(rows.columns, rows.starts[following] + ahead)
            prefetch(rows.weights, rows.starts[following] + ahead)
        expect(best, rank)
        count = _fill_shortlist(rows, rank, window, sums, shortlist, best)
        _offer_to_row(rows, rank, shortlist, count, best)
        if rank < rows.eligible:
            _offer_to_others(rows, rank, shortlist, count, best)


@inlined
def _fill_shortlist(
    rows: Rows, rank: int, window: Window, sums: Sums, shortlist: Shortlist, best: Best
) -> int:
    """Score one row with the window's rows that rank before it. Return the shortlist's length."""
    width = min(rank, window.last) - window.first
    added = add_row(rows, rank, window, width, sums)
    # The last vector must not offer the row itself, nor later ones.
    store(sums.overlaps, width, spread(ZERO))
    is_sparse = added < len(sums.touched)
    floor, count = spread(best.floors[rank]), 0
    for i in range(added if is_sparse else len(sums.touched) - 1):
        member = (sums.touched[i] // LANES if is_sparse else i) * LANES
        others, scores = window.first + member, take_scores(rows, rank, window, sums, member)
        # Writing first and counting after needs no branch.
        shortlist.others[np.uint64(count)] = others
        store(shortlist.scores, count * LANES, scores)
        lowest = smaller(floor, load(best.floors, others)) if rank < rows.eligible else floor
        good = at_least(scores, lowest)
        count += (good != 0) & (member < width)
    return count


@inlined
def _offer_to_row(rows: Rows, rank: int, shortlist: Shortlist, count: int, best: Best) -> None:
    lock(best, rank)
    for i in range(count):
        others, scores = shortlist.others[i], load(shortlist.scores, i * LANES)
        good = at_least(scores, spread(best.floors[rank]))
        while good:
            lane, good = lowest_bit(good), good & (good - 1)
            offer(best, rank, rows.ids[others + lane], shortlist.scores[i * LANES + lane])
    release(best, rank)


@inlined
def _offer_to_others(rows: Rows, rank: int, shortlist: Shortlist, count: int, best: Best) -> None:
    """List the rows that may want this one first, so that their keys are fetched side by side."""
    wanting = 0
    for i in range(count):
        good = at_least(load(shortlist.scores, i * LANES), load(best.floors, shortlist.others[i]))
        while good:
            lane, good = lowest_bit(good), good & (good - 1)
            expect(best, shortlist.others[i] + lane)
            shortlist.wanted[wanting] = i * LANES + lane
            wanting += 1
    for i in range(wanting):
        at = shortlist.wanted[i]
        other = shortlist.others[at // LANES] + at % LANES
        lock(best, other)
        offer(best, other, rows.ids[rank], shortlist.scores[at])
        release(best, other)


@lean
def score_all(
    rows: Rows, ranks: NDArray[np.intp], window: Window, sums: Sums, out: NDArray[np.float32]
) -> None:
    """Write the scores of each of `ranks` with the window's rows into its line, by rank."""
    width = window.last - window.first
    for line in range(len(ranks)):
        add_row(rows, ranks[line], window, width, sums)
        for member in range(0, width, LANES):
            scores = take_scores(rows, ranks[line], window, sums, member)
            for lane in range(min(LANES, width - member)):
                out[line, window.first + member + lane] = in_lane(scores, lane)
