"""Every row's best neighbours so far, in one table that all threads write to.

A neighbour is one 64-bit key: its score's bits above its row number's inverted bits. So a greater
key is a better neighbour, the lower row wins a tie, and the key 0 reads as row -1 with score 0.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexstats.similarity.lanes import (
    CACHE_LINE,
    LANES,
    aligned_zeros,
    inlined,
    larger,
    load,
    prefetch,
    smaller,
    spread,
    store,
    try_lock,
    unlock,
    whole_vectors,
)
from lexstats.similarity.rows import TINY

KEYS_PER_LINE = CACHE_LINE // 8


class Best(NamedTuple):
    """Each rank has `stride` keys: k in rising order, the greatest key as filling, and a lock."""

    k: int
    stride: int
    keys: NDArray[np.int64]
    floors: NDArray[np.float32]  # No lower score can enter. They only rise, so reads need no lock.


def new_best(count: int, k: int) -> Best:
    """No neighbours yet for `count` rows."""
    stride = whole_vectors(k) + KEYS_PER_LINE
    keys = aligned_zeros(count * stride, np.int64)
    keys.reshape(count, stride)[:, k:-1] = np.iinfo(np.int64).max
    return Best(k, stride, keys, np.full(count + LANES, TINY))


def read_best(
    best: Best, ids: NDArray[np.intp], k: int
) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """Neighbours and scores in the matrix's row order, best first, padded to k."""
    indices, scores = np.full((len(ids), k), -1, np.int32), np.zeros((len(ids), k), np.float32)
    keys = best.keys.reshape(len(ids), best.stride)[:, : best.k][:, ::-1]
    indices[ids, : best.k] = ~keys.astype(np.int32)
    scores[ids, : best.k] = (keys >> 32).astype(np.int32).view(np.float32)
    return indices, scores


@inlined
def expect(best: Best, rank: int) -> None:
    """Start to fetch a row's keys, ahead of an offer."""
    for at in range(rank * best.stride, (rank + 1) * best.stride, KEYS_PER_LINE):
        prefetch(best.keys, at)


@inlined
def lock(best: Best, rank: int) -> None:
    """Wait for a row's keys. Two threads seldom want one row, and neither for long."""
    while not try_lock(best.keys, (rank + 1) * best.stride - 1):
        pass


@inlined
def release(best: Best, rank: int) -> None:
    """Let other threads have a row's keys."""
    unlock(best.keys, (rank + 1) * best.stride - 1)


@inlined
def offer(best: Best, rank: int, neighbour: int, score: float) -> None:
    """Put a neighbour in its place among a locked row's best, pushing out the worst."""
    key = spread(np.int64(np.float32(score).view(np.int32)) << 32 | ~neighbour & 0xFFFFFFFF)
    keys, start = best.keys, rank * best.stride
    # Without a branch: each place takes the middle one of its key, the next and the new.
    for at in range(start, start + best.k, LANES):
        store(keys, at, larger(load(keys, at), smaller(load(keys, at + 1), key)))
    best.floors[rank] = larger(np.int32(keys[start] >> 32).view(np.float32), TINY)
