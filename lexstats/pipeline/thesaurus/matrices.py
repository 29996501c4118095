"""Loads the word-context matrix of a word class."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from lexstats.store.session import Session


@dataclass(frozen=True)
class WordMatrix:
    """Rows and columns are in text order. `weights` and `counts` hold the same cells."""

    word_ids: NDArray[np.int32]
    keys: list[str]  # lower-cased lemmas
    words: list[str]  # as they are shown
    is_term: NDArray[np.bool_]
    freqs: NDArray[np.int64]
    context_ids: NDArray[np.int32]
    weights: sparse.csr_array  # cells of weight 0 are explicit zeros
    counts: sparse.csr_array


def load_matrix(
    session: Session, corpus_id: int, word_class: str = "noun", *, selected: bool = True
) -> WordMatrix:
    """The cells that selection kept, or else all. Every row and column is there either way."""
    scope = {"corpus_id": corpus_id, "word_class": word_class}
    where = "WHERE corpus_id = $corpus_id AND word_class = $word_class ORDER BY 1"
    words = session.table(
        f"SELECT word_id, word_key, word, is_term, freq FROM lexstats_built.words {where}", **scope
    )
    contexts = session.table(f"SELECT context_id FROM lexstats_built.contexts {where}", **scope)
    cells = session.table("extraction/thesaurus/class_cells", selected=selected, **scope)
    word_ids, context_ids = words["word_id"].to_numpy(), contexts["context_id"].to_numpy()
    rows = np.searchsorted(word_ids, cells["word_id"].to_numpy())
    columns = np.searchsorted(context_ids, cells["context_id"].to_numpy())
    shape = (len(word_ids), len(context_ids))
    weights, counts = (
        sparse.csr_array((cells[name].to_numpy(), (rows, columns)), shape)
        for name in ("weight", "freq")
    )
    return WordMatrix(
        word_ids,
        words["word_key"].to_pylist(),
        words["word"].to_pylist(),
        words["is_term"].to_numpy(),
        words["freq"].to_numpy(),
        context_ids,
        weights,
        counts,
    )
