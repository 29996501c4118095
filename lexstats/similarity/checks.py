"""Checks on the arguments. None of them changes what the caller passed."""

from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from lexstats.model.errors import UsageError

REAL_KINDS = "biuf"
# The product of two scales has to fit a float32.
MIN_SCALE, MAX_SCALE = 1e-18, 1e18


def checked_matrix(matrix: Any) -> Any:
    """The matrix as CSR with sorted, distinct columns and positive float weights."""
    csr = _as_csr(matrix)
    if not csr.nnz:
        return csr
    lowest, highest = csr.data.min(), csr.data.max()
    if lowest < 0 or not np.isfinite(highest):
        at = np.flatnonzero((csr.data < 0) | ~np.isfinite(csr.data))[0]
        row = np.searchsorted(csr.indptr, at, side="right") - 1
        raise UsageError("kernel.bad_weight", weight=csr.data[at], row=row, column=csr.indices[at])
    if lowest == 0 or not csr.has_canonical_format:
        csr = csr.copy()
        csr.sum_duplicates()
        csr.eliminate_zeros()
    return csr


def _as_csr(matrix: Any) -> Any:
    """A new CSR object, which shares the caller's arrays where their types allow."""
    try:
        matrix = matrix if sparse.issparse(matrix) else np.asarray(matrix)
        if matrix.ndim != 2 or matrix.dtype.kind not in REAL_KINDS:
            raise ValueError(f"it is {matrix.ndim}-dimensional and holds {matrix.dtype}")
        dtype = np.float32 if matrix.dtype == np.float32 else np.float64
        csr = sparse.csr_array(matrix, dtype=dtype)
        # The compiled code trusts every index.
        csr.check_format(full_check=True)
    except ValueError as error:
        raise UsageError("kernel.bad_matrix", cause=str(error)) from error
    return csr


def checked_count(name: str, value: Any) -> int:
    """The value as an int of at least 1."""
    if not isinstance(value, Integral) or int(value) < 1:
        raise UsageError("kernel.bad_count", name=name, value=value)
    return int(value)


def checked_scale(scale: ArrayLike, count: int) -> NDArray[np.float32]:
    """One positive factor for each of `count` rows."""
    factors = np.asarray(scale)
    if (
        factors.shape != (count,)
        or factors.dtype.kind not in REAL_KINDS
        or not np.all((factors >= np.float64(MIN_SCALE)) & (factors <= np.float64(MAX_SCALE)))
    ):
        raise UsageError("kernel.bad_scale", rows=count, least=MIN_SCALE, most=MAX_SCALE)
    return factors.astype(np.float32)


def checked_row_numbers(rows: ArrayLike, count: int) -> NDArray[np.intp]:
    """A list of rows of a matrix that has `count`."""
    numbers = np.asarray(rows)
    if numbers.ndim != 1 or (
        numbers.size
        and (numbers.dtype.kind not in "iu" or numbers.min() < 0 or numbers.max() >= count)
    ):
        raise UsageError("kernel.bad_rows", rows=count)
    return numbers.astype(np.intp)
