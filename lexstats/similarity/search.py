"""The nearest neighbours of every row, and the similarities of chosen rows."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lexstats.model.errors import UsageError
from lexstats.similarity.best import Best, new_best, read_best
from lexstats.similarity.checks import checked_count, checked_row_numbers
from lexstats.similarity.kernel import keep_best, new_shortlist, score_all
from lexstats.similarity.overlaps import new_sums
from lexstats.similarity.rows import Rows, rank_rows
from lexstats.similarity.windows import index_window, plan_windows

Progress = Callable[[int, int], object]

MAX_RESULTS = 2**31
# The rows that a thread compares with a window before it can be stopped or helped.
BLOCK = 256


def nearest_neighbours(
    matrix: Any,
    k: int = 50,
    measure: str = "jaccard",
    threads: int | None = None,
    *,
    scale: ArrayLike | None = None,
    progress: Progress | None = None,
) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """Find each row's k most similar rows, exactly to float32 rounding.

    Args:
        matrix: n rows of non-negative weights, as a SciPy sparse matrix (CSR is fastest) or a
            dense array. It is not changed.
        k: How many neighbours to find for each row.
        measure: "jaccard" (weighted), "cosine" or "lin". Each lies in [0, 1].
        threads: By default, as many as this process may use. The result does not depend on it.
        scale: A positive factor for each row. A pair then scores, and is ranked by,
            similarity * scale[a] * scale[b].
        progress: Called in the caller's thread with the work done and the work in all.

    Returns:
        Row numbers and scores, both n × k and best first; the lower row wins a tie. The row itself
        and rows of similarity 0 are left out, and short lists are padded with -1 and 0.

    Raises:
        UsageError: An argument is not as described, or n × k is over 2**31.
    """
    k = checked_count("k", k)
    threads = _usable_cpus() if threads is None else checked_count("threads", threads)
    return search(rank_rows(matrix, measure, scale), k, threads, progress)


def search(
    rows: Rows, k: int, threads: int, progress: Progress | None
) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """The same, for rows that are prepared."""
    count = len(rows.ids)
    if count * k > MAX_RESULTS:
        raise UsageError("kernel.too_many", k=k, rows=count, most=MAX_RESULTS)
    best = new_best(count, min(k, count))
    _compare_all(rows, best, threads, progress)
    return read_best(best, rows.ids, k)


def similarities(matrix: Any, rows: ArrayLike, measure: str = "jaccard") -> NDArray[np.float32]:
    """Compare the given rows with every row, themselves included, as a len(rows) × n array."""
    return score_rows(rank_rows(matrix, measure), rows)


def score_rows(ranked: Rows, rows: ArrayLike) -> NDArray[np.float32]:
    """The same, for rows that are prepared."""
    rank_of = np.argsort(ranked.ids)
    ranks = rank_of[checked_row_numbers(rows, len(ranked.ids))]
    scores = np.zeros((len(ranks), len(ranked.ids)), np.float32)
    for members in plan_windows(ranked):
        window = index_window(ranked, members)
        score_all(ranked, ranks, window, new_sums(window), scores)
    for line in scores:  # One line stays in the cache while it is put in order.
        line[:] = line.take(rank_of)
    return scores


def _usable_cpus() -> int:
    # joblib knows a container's limit, but is slow to import.
    import joblib

    return joblib.cpu_count()


def _compare_all(rows: Rows, best: Best, threads: int, progress: Progress | None) -> None:
    """Pass each window the rows from its own first on, a thread to a window."""
    # Short rows go first. They meet their likeliest neighbours early, so fewer are pushed out.
    windows = plan_windows(rows)[::-1]
    queues = [deque(_blocks(range(members.start, rows.filled))) for members in windows]
    tasks = list(zip(windows, queues, strict=True))
    work = [len(members) * len(blocks) for members, blocks in tasks]
    with ThreadPoolExecutor(threads) as pool:
        try:
            futures = {
                pool.submit(_drain, rows, *task, best): size
                for task, size in zip(tasks, work, strict=True)
            }
            # A thread that finds no window left joins one that another has not finished.
            for task in tasks[::-1][:threads] * (threads - 1):
                futures[pool.submit(_drain, rows, *task, best)] = 0
            done, total = 0, sum(work)
            for future in as_completed(futures):
                future.result()
                done += futures[future]
                if progress and futures[future]:
                    progress(done, total)
        finally:
            # After Ctrl-C or an error, this stops each thread at the end of its block.
            for blocks in queues:
                blocks.clear()


def _blocks(ranks: range) -> list[range]:
    return [ranks[at : at + BLOCK] for at in range(0, len(ranks), BLOCK)]


def _drain(rows: Rows, members: range, blocks: deque[range], best: Best) -> None:
    """Compare blocks of rows with one window until none is left."""
    if not blocks:
        return
    window = index_window(rows, members)
    sums = new_sums(window)
    shortlist = new_shortlist(sums)
    with suppress(IndexError):
        while block := blocks.popleft():
            keep_best(rows, block.start, block.stop, window, sums, shortlist, best)
