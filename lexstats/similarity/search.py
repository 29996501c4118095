"""The nearest neighbours of every row, and the similarities of chosen rows."""

import numba
import numpy as np
from scipy import sparse


@numba.njit(cache=True, nogil=True)
def _score_row(a, rows, columns, totals, measure, out):
    out[:] = 0
    for p in range(rows[0][a], rows[0][a + 1]):
        c, w = rows[1][p], rows[2][p]
        for q in range(columns[0][c], columns[0][c + 1]):
            v = columns[2][q]
            out[columns[1][q]] += min(w, v) if measure == 0 else w * v if measure == 1 else w + v
    for b in range(len(out)):
        if out[b] > 0:
            both = totals[a] + totals[b]
            whole = both - out[b] if measure == 0 else 1.0 if measure == 1 else both
            out[b] = min(1.0, out[b] / whole)


def _scorer(matrix, measure):
    code = ["jaccard", "cosine", "lin"].index(measure)
    rows = sparse.csr_array(matrix, dtype=np.float64, copy=True)
    rows.sum_duplicates()
    rows.eliminate_zeros()
    if measure == "cosine":
        rows.data /= np.repeat(np.sqrt(rows.power(2).sum(axis=1)), np.diff(rows.indptr))
    parts = [(m.indptr, m.indices, m.data) for m in (rows, rows.tocsc())]
    totals, out = rows.sum(axis=1), np.empty(rows.shape[0])

    def score(row):
        _score_row(row, *parts, totals, code, out)
        return out.astype(np.float32)

    return score


def nearest_neighbours(matrix, k=50, measure="jaccard", threads=None, *, scale=None, progress=None):
    """Return the indices and scores of each row's k most similar rows, best first."""
    n, score = matrix.shape[0], _scorer(matrix, measure)
    indices, scores = np.full((n, k), -1, np.int32), np.zeros((n, k), np.float32)
    for row in range(n):
        found = score(row) if scale is None else score(row) * (scale * scale[row])
        found[row] = 0
        floor = np.partition(found, -min(k, n))[-min(k, n)]
        best = np.flatnonzero((found >= floor) & (found > 0))
        best = best[np.argsort(-found[best], kind="stable")[:k]]
        indices[row, : len(best)], scores[row, : len(best)] = best, found[best]
    if progress:
        progress(n, n)
    return indices, scores


def similarities(matrix, rows, measure="jaccard"):
    """Return the similarity of each of the given rows to every row."""
    score = _scorer(matrix, measure)
    return np.array([score(row) for row in rows], np.float32).reshape(-1, matrix.shape[0])
