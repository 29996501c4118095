"""Finds which candidates are parts of which. This needs a few numbers of all candidates at once."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.pipeline.terms.counting import Ids
from lexstats.pipeline.terms.rules import Indices

BYTES_A_CANDIDATE = 50
_PARTS_AT_ONCE = 500_000


def nest(candidates: Iterable[pa.Table], size: int, max_words: int) -> dict[str, NDArray[Any]]:
    """By candidate_id: its suffix_id (−1 for one word), and the containers that C-value needs."""
    prefixes, last_words, freqs = np.zeros((3, size), np.int32)
    lengths = np.zeros(size, np.int8)
    for rows in candidates:
        ids, word_ids = rows["candidate_id"].to_numpy(), rows["word_ids"].combine_chunks()
        prefixes[ids] = rows["prefix_id"].fill_null(-1)
        last_words[ids] = word_ids.values.to_numpy()[word_ids.offsets.to_numpy()[1:] - 1]
        freqs[ids], lengths[ids] = rows["freq"], rows["words"]
    suffixes = _suffixes(prefixes, last_words, lengths)
    containers, containers_freq = np.zeros(size, np.int32), np.zeros(size, np.int64)
    for length in range(2, max_words + 1):
        ids = np.flatnonzero(lengths == length)
        for some in np.array_split(ids, 1 + length * len(ids) // _PARTS_AT_ONCE):
            for parts, wholes in _parts(some, length, prefixes, suffixes):
                np.add.at(containers, parts, np.int32(1))
                np.add.at(containers_freq, parts, freqs[wholes].astype(np.int64))
    return {"suffix_id": suffixes, "containers": containers, "containers_freq": containers_freq}


def _suffixes(prefixes: Ids, last_words: Ids, lengths: NDArray[np.int8]) -> Ids:
    """A candidate less its first word is the suffix of its prefix, and then its last word."""
    suffixes, word_count = np.full(len(prefixes), -1, np.int32), int(last_words.max(initial=0)) + 1
    for length in range(2, lengths.max(initial=0) + 1):
        ids, shorter = np.flatnonzero(lengths == length), np.flatnonzero(lengths == length - 1)
        wanted = suffixes[prefixes[ids]].astype(np.int64) * word_count + last_words[ids]
        known = prefixes[shorter].astype(np.int64) * word_count + last_words[shorter]
        suffixes[ids] = shorter[pc.index_in(wanted, pa.array(known))]
    return suffixes


def _parts(ids: Indices, length: int, prefixes: Ids, suffixes: Ids) -> Iterator[tuple[Any, Any]]:
    """Pairs of a part and a candidate of one length. A part that it holds twice comes once."""
    parts = ids[None]
    for _ in range(length - 1):
        # A column has all of one candidate's parts that are a word shorter than the last ones.
        parts = np.vstack([prefixes[parts], suffixes[parts[-1]]])
        ordered = np.sort(parts, axis=0)
        is_new = np.diff(ordered, axis=0, prepend=-1) != 0
        yield ordered[is_new], np.broadcast_to(ids, parts.shape)[is_new]
