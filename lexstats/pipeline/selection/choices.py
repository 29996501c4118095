"""The ways to select contexts, and the cells of the matrix that each keeps."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import floor

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from lexstats.model.messages import Message
from lexstats.model.requests.evaluation import USUAL_SHARE
from lexstats.model.settings import Settings
from lexstats.pipeline.selection.context_scores import Ranking
from lexstats.pipeline.thesaurus.matrices import WordMatrix

# Has an entry for each cell of the matrix, in the order of its `data`.
Cells = NDArray[np.bool_]
NEEDS_PAIRS = ("ts", "mi", "ig", "chi2", "elite", "auto")
USUAL_SHARE_OF_CELLS = 0.5


@dataclass(frozen=True)
class Choice:
    """A value of --select, or `random`, and the share to keep."""

    method: str
    share: float = 1.0
    seed: int = 0  # for `random`

    @property
    def described(self) -> Message:
        if self.method in ("none", "elite", "auto"):
            return Message("selection.selecting", method=self.method)
        return Message("selection.keeping", method=self.method, percent=100 * self.share)


EVERYTHING = Choice("none")


def choice_of(settings: Settings) -> Choice:
    """What the settings of a build ask for."""
    if settings.select is None or settings.select == "none":
        return EVERYTHING
    usual = USUAL_SHARE_OF_CELLS if settings.select == "cells" else USUAL_SHARE
    return Choice(settings.select, settings.keep or usual)


class Selector:
    """Cuts one matrix in many ways."""

    def __init__(self, matrix: WordMatrix) -> None:
        self._weights, self._counts = matrix.weights, matrix.counts

    def cells(self, choice: Choice, ranking: Ranking) -> Cells:
        match choice.method:
            case "none":
                return np.ones(self._weights.nnz, bool)
            case "elite":
                return self.of_contexts(ranking.is_elite)
            case "cells":
                return self._strongest(choice.share)
            case "random":
                order = np.random.RandomState(choice.seed).permutation(self._weights.shape[1])
                return self.of_best(order + 1, choice.share)
        return self.of_best(ranking.ranks[choice.method], choice.share)

    def of_best(self, ranks: NDArray[np.integer], share: float) -> Cells:
        """The cells of the best contexts: the share of them rounded down, but at least one."""
        return self.of_contexts(ranks <= max(1, floor(round(share * len(ranks), 6))))

    def of_contexts(self, is_kept: NDArray[np.bool_]) -> Cells:
        return is_kept[self._weights.indices]

    def contexts_with(self, cells: Cells) -> int:
        """How many contexts have one of the cells."""
        is_used = np.zeros(self._weights.shape[1], bool)
        is_used[self._weights.indices[cells]] = True
        return int(is_used.sum())

    def weights(self, cells: Cells) -> sparse.csr_array:
        """The matrix with only these cells, whose weights stay as they were."""
        full, kept = self._weights, np.flatnonzero(cells)
        starts = np.searchsorted(kept, full.indptr).astype(full.indptr.dtype)
        return sparse.csr_array((full.data[kept], full.indices[kept], starts), full.shape)

    def _strongest(self, share: float) -> Cells:
        """Each word keeps the same number of cells, or all it has: the most that fit the share."""
        kept_by_limit = np.cumsum(np.bincount(self._places))
        limit = int(np.count_nonzero(kept_by_limit <= share * len(self._places)))
        return self._places < max(1, limit)

    @cached_property
    def _places(self) -> NDArray[np.int32]:
        """Each cell's place, from 0, among its word's cells by weight·ln(1 + N(w,c))."""
        strength = self._weights.data * np.log1p(self._counts.data)
        places = np.empty(len(strength), np.int32)
        for start, end in pairwise(self._weights.indptr):
            places[start + np.argsort(-strength[start:end], kind="stable")] = np.arange(end - start)
        return places
