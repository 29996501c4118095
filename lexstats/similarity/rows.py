"""A matrix as the kernel reads it: float32 weights, and rows ranked from longest to shortest."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from lexstats.model.compiling import lean
from lexstats.model.errors import UsageError
from lexstats.model.measures import COSINE, MEASURES, size
from lexstats.similarity.checks import checked_matrix, checked_scale
from lexstats.similarity.lanes import LANES

# A long row is summed in runs of this many weights, or float32 would lose digits on the way.
RUN = 512
TINY = np.finfo(np.float32).tiny


class Rows(NamedTuple):
    """`columns` and `weights` lie as in the matrix. The arrays after them are indexed by rank."""

    measure: int
    column_count: int
    filled: int  # Rows from this rank on are empty.
    eligible: int  # Rows from this rank on are nobody's neighbours.
    bonus: np.float32
    columns: NDArray[np.uint32]
    weights: NDArray[np.float32]
    ids: NDArray[np.intp]  # the row's number in the matrix
    starts: NDArray[np.int64]
    stops: NDArray[np.int64]
    sizes: NDArray[np.float32]  # the sum of the weights; for cosine, 1 / norm
    scales: NDArray[np.float32]
    groups: NDArray[np.int32]
    # The ranks that a row is kept apart from: apart[apart_bounds[rank] : apart_bounds[rank + 1]].
    apart_bounds: NDArray[np.int64]
    apart: NDArray[np.int64]


def rank_rows(
    matrix: Any,
    measure: str,
    scale: ArrayLike | None = None,
    *,
    groups: NDArray[np.integer[Any]] | None = None,
    bonus: float = 1,
    apart: sparse.csr_array | None = None,
    among: NDArray[np.bool_] | None = None,
) -> Rows:
    """Check the arguments and prepare the rows.

    A pair scores similarity * scale[a] * scale[b], times `bonus` if both are in one of the
    `groups`; or 0 if the symmetric matrix `apart` has it. Neighbours are found `among` some rows.

    A pair costs as many steps as one of its rows is long. Ranking lets that be the shorter one.
    """
    if measure not in MEASURES:
        raise UsageError("kernel.no_measure", measure=measure, measures=[*MEASURES])
    csr = checked_matrix(matrix)
    count = csr.shape[0]
    scales = np.ones(count, np.float32) if scale is None else checked_scale(scale, count)
    bounds = csr.indptr.astype(np.int64)
    lengths = np.diff(bounds)
    weights, sizes = _weights_and_sizes(csr.data, bounds, measure == "cosine")
    is_eligible = (lengths > 0) & (True if among is None else among)
    # Equal rows get adjacent ranks, so any other row meets both the same way and they tie exactly.
    ids = np.lexsort((sizes, -lengths, ~is_eligible))
    apart = sparse.csr_array((count, count)) if apart is None else apart[ids][:, ids]
    column_count, columns = _columns(csr)
    return Rows(
        MEASURES.index(measure),
        column_count,
        filled=int(np.count_nonzero(lengths)),
        eligible=int(np.count_nonzero(is_eligible)),
        bonus=np.float32(bonus),
        columns=columns,
        weights=weights,
        ids=ids,
        starts=bounds[ids],
        stops=bounds[ids + 1],
        sizes=_padded(sizes[ids]),
        scales=_padded(scales[ids]),
        groups=_padded((ids if groups is None else groups[ids]).astype(np.int32)),
        apart_bounds=apart.indptr.astype(np.int64),
        apart=apart.indices.astype(np.int64),
    )


def _padded(values: NDArray[Any]) -> NDArray[Any]:
    """The last vector of values may reach past the last row."""
    return np.append(values, np.ones(LANES, values.dtype))


def _columns(csr: Any) -> tuple[int, NDArray[np.uint32]]:
    """The number of columns and each weight's column, without the gaps of a very wide matrix."""
    if csr.shape[1] <= csr.nnz:
        return csr.shape[1], np.require(csr.indices, np.int32, ["C", "W"]).view(np.uint32)
    used, columns = np.unique(csr.indices, return_inverse=True)
    return len(used), columns.astype(np.uint32)


def _weights_and_sizes(
    data: NDArray[Any], bounds: NDArray[np.int64], is_cosine: bool
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Bring the weights into float32's range by powers of two, which change no digit.

    Cosine allows a factor for each row. The other measures allow one for the whole matrix.
    """
    filled = np.flatnonzero(np.diff(bounds))
    peaks = np.zeros(len(bounds) - 1)
    if is_cosine:
        peaks[filled] = np.maximum.reduceat(data, bounds[filled])
    else:
        peaks[:] = math.ldexp(data.max(initial=0), -64)
    factors = np.ldexp(1.0, np.minimum(-np.frexp(peaks)[1], np.finfo(float).maxexp - 1))
    weights, sums = np.empty(len(data), np.float32), np.ones(len(peaks), np.float32)
    _rescale(np.ascontiguousarray(data), bounds, factors, is_cosine, weights, sums)
    return weights, size(COSINE, sums.astype(float)).astype(np.float32) if is_cosine else sums


@lean
def _rescale(
    data: NDArray[Any],
    bounds: NDArray[np.int64],
    factors: NDArray[np.float64],
    squared: bool,
    weights: NDArray[np.float32],
    sums: NDArray[np.float32],
) -> None:
    """Fill `weights`, and `sums` in the kernel's order of adding, so that equal rows score 1."""
    for row in range(len(sums)):
        total = np.float32(0)
        for start in range(bounds[row], bounds[row + 1], RUN):
            run = np.float32(0)
            for at in range(start, min(start + RUN, bounds[row + 1])):
                weight = weights[at] = max(np.float32(data[at] * factors[row]), TINY)
                run += weight * weight if squared else weight
            sums[row] = total = total + run
