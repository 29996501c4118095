"""Finds the entries that are part of one another, such as quo and status quo.

They share their contexts because they share their very uses, so they are no neighbours.
"""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scipy import sparse

    from lexstats.pipeline.thesaurus.matrices import WordMatrix


def parts_of(key: str, is_term: bool) -> set[str]:
    """An entry's shorter runs of words; for a term that no space parts, those of its characters."""
    if is_term and " " not in key:
        return {key[i:j] for i, j in combinations(range(len(key) + 1), 2)} - {key}
    words = key.split()
    return {" ".join(words[i:j]) for i, j in combinations(range(len(words) + 1), 2)} - {key}


def nested_pairs(matrix: WordMatrix) -> sparse.csr_array:
    """True for each pair of rows, in both orders, of which one is part of the other."""
    import numpy as np
    from scipy import sparse

    rows = {key: row for row, key in enumerate(matrix.keys)}
    pairs = [
        (row, rows[part])
        for row, (key, is_term) in enumerate(zip(matrix.keys, matrix.is_term, strict=True))
        if is_term or " " in key
        for part in parts_of(key, is_term)
        if part in rows
    ]
    wholes, parts = np.array(pairs, np.int32).reshape(-1, 2).T
    shape = (len(matrix.keys),) * 2
    one_way = sparse.csr_array((np.ones(len(pairs), bool), (wholes, parts)), shape)
    return one_way + one_way.T
