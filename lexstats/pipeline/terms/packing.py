"""Packs sequences of ids into blobs, which DuckDB groups and joins far faster than lists.

An id is four bytes, the highest first, so that blobs sort as the sequences do.
"""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Ids = NDArray[np.int32]
_PACKED = np.dtype(">i4")


def pack(ids: Ids, bounds: Ids) -> pa.Array:
    """A blob for each sequence ids[bounds[i]:bounds[i + 1]]."""
    offsets = bounds.astype(np.int64) * _PACKED.itemsize
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(ids.astype(_PACKED))]
    return pa.Array.from_buffers(pa.large_binary(), len(bounds) - 1, buffers)


def pack_rows(ids: Ids) -> pa.Array:
    """A blob for each row of a matrix."""
    return pack(ids.ravel(), np.arange(0, ids.size + 1, ids.shape[1], dtype=np.int32))
