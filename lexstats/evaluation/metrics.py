"""Average precision and correlation, with bootstrap confidence intervals."""

from collections.abc import Callable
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
    ascending, scores = np.sort(similarities), similarities[relevant]
    not_above = np.searchsorted(ascending, scores, "right")
    ranks = np.where(scores > 0, len(similarities) - not_above + 1, np.inf)
    is_tied = (not_above - np.searchsorted(ascending, scores, "left") > 1) & (scores > 0)
    for i in np.flatnonzero(is_tied):
        ranks[i] += np.count_nonzero(similarities[: relevant[i]] == scores[i])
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
    random = np.random.RandomState(seed)  # Its stream is the same in every NumPy release.
    offsets = size * np.arange(_RESAMPLES_AT_ONCE)[:, None]
    resampled = []
    for _ in range(RESAMPLES // _RESAMPLES_AT_ONCE):
        drawn = random.randint(size, size=(_RESAMPLES_AT_ONCE, size), dtype=np.int32) + offsets
        times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        resampled.append(statistic(times.astype(np.float64)))
    low, high = np.percentile(np.concatenate(resampled), [2.5, 97.5])
    return Estimate(float(statistic(np.ones((1, size)))[0]), float(low), float(high))
