"""Average precision and correlation, with bootstrap confidence intervals."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
RESAMPLES = 1000
_RESAMPLES_AT_ONCE = 100
_TENTHS = np.arange(11)


class Estimate(NamedTuple):
    """A value and its 95% interval. None where the data do not define it."""

    value: float | None = None
    low: float | None = None
    high: float | None = None


def relevant_ranks(similarities: NDArray[np.float32], relevant: NDArray[np.intp]) -> Floats:
    """Where the relevant words come, in order. Of equals, the earlier word is first.

    A word with similarity 0 is no neighbour: its rank is infinite.
    """
    ranks = np.full(len(relevant), np.inf)
    for i, word in enumerate(relevant):
        if (score := similarities[word]) > 0:
            earlier, later = similarities[:word], similarities[word:]
            ranks[i] = 1 + np.count_nonzero(earlier >= score) + np.count_nonzero(later > score)
    return np.sort(ranks)


def eleven_point_precision(ranks: Floats) -> float:
    """The mean, at recall 0, 0.1, …, 1, of the best precision at that recall or higher."""
    precision = np.arange(1, len(ranks) + 1) / ranks
    interpolated = np.maximum.accumulate(precision[::-1])[::-1]
    words_needed = np.maximum(1, -(-_TENTHS * len(ranks) // 10))
    return float(interpolated[words_needed - 1].mean())


def mean(values: Floats, seed: int) -> Estimate:
    return _bootstrap(lambda times: times @ values / len(values), len(values), seed)


def correlation(x: ArrayLike, y: ArrayLike, seed: int) -> Estimate:
    """Pearson's r."""
    points = np.array([x, y], np.float64)
    if points.size == 0 or np.ptp(points, axis=1).min() == 0:
        return Estimate()
    a, b = (points - points.mean(axis=1, keepdims=True)) / points.std(axis=1, keepdims=True)
    products = np.column_stack([a, b, a * a, b * b, a * b])

    def pearson(times: Floats) -> Floats:
        mean_a, mean_b, mean_aa, mean_bb, mean_ab = (times @ products / len(a)).T
        variances = (mean_aa - mean_a**2) * (mean_bb - mean_b**2)
        varies = variances > 1e-12  # A small resample may hold one value only.
        r = (mean_ab - mean_a * mean_b)[varies] / np.sqrt(variances[varies])
        return np.clip(r, -1, 1)

    return _bootstrap(pearson, len(a), seed)


def _bootstrap(statistic: Callable[[Floats], Floats], size: int, seed: int) -> Estimate:
    """`statistic` takes a row for each resample, of the times that each observation is in it."""
    if size == 0:
        return Estimate()
    blocks = _resamples(size, seed)
    resampled = np.concatenate([statistic(times.astype(np.float64)) for times in blocks])
    low, high = np.percentile(resampled, [2.5, 97.5])
    return Estimate(float(statistic(np.ones((1, size)))[0]), float(low), float(high))


@lru_cache(maxsize=2)  # Every point of a sweep has the same resamples, for AP and for CC.
def _resamples(size: int, seed: int) -> list[NDArray[np.uint8]]:
    random = np.random.RandomState(seed)  # Its stream is the same in every NumPy release.
    times = np.empty((RESAMPLES, size), np.uint8)
    for row in times:
        row[:] = np.bincount(random.randint(size, size=size, dtype=np.int32), minlength=size)
    return np.split(times, RESAMPLES // _RESAMPLES_AT_ONCE)
