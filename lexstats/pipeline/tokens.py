"""Streams a corpus's stored tokens as arrays, in batches of whole sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.store.scripts import script
from lexstats.store.session import Session


@dataclass(frozen=True)
class TokenBatch:
    """A run of tokens with consecutive ids: token i has the id first_token_id + i."""

    first_token_id: int
    type_ids: NDArray[np.int32]
    sentence_ids: NDArray[np.int64]
    document_ids: NDArray[np.int32]
    spaced: NDArray[np.bool_]
    # Only if asked for: head and dependent (indices in this batch), label, slot_before, slot_after.
    relations: pa.Table | None = None


def token_batches(
    session: Session, corpus_id: int, size: int, *, relations: bool = False
) -> Iterator[TokenBatch]:
    """Batches of at most `size` tokens, or of one sentence if that is longer."""
    documents = session.table(
        "SELECT document_id, first_token_id FROM lexstats_data.documents "
        "WHERE corpus_id = $corpus_id AND tokens > 0 ORDER BY first_token_id",
        corpus_id=corpus_id,
    )
    document_ids, document_starts = (column.to_numpy() for column in documents.columns)
    for start, stop in session.rows(script("extraction/corpus/token_runs"), corpus_id=corpus_id):
        while start < stop:
            type_ids, sentence_ids, spaced = _whole_sentences(session, start, stop, size)
            end = start + len(type_ids)
            first = np.searchsorted(document_starts, start, side="right") - 1
            last = np.searchsorted(document_starts, end)
            lengths = np.diff(np.maximum(document_starts[first:last], start), append=end)
            yield TokenBatch(
                start,
                type_ids,
                sentence_ids,
                np.repeat(document_ids[first:last], lengths),
                spaced,
                session.table(script("extraction/corpus/relations_between"), start=start, stop=end)
                if relations
                else None,
            )
            start = end


def _whole_sentences(session: Session, start: int, stop: int, size: int) -> list[np.ndarray]:
    """The columns of about `size` tokens from `start`, ending where a sentence does."""
    while True:
        end = min(start + size, stop)
        # Tokens are stored in the order of their ids, and DuckDB keeps that order in a scan.
        table = session.table(
            "SELECT type_id, sentence_id, spaced FROM lexstats_data.tokens "
            "WHERE token_id >= $start AND token_id < $stop",
            start=start,
            stop=end,
        )
        columns = [column.to_numpy() for column in table.columns]
        whole = end - start if end == stop else np.searchsorted(columns[1], columns[1][-1])
        if whole:
            return [column[:whole] for column in columns]
        size *= 2
