"""Turns weights into the similarities that a recipe reports."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from lexstats.pipeline.recipes import Settings
from lexstats.pipeline.thesaurus.matrices import WordMatrix
from lexstats.pipeline.thesaurus.plan import measure_of
from lexstats.pipeline.thesaurus.rescaling import CROWD, bounded, scale_of
from lexstats.similarity import nearest_neighbours, similarities

Scores = NDArray[np.float32]
Ranking = tuple[NDArray[np.integer[Any]], Scores]


@dataclass(frozen=True)
class Scorer:
    """Scales are those of the whole matrix: selecting contexts leaves them as they were."""

    measure: str
    scales: Scores | None = None

    @classmethod
    def of(cls, settings: Settings, matrix: WordMatrix) -> Self:
        return cls(measure_of(settings), matrix.scales)

    def scores(self, weights: sparse.csr_array, rows: NDArray[np.integer[Any]]) -> Scores:
        """The similarity of each of `rows` to every row; 0 to itself."""
        scores = similarities(weights, rows, self.measure)
        scores[np.arange(len(rows)), rows] = 0
        if self.scales is None:
            return scores
        scores *= np.outer(self.scales[rows], self.scales)
        return bounded(scores)

    def neighbours(
        self, weights: sparse.csr_array, k: int, threads: int, progress: Callable[[int, int], None]
    ) -> Ranking:
        """The k best rows for every row, and their similarities, padded with 0."""
        rows, scores = nearest_neighbours(
            weights, k, self.measure, threads, scale=self.scales, progress=progress
        )
        # Bounding can round two scores to one, and a tie goes to the lower row.
        return (rows, scores) if self.scales is None else best_first(rows, bounded(scores), k)

    def local_scales(
        self, weights: sparse.csr_array, threads: int, progress: Callable[[int, int], None]
    ) -> Scores:
        _, scores = nearest_neighbours(weights, CROWD, self.measure, threads, progress=progress)
        return scale_of(scores.mean(axis=1))


def best_first(candidates: NDArray[np.integer[Any]], scores: Scores, k: int) -> Ranking:
    """The k candidates with the highest scores in each row; the lower candidate wins a tie."""
    # The bits of floats that are not negative sort as the floats do.
    keys = (~scores.view(np.int32)).astype(np.int64) << 32 | candidates.astype(np.uint32)
    if k < keys.shape[1]:
        keys = np.partition(keys, k, axis=1)[:, :k]
    keys.sort(axis=1)
    return keys.astype(np.int32), (~(keys >> 32).astype(np.int32)).view(np.float32)
