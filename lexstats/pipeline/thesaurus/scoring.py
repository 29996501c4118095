"""Turns weights into the similarities that a recipe reports."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from lexstats.pipeline.recipes import Settings
from lexstats.pipeline.thesaurus.matrices import WordMatrix
from lexstats.similarity import similarities


@dataclass(frozen=True)
class Scorer:
    measure: str

    @classmethod
    def of(cls, settings: Settings, matrix: WordMatrix) -> Self:
        return cls(settings.measure or "cosine")

    def scores(self, weights: sparse.csr_array, rows: NDArray[np.integer]) -> NDArray[np.float32]:
        """The similarity of each of `rows` to every row; 0 to itself."""
        scores = similarities(weights, rows, self.measure)
        scores[np.arange(len(rows)), rows] = 0
        return scores
