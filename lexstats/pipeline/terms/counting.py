"""Counts the candidates among a share of the uses.

A candidate is a sequence of words, and one of its spellings is a sequence of types with the spaces
between them. All the uses of a candidate are in one share, so its counts are final.
"""

from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.model.compiling import compiled
from lexstats.pipeline.numbering import number_sequences
from lexstats.pipeline.terms.rules import Indices, Rules
from lexstats.pipeline.terms.uses import MARKS, ranges

Ids = NDArray[np.int32]
_TALLIED = ("document_id", "following", "names", "marks")
_COUNTS = ("freq", "documents", "most_following", "name_freq", *MARKS)
_MARKS, _INITIAL = len(MARKS), 1 << MARKS.index("initial_freq")


class Counts(NamedTuple):
    """Rows whose candidate_id and prefix_id count from 0 in each share."""

    candidates: pa.RecordBatch
    spellings: pa.RecordBatch
    uses: pa.RecordBatch


def count_uses(rules: Rules, surprisals: NDArray[np.float64], table: pa.Table) -> Counts:
    """`surprisals` has −ln P(w) for each word."""
    # Numba would compile again for an array that is read-only.
    uses = {name: np.require(table[name], requirements="W") for name in table.column_names}
    words, word_ids = uses["words"], rules.vocabulary.word_id[uses["type_id"]]
    ids, examples = number_sequences(words, word_ids)
    rows, bounds = _words_of(examples, words)
    counts = _tally(ids, len(examples), *(uses[name] for name in _TALLIED)).T.copy()
    candidates = {
        "candidate_id": np.arange(len(examples), dtype=np.int32),
        "prefix_id": pa.array(ids[examples - 1], mask=words[examples] == 1),
        "words": words[examples],
        "word_ids": pa.ListArray.from_arrays(bounds, word_ids[rows]),
        "surprisal": np.add.reduceat(surprisals[word_ids[rows]], bounds[:-1]),
        **dict(zip(_COUNTS, counts, strict=True)),
    }
    places = {"document_id": uses["document_id"], "token_id": uses["token_id"], "words": words}
    return Counts(
        pa.record_batch(candidates),
        _spellings(rules, uses, ids, examples),
        pa.record_batch({"candidate_id": ids} | places),
    )


def _spellings(
    rules: Rules, uses: dict[str, Any], candidate_ids: Ids, candidate_examples: Indices
) -> pa.RecordBatch:
    """A row for each spelling. One of each candidate's is its example.

    initial_freq is how often it opens a sentence. is_name and is_base tell whether its last word is
    a name, and whether it is uninflected.
    """
    vocabulary, type_ids, words = rules.vocabulary, uses["type_id"], uses["words"]
    ids, examples = number_sequences(words, 2 * type_ids + uses["spaced"])
    rows, bounds = _words_of(examples, words)
    spaces = pc.if_else(uses["spaced"][rows], " ", "")
    forms = pc.binary_join_element_wise(spaces, vocabulary.form.take(type_ids[rows]), "")
    keys = pa.ListArray.from_arrays(bounds, vocabulary.key.take(type_ids[rows]))
    is_inflected = vocabulary.is_inflected[type_ids[examples]]
    if rules.language.has_agreement:
        is_inflected = np.logical_or.reduceat(vocabulary.is_inflected[type_ids[rows]], bounds[:-1])
    return pa.record_batch(
        {
            "candidate_id": candidate_ids[examples],
            "words": words[examples],
            "form": pc.binary_join(pa.ListArray.from_arrays(bounds, forms), ""),
            "key": pc.binary_join(keys, rules.language.separator),
            "freq": np.bincount(ids),
            "initial_freq": np.bincount(ids[uses["marks"] & _INITIAL > 0], minlength=len(examples)),
            "is_name": vocabulary.is_name[type_ids[examples]],
            "is_base": ~is_inflected,
            "is_example": candidate_examples[candidate_ids[examples]] == examples,
        }
    )


@compiled
def _tally(ids: Ids, size: int, documents: Ids, following: Ids, names: Any, marks: Any) -> Ids:
    """A row of _COUNTS for each candidate. The uses of a document come together."""
    counts, last_document = np.zeros((size, 4 + _MARKS), np.int32), np.full(size, -1, np.int32)
    for use, candidate in enumerate(ids):
        counts[candidate, 0] += 1
        counts[candidate, 1] += last_document[candidate] != documents[use]
        last_document[candidate] = documents[use]
        counts[candidate, 2] = max(counts[candidate, 2], following[use])
        counts[candidate, 3] += names[use]
        for bit in range(_MARKS):
            counts[candidate, 4 + bit] += marks[use] >> bit & 1
    return counts


def _words_of(examples: Indices, words: NDArray[np.int8]) -> tuple[Indices, Ids]:
    """The rows that name the words of some uses, end to end, and the bounds of each use."""
    lengths = words[examples]
    return ranges(examples - lengths + 1, lengths), np.append(0, lengths).cumsum(dtype=np.int32)
