"""The two sides of a memory's units, as arrays of tokens."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexstats.languages import language
from lexstats.model.corpus import Corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session

Array = NDArray[Any]
# Without a tagger, a word that is this share of a language's running text is a function word.
_FUNCTION_WORD_SHARE = 0.0008
_BASE = 0x9E3779B97F4A7C15


class Kind(IntEnum):
    """What a token is to a phrase. Those from WORD on are content words, which are aligned."""

    BREAK = 0  # punctuation
    JOINT = 1  # a hyphen
    FUNCTION = 2
    WORD = 3
    VERB = 4
    NOUN = 5


class Spelt(NamedTuple):
    """A side, as the kernels take it. hash(a + b) = hash(a) × scale(b) + hash(b), in 64 bits."""

    bounds: Array
    tokens: Array
    kinds: Array
    # For each type.
    hashes: Array
    scales: Array


@dataclass(frozen=True)
class Side:
    """Unit u has the tokens from `bounds[u]` up to `bounds[u + 1]`."""

    corpus: Corpus
    # For each type: key, kind, as_inner, as_last and is_base.
    types: pa.Table
    # For each token: its row in `types`, and whether a space comes before it.
    tokens: Array
    spaced: Array
    bounds: Array
    document_ids: Array
    first_token_ids: Array

    @cached_property
    def kinds(self) -> Array:
        """Of each token."""
        return self.types["kind"].to_numpy().astype(np.uint8)[self.tokens]

    @cached_property
    def words(self) -> pa.Array:
        """The distinct keys."""
        return self.types["key"].unique()

    @cached_property
    def word_ids(self) -> Array:
        """For each type, the index of its key in `words`."""
        return pc.index_in(self.types["key"], self.words).to_numpy()

    @cached_property
    def spelt(self) -> Spelt:
        keys = ["".join(key.split()).strip("-・") for key in self.words.to_pylist()]
        letters = {
            letter: int.from_bytes(blake2b(letter.encode(), digest_size=8).digest())
            for letter in set("".join(keys))
        }
        hashes = []
        for key in keys:
            value = 0
            for letter in key:
                value = (value * _BASE + letters[letter]) % 2**64
            hashes.append(value)
        scales = np.uint64(_BASE) ** np.array(list(map(len, keys)), np.uint64)
        of_types = (
            np.array(own, np.uint64).view(np.int64)[self.word_ids] for own in (hashes, scales)
        )
        return Spelt(self.bounds, self.tokens, self.kinds, *of_types)

    def positions(self, token_ids: Array) -> Array:
        """Where stored tokens are in `tokens`, or -1 for those that are in no unit."""
        order = np.argsort(self.first_token_ids, kind="stable")
        units = order[np.searchsorted(self.first_token_ids[order], token_ids, "right") - 1]
        found = self.bounds[units] + token_ids - self.first_token_ids[units]
        return np.where((found >= self.bounds[units]) & (found < self.bounds[units + 1]), found, -1)

    def units(self, positions: Array) -> Array:
        return np.searchsorted(self.bounds, positions, "right") - 1


def load_sides(session: Session, first: Corpus, second: Corpus) -> tuple[Side, Side]:
    """The units that two corpora share, in an order that does not depend on that of ingestion."""
    units = session.table(script("extraction/translations/units"), first=first.id, second=second.id)
    columns = [column.to_numpy() for column in units.columns]
    sides = _load(session, first, *columns[:4]), _load(session, second, *columns[4:])
    pa.default_memory_pool().release_unused()  # NumPy cannot use Arrow's.
    return sides


def _load(
    session: Session, corpus: Corpus, documents: Array, ids: Array, offsets: Array, lengths: Array
) -> Side:
    """`offsets` are those of the units among all the tokens of the corpus."""
    types = session.table(
        script("extraction/translations/types"),
        corpus_id=corpus.id,
        light_verbs=language(corpus.language).light_verbs.split(),
        function_words=_function_words(corpus.language),
    )
    stored_ids = types["type_id"].to_numpy()
    rows = np.zeros(stored_ids.max(initial=0) + 1, np.int32)
    rows[stored_ids] = np.arange(len(types))
    # Tokens are stored in the order of their ids, and DuckDB keeps that order in a scan.
    stored = session.table(
        "SELECT type_id, spaced FROM lexstats_data.tokens WHERE corpus_id = $id", id=corpus.id
    )
    tokens, spaced = (
        pa.LargeListViewArray.from_arrays(offsets, lengths, column.combine_chunks())
        .flatten()
        .to_numpy(zero_copy_only=False)
        for column in stored.columns
    )
    bounds = np.append(0, np.cumsum(lengths))
    return Side(corpus, types.combine_chunks(), rows[tokens], spaced, bounds, documents, ids)


def _function_words(code: str) -> list[str]:
    if language(code).analyzer or not language(code).separator:
        return []
    from lexstats.analysis.frequencies import general_frequencies

    words = general_frequencies(code)
    return words.filter(pc.greater(words["p"], _FUNCTION_WORD_SHARE))["word"].to_pylist()
