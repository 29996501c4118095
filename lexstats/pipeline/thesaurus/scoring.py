"""Turns weights into the similarities that a recipe reports."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

from lexstats.model.settings import Settings
from lexstats.pipeline.thesaurus.matrices import WordMatrix
from lexstats.pipeline.thesaurus.nesting import nested_pairs
from lexstats.pipeline.thesaurus.plan import measure_of
from lexstats.pipeline.thesaurus.rescaling import CROWD, STEM_BONUS, bounded, scale_of
from lexstats.similarity.rows import Rows as RankedRows
from lexstats.similarity.rows import rank_rows
from lexstats.similarity.search import Progress, score_rows, search

Rows = NDArray[np.integer[Any]]
Scores = NDArray[np.float32]
_SPARE, _ROWS_AT_ONCE = 3, 1000


@dataclass(frozen=True)
class Scorer:
    """The measure as it is."""

    measure: str

    @classmethod
    def of(cls, settings: Settings, matrix: WordMatrix) -> "Self | RescaledScorer":
        """The recipe's scorer for this matrix, and for any selection of its cells."""
        if matrix.scales is None:
            return cls(measure_of(settings))
        stems = pa.array(matrix.stems, pa.string())
        stem_ids = stems.dictionary_encode().indices.to_numpy()
        return RescaledScorer(measure_of(settings), matrix.scales, stem_ids, nested_pairs(matrix))

    def scores(self, weights: sparse.csr_array, rows: Rows) -> Scores:
        """The similarity of each of `rows` to every row; 0 to itself."""
        scores = score_rows(self._ranked(weights), rows)
        scores[np.arange(len(rows)), rows] = 0
        return scores

    def neighbours(
        self, weights: sparse.csr_array, k: int, threads: int, progress: Progress
    ) -> tuple[Rows, Scores]:
        """The k best rows for every row, and their similarities, padded with 0."""
        return search(self._ranked(weights), k, threads, progress)

    def _ranked(self, weights: sparse.csr_array) -> RankedRows:
        return rank_rows(weights, self.measure)


@dataclass(frozen=True)
class RescaledScorer(Scorer):
    """The measure, with local scaling and the bonus for a shared stem. Nested pairs get 0."""

    scales: Scores
    stem_ids: Rows
    nested: sparse.csr_array

    def scores(self, weights: sparse.csr_array, rows: Rows) -> Scores:
        scores = super().scores(weights, rows)
        for line in scores:  # One line stays in the cache.
            line[:] = bounded(line)
        return scores

    def neighbours(
        self, weights: sparse.csr_array, k: int, threads: int, progress: Progress
    ) -> tuple[Rows, Scores]:
        """Bounding makes new ties by rounding, so the search finds a few more."""
        rows, scores = super().neighbours(weights, k + _SPARE, threads, progress)
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            part = slice(start, start + _ROWS_AT_ONCE)
            rows[part, :k], scores[part, :k] = best_first(rows[part], bounded(scores[part]), k)
        return rows[:, :k], scores[:, :k]

    def _ranked(self, weights: sparse.csr_array) -> RankedRows:
        return rank_rows(
            weights,
            self.measure,
            self.scales,
            groups=self.stem_ids,
            bonus=STEM_BONUS,
            apart=self.nested,
        )


def local_scales(matrix: WordMatrix, measure: str, threads: int, progress: Progress) -> Scores:
    """Each row's scale, from its similarity to the single words nearest to it."""
    rows = rank_rows(matrix.weights, measure, among=~matrix.is_term)
    crowding = search(rows, CROWD, threads, progress)[1].mean(axis=1)
    return scale_of(crowding, matrix.totals, matrix.is_term).astype(np.float32)


def best_first(candidates: Rows, scores: Scores, k: int) -> tuple[Rows, Scores]:
    """The k candidates with the highest scores in each row; the lower candidate wins a tie."""
    # The bits of floats that are not negative sort as the floats do.
    keys = (~scores.view(np.int32)).astype(np.int64) << 32 | candidates.astype(np.uint32)
    if k < keys.shape[1]:
        keys = np.partition(keys, k, axis=1)[:, :k]
    keys.sort(axis=1)
    return keys.astype(np.int32), (~(keys >> 32).astype(np.int32)).view(np.float32)
