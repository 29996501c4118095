"""Counts the candidates among a share of the uses.

A candidate is a sequence of words, and one of its spellings is a sequence of types with the spaces
between them. All the uses of a candidate are in one share, so its counts are final.
"""

from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.pipeline.terms.rules import Indices, Rules
from lexstats.pipeline.terms.uses import ranges

Ids = NDArray[np.int32]


class Counts(NamedTuple):
    """Rows whose candidate_id and prefix_id count from 0 in each share."""

    candidates: pa.RecordBatch
    spellings: pa.RecordBatch
    uses: pa.RecordBatch


def count_uses(rules: Rules, surprisals: NDArray[np.float64], table: pa.Table) -> Counts:
    """`surprisals` has −ln P(w) for each word."""
    uses = {name: table[name].to_numpy() for name in table.column_names}
    words, word_ids = uses["words"], rules.vocabulary.word_id[uses["type_id"]]
    ids, examples = _number_sequences(words, word_ids)
    rows, bounds = _words_of(examples, words)
    most_following = np.zeros(len(examples), np.int32)
    np.maximum.at(most_following, ids, uses["following"])
    candidates = {
        "candidate_id": np.arange(len(examples), dtype=np.int32),
        "prefix_id": pa.array(ids[examples - 1], mask=words[examples] == 1),
        "words": words[examples],
        "word_ids": pa.ListArray.from_arrays(bounds, word_ids[rows]),
        "surprisal": np.add.reduceat(surprisals[word_ids[rows]], bounds[:-1]),
        "most_following": most_following,
        "freq": _count(ids),
        "documents": _count(ids[_number(ids, uses["document_id"])[1]]),
        **{name: _count(ids, values) for name, values in uses.items() if name.endswith("_freq")},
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
    """Rows of the temporary table `spellings`."""
    vocabulary, type_ids, words = rules.vocabulary, uses["type_id"], uses["words"]
    ids, examples = _number_sequences(words, type_ids, uses["spaced"])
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
            "freq": _count(ids),
            "initial_freq": _count(ids, uses["initial_freq"]),
            "is_name": vocabulary.is_name[type_ids[examples]],
            "is_base": ~is_inflected,
            "is_example": candidate_examples[candidate_ids[examples]] == examples,
        }
    )


def _number_sequences(words: NDArray[np.int8], *last_word: NDArray[Any]) -> tuple[Ids, Indices]:
    """Number the uses, the shortest first: each is told by the one before it and its last word."""
    ids, examples, count = np.zeros(len(words), np.int32), [], 0
    for length in range(1, words.max(initial=1) + 1):
        rows = np.flatnonzero(words == length)
        prefix = [ids[rows - 1]] if length > 1 else []
        numbers, found = _number(*prefix, *(column[rows] for column in last_word))
        ids[rows], count = count + numbers, count + len(found)
        examples.append(rows[found])
    return ids, np.concatenate(examples)


def _number(*columns: NDArray[Any]) -> tuple[Ids, Indices]:
    """A number for each row, the same for equal rows; and the last row that has each number."""
    sizes = [int(column.max(initial=0)) + 1 for column in columns]
    numbered = pc.dictionary_encode(np.ravel_multi_index(columns, sizes))
    numbers, examples = numbered.indices.to_numpy(), np.empty(len(numbered.dictionary), np.int64)
    examples[numbers] = np.arange(len(numbers))
    return numbers, examples


def _words_of(examples: Indices, words: NDArray[np.int8]) -> tuple[Indices, Ids]:
    """The rows that name the words of some uses, end to end, and the bounds of each use."""
    lengths = words[examples]
    return ranges(examples - lengths + 1, lengths), np.append(0, lengths).cumsum(dtype=np.int32)


def _count(ids: Ids, weights: NDArray[Any] | None = None) -> Ids:
    return np.bincount(ids, weights).astype(np.int32)
