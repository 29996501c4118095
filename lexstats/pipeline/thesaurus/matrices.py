"""Loads the word-context matrix of a word class."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy import sparse

from lexstats.model.limits import Limits
from lexstats.store.scripts import script
from lexstats.store.session import Session

# Rows are loaded in runs, each of which needs up to this much memory for each of its counts.
# Each run reads all contexts again, so a build, which knows its size, makes only a few.
_BYTES_A_COUNT, _USUAL_COUNTS = 150, 4_000_000
# A cell has a column, a weight and a count, and a second copy of some while it is being moved.
BYTES_A_CELL = 20
_UNCHOSEN = Limits()
_CONTEXTS = (
    "FROM lexstats_built.contexts "
    "WHERE corpus_id = $corpus_id AND word_class = $word_class ORDER BY context_id"
)


@dataclass(frozen=True)
class WordMatrix:
    """Rows and columns are in text order. `weights` and `counts` hold the same cells."""

    word_ids: NDArray[np.int32]
    keys: list[str]  # lower-cased lemmas under the recipe paper
    stems: list[str]
    words: list[str]  # as they are shown
    is_term: NDArray[np.bool_]
    freqs: NDArray[np.int64]
    totals: NDArray[np.int64]  # N(w,·)
    context_ids: NDArray[np.int32]
    weights: sparse.csr_array  # cells of weight 0 are explicit zeros, if they were loaded
    counts: sparse.csr_array
    scales: NDArray[np.float32] | None = None  # if the recipe rescales similarities


def load_matrix(
    session: Session,
    corpus_id: int,
    word_class: str = "noun",
    *,
    selected: bool = True,
    zeros: bool = True,
    limits: Limits = _UNCHOSEN,
) -> WordMatrix:
    """The cells that selection kept, or else all. Every row and column is there either way.

    Similarity needs no cells of weight 0, which in a large corpus are many.
    """
    scope = {"corpus_id": corpus_id, "word_class": word_class}
    words = session.table(script("extraction/thesaurus/class_words"), **scope)
    word_ids = words["word_id"].to_numpy()
    context_ids = session.table(f"SELECT context_id {_CONTEXTS}", **scope)[0].to_numpy()
    counts = min(max(_USUAL_COUNTS, limits.tokens), limits.working_bytes() // _BYTES_A_COUNT)
    run_numbers = np.cumsum(words["total"].to_numpy()) // counts
    runs = np.split(word_ids, np.flatnonzero(np.diff(run_numbers)) + 1)
    blocks = []
    for run in runs:
        blocks.append(_rows(session, run, context_ids, zeros, selected=selected, **scope))
        limits.require(BYTES_A_CELL * sum(rows.nnz for rows, _ in blocks))
    weights = sparse.vstack([block[0] for block in blocks], format="csr")
    freqs = np.concatenate([block[1] for block in blocks])
    return WordMatrix(
        word_ids,
        words["word_key"].to_pylist(),
        words["stem"].to_pylist(),
        words["word"].to_pylist(),
        words["is_term"].to_numpy(),
        words["freq"].to_numpy(),
        words["total"].to_numpy(),
        context_ids,
        weights,
        sparse.csr_array((freqs, weights.indices, weights.indptr), weights.shape),
        None if words["scale"].null_count else words["scale"].to_numpy(),
    )


def context_texts(session: Session, corpus_id: int, word_class: str) -> list[str]:
    """The labels of a matrix's columns."""
    table = session.table(f"SELECT context {_CONTEXTS}", corpus_id=corpus_id, word_class=word_class)
    return table[0].to_pylist()


def _rows(
    session: Session,
    word_ids: NDArray[np.int32],
    context_ids: NDArray[np.int32],
    zeros: bool,
    **scope: Any,
) -> tuple[sparse.csr_array, NDArray[np.int32]]:
    """The weights of a run of words, and the count of each of its cells."""
    if len(word_ids) == 0:
        return sparse.csr_array(np.zeros((0, 0), np.float32)), np.zeros(0, np.int32)
    first, last = int(word_ids[0]), int(word_ids[-1])
    cells = session.table(
        script("extraction/thesaurus/class_cells"), first=first, last=last, **scope
    )
    if not zeros:  # As a condition of the query, this would have each weight worked out twice.
        cells = cells.filter(pc.greater(cells["weight"], 0))
    cell_words, cell_contexts, freqs, weights = (column.to_numpy() for column in cells.columns)
    # The cells come in no order. SciPy sorts their numbers, which then fetch their values.
    numbers = np.arange(len(freqs), dtype=np.int32)
    places = (_places(word_ids).take(cell_words), _places(context_ids).take(cell_contexts))
    rows = sparse.csr_array((numbers, places), (len(word_ids), len(context_ids)))
    freqs, rows.data = freqs.take(rows.data), weights.take(rows.data)
    return rows, freqs


def _places(ids: NDArray[np.int32]) -> NDArray[np.int32]:
    """For each of some ascending ids, its place among them."""
    places = np.zeros(ids[-1] + 1, np.int32)
    places[ids] = np.arange(len(ids))
    return places
