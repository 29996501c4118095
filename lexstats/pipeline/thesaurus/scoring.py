"""Turns weights into the similarities that a recipe reports."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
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
from lexstats.pipeline.workers import Workers
from lexstats.similarity import nearest_neighbours, similarities

Rows = NDArray[np.integer[Any]]
Scores = NDArray[np.float32]
Progress = Callable[[int, int], None]
# A scale that ranks a row below all others.
_LAST = np.float32(2**-30)
_CELLS_AT_ONCE = 100_000
_SPARE, _ROWS_AT_ONCE = 6, 500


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
        scores = similarities(weights, rows, self.measure)
        scores[np.arange(len(rows)), rows] = 0
        return scores

    def neighbours(
        self, weights: sparse.csr_array, k: int, threads: int, progress: Progress
    ) -> tuple[Rows, Scores]:
        """The k best rows for every row, and their similarities, padded with 0."""
        return nearest_neighbours(weights, k, self.measure, threads, progress=progress)


@dataclass(frozen=True)
class RescaledScorer(Scorer):
    """The measure, with local scaling and the bonus for a shared stem. Nested pairs get 0."""

    scales: Scores
    stem_ids: Rows
    nested: sparse.csr_array

    def scores(self, weights: sparse.csr_array, rows: Rows) -> Scores:
        scores = super().scores(weights, rows)
        for row, line in zip(rows, scores, strict=True):  # One line stays in the cache.
            line *= self.scales[row] * self.scales
            line[np.flatnonzero(self.stem_ids == self.stem_ids[row])] *= STEM_BONUS
            line[:] = bounded(line)
        scores[self.nested[rows].nonzero()] = 0
        return scores

    def neighbours(
        self, weights: sparse.csr_array, k: int, threads: int, progress: Progress
    ) -> tuple[Rows, Scores]:
        """The search finds a few more, and a row that loses more than those is scored in full."""
        if not weights.nnz:
            return super().neighbours(weights, k, threads, progress)
        rows, scores = self._candidates(weights, k + _SPARE, threads, progress)
        owners = np.arange(len(rows)).repeat(rows.shape[1])
        is_nested = self.nested[owners, rows.ravel()].reshape(rows.shape) & (scores > 0)
        rows, scores = best_first(rows, bounded(np.where(is_nested, 0, scores)), k)
        short = np.flatnonzero(is_nested.sum(axis=1) > _SPARE)
        for start in range(0, len(short), _ROWS_AT_ONCE):
            part = short[start : start + _ROWS_AT_ONCE]
            found, values = best_first(np.arange(len(rows)), self.scores(weights, part), k)
            rows[part, : found.shape[1]], scores[part, : found.shape[1]] = found, values
        return rows, scores

    def _candidates(
        self, weights: sparse.csr_array, k: int, threads: int, progress: Progress
    ) -> tuple[Rows, Scores]:
        """Each of the best is among the k best without the bonus, or the k best of its stem."""
        rows, scores = nearest_neighbours(
            weights, k, self.measure, threads, scale=self.scales, progress=progress
        )
        scores[self.stem_ids[rows] == self.stem_ids[:, None]] = 0
        kin, kin_scores = np.zeros_like(rows), np.zeros_like(scores)
        search = partial(self._nearest_of_stem, weights, k)
        for members, found, values in Workers(threads).map_arrays(search, self._families(weights)):
            kin[members], kin_scores[members] = found, values * STEM_BONUS
        return best_first(np.hstack([rows, kin]), np.hstack([scores, kin_scores]), k)

    def _families(self, weights: sparse.csr_array) -> list[Rows]:
        """The rows that share their stem with another, in batches that split no stem."""
        members = np.flatnonzero(np.bincount(self.stem_ids)[self.stem_ids] > 1)
        stems = self.stem_ids[members]
        cells = np.bincount(stems, np.diff(weights.indptr)[members])
        batches = (np.cumsum(cells) // _CELLS_AT_ONCE)[stems]
        return [members[batches == batch] for batch in np.unique(batches)]

    def _nearest_of_stem(
        self, weights: sparse.csr_array, k: int, members: Rows
    ) -> tuple[Rows, Rows, Scores]:
        """Once each stem has columns of its own, only rows of one stem are similar at all."""
        part = weights[members]
        offsets = self.stem_ids[members].astype(np.int64) * weights.shape[1]
        columns = np.repeat(offsets, np.diff(part.indptr)) + part.indices
        shape = (len(members), weights.shape[0] * weights.shape[1])
        apart = sparse.csr_array((part.data, columns, part.indptr), shape)
        found, scores = nearest_neighbours(apart, k, self.measure, 1, scale=self.scales[members])
        return members, members[found], scores


def local_scales(matrix: WordMatrix, measure: str, threads: int, progress: Progress) -> Scores:
    """Each row's scale, from its similarity to the single words nearest to it."""
    terms_last = np.where(matrix.is_term, _LAST, 1)
    _, scores = nearest_neighbours(
        matrix.weights, CROWD, measure, threads, scale=terms_last, progress=progress
    )
    crowding = scores.mean(axis=1) / terms_last
    return scale_of(crowding, matrix.totals, matrix.is_term).astype(np.float32)


def best_first(candidates: Rows, scores: Scores, k: int) -> tuple[Rows, Scores]:
    """The k candidates with the highest scores in each row; the lower candidate wins a tie."""
    # The bits of floats that are not negative sort as the floats do.
    keys = (~scores.view(np.int32)).astype(np.int64) << 32 | candidates.astype(np.uint32)
    if k < keys.shape[1]:
        keys = np.partition(keys, k, axis=1)[:, :k]
    keys.sort(axis=1)
    return keys.astype(np.int32), (~(keys >> 32).astype(np.int32)).view(np.float32)
