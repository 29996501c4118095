"""Time nearest_neighbours beside similaripy's cosine and python-graphblas's Jaccard.

    python -m benchmarks.kernel [MATRIX.npz] [--threads 2] [--runs 3] [--peers similaripy]

Without a matrix (as saved by scipy.sparse.save_npz), it makes one: --shape ROWS COLUMNS WEIGHTS.
"""

import argparse
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse

from lexstats.similarity import nearest_neighbours

K = 50
# The scores that the GraphBLAS peer holds at once.
BLOCK_CELLS = 2**24


def zipf_matrix(
    rows: int = 12_000, columns: int = 40_000, weights: int = 5_000_000, seed: int = 0
) -> sparse.csr_array:
    """A matrix with this many weights, in which a column's popularity falls as 1 / rank.

    A row's length falls as 1 / sqrt(rank), as words' distinct contexts do under Zipf's law.
    """
    if weights > rows * columns // 4:
        raise ValueError("At most a quarter of the cells can have a weight.")
    random = np.random.default_rng(seed)
    row_ids, column_ids = (random.permutation(n).astype(np.int32) for n in (rows, columns))
    held = sparse.csr_array((rows, columns), dtype=bool)
    while missing := weights - held.nnz:
        row_ranks = (rows * random.random(missing) ** 2).astype(np.int32)
        column_ranks = ((columns + 1) ** random.random(missing)).astype(np.int32) - 1
        cells = row_ids[row_ranks], column_ids[column_ranks]
        held += sparse.csr_array((np.ones(missing, bool), cells), shape=held.shape)
    data = random.gamma(2, size=weights).astype(np.float32)
    return sparse.csr_array((data, held.indices, held.indptr), shape=held.shape)


def similaripy_cosine(matrix: Any, k: int, threads: int) -> Any:
    """The top k by cosine, as a sparse matrix. One more is asked for, since a row finds itself."""
    import similaripy

    return similaripy.cosine(matrix, k=k + 1, num_threads=threads, verbose=False)


def graphblas_jaccard(matrix: Any, k: int, threads: int) -> tuple[np.ndarray, np.ndarray]:
    """The top k by weighted Jaccard, from the plus_min product of row blocks."""
    import graphblas

    graphblas.ss.config["nthreads"] = threads
    count = matrix.shape[0]
    whole = graphblas.io.from_scipy_sparse(matrix)
    transposed = whole.T.new()
    totals = np.asarray(matrix.sum(axis=1)).ravel().clip(min=np.finfo(np.float32).tiny)
    indices, scores = np.empty((count, k), np.int32), np.empty((count, k), np.float32)
    step = max(1, BLOCK_CELLS // count)
    for first in range(0, count, step):
        block = slice(first, min(first + step, count))
        product = whole[block, :].new().mxm(transposed, graphblas.semiring.plus_min).new()
        overlap = product.to_dense(fill_value=0)
        jaccard = overlap / (totals[block, None] + totals - overlap)
        np.fill_diagonal(jaccard[:, block], 0)
        top = np.argpartition(jaccard, -k)[:, -k:]
        order = np.argsort(-np.take_along_axis(jaccard, top, axis=1))
        indices[block] = np.take_along_axis(top, order, axis=1)
        scores[block] = np.take_along_axis(jaccard, indices[block], axis=1)
    return indices, scores


def one_thread(matrix: Any, k: int, threads: int) -> Any:
    """The kernel itself, whatever `threads` is."""
    return nearest_neighbours(matrix, k, "jaccard", threads=1)


# Each peer, with the measure that it computes.
PEERS = {
    "similaripy": (similaripy_cosine, "cosine"),
    "graphblas": (graphblas_jaccard, "jaccard"),
    "one-thread": (one_thread, "jaccard"),
}


def compare(
    matrix: Any, peers: Iterable[str] = PEERS, threads: int = 2, runs: int = 3, k: int = K
) -> list[dict[str, Any]]:
    """One row a peer, with the median seconds of runs that alternate with the kernel's."""
    matrix = sparse.csr_array(matrix, dtype=np.float32)
    results = []
    for name in peers:
        peer, measure = PEERS[name]
        sides = [partial(nearest_neighbours, measure=measure), peer]
        for side in sides:  # Importing and compiling are not timed.
            side(matrix[: 4 * k], k, threads=threads)
        timings = [
            [_seconds(partial(side, matrix, k, threads=threads)) for side in sides]
            for _ in range(runs)
        ]
        (wall, cpu), (peer_wall, peer_cpu) = np.median(timings, axis=0).tolist()
        results.append(
            {
                "peer": name,
                "measure": measure,
                "threads": threads,
                "seconds": wall,
                "peer_seconds": peer_wall,
                "ratio": peer_wall / wall,
                "cpu_seconds": cpu,
                "peer_cpu_seconds": peer_cpu,
            }
        )
    return results


def _seconds(work: Callable[[], object]) -> tuple[float, float]:
    """Wall and CPU seconds."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def main() -> None:
    """Print the comparison."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("matrix", nargs="?", help="a file from scipy.sparse.save_npz")
    parser.add_argument("--peers", nargs="+", choices=PEERS, default=list(PEERS))
    parser.add_argument("--shape", type=int, nargs=3, default=[])
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    matrix = sparse.load_npz(options.matrix) if options.matrix else zipf_matrix(*options.shape)
    print(f"{matrix.shape[0]:,} × {matrix.shape[1]:,}, {matrix.nnz:,} weights, k = {K}")
    for row in compare(matrix, options.peers, options.threads, options.runs):
        print(
            "{measure:8} {seconds:6.2f} s ({cpu_seconds:.2f} CPU)   {peer:11}{peer_seconds:7.2f} s "
            "({peer_cpu_seconds:.2f} CPU)   {ratio:.1f}×".format(**row)
        )


if __name__ == "__main__":
    main()
