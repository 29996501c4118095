"""Counts every part of every segment, as a tree with each part under itself less its last word.

The parts that begin with one range of words are counted together, which bounds the memory and
gives each core work of its own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.evidence import Arrays
from lexstats.pipeline.terms.inserting import Inserter
from lexstats.pipeline.terms.packing import Ids
from lexstats.pipeline.terms.segments import Indices, Mark
from lexstats.pipeline.terms.shelf import Shelf
from lexstats.pipeline.terms.spellings import Speller
from lexstats.pipeline.terms.stretches import stretch_size, stretches
from lexstats.pipeline.workers import Workers
from lexstats.store.scripts import script

# The marks that a part takes from its last token. It takes the others from its first.
_OF_LAST = np.uint16(Mark.CLOSES | Mark.CLOSES_PHRASE | Mark.CONTINUED)
# The marks of the occurrences that each count includes: for every part, and for words only.
COUNTS = {
    "segment_freq": Mark.OPENS | Mark.CLOSES,
    "alone_freq": Mark.OPENS_PHRASE | Mark.CLOSES_PHRASE,
    "closing_freq": Mark.CLOSES_PHRASE,
    "continued_freq": Mark.CONTINUED,
    "led_freq": Mark.LED,
    "modified_freq": Mark.AFTER_MODIFIER,
    "linked_freq": Mark.AFTER_LINK,
    "among_names_freq": Mark.AMONG_NAMES,
}
_WORD_COUNTS = {"opening": Mark.OPENS, "closing": Mark.CLOSES, "prose_freq": Mark.IN_PROSE}
_BYTES_A_TOKEN = 2000


@dataclass(frozen=True)
class _Level:
    """The parts of one length that begin with some words. Its nodes count from 0."""

    length: int
    nodes: Arrays
    # Each occurrence's node, and where it is.
    places: Indices
    token_ids: NDArray[Any]
    spellings: pa.Table


def count_parts(job: Job, shelf: Shelf, speller: Speller) -> None:
    """Fill the temporary tables of spellings.sql, and shelve the nodes and their occurrences.

    A node has a prefix (−1 for one word), a last_word, a length, a freq and the COUNTS. Each of
    `places` is a node and a document; span_nodes and span_tokens place the longer parts.
    """
    job.session.run(script("extraction/terms/spellings"))
    tokens = {name: shelf[name] for name in ("pieces", "marks", "tokens", "documents")}
    pieces = tokens["pieces"]
    size = stretch_size(job, len(pieces), _BYTES_A_TOKEN)
    freqs = np.zeros(speller.word_ids.max(initial=0) + 1, np.int64)
    for block in stretches(len(pieces), size):
        freqs += np.bincount(speller.word_ids.take(pieces[block] >> 1), minlength=len(freqs))
    words = np.searchsorted(np.cumsum(freqs), np.arange(size, len(pieces), size))
    bounds = np.unique([0, *np.searchsorted(speller.word_ids, words), len(speller.word_ids) + 1])
    # The measures of the longest candidates need their extensions too.
    count = partial(_count_range, tokens, speller, job.settings.max_words + 1)
    first_node, ranges = 0, list(pairwise(bounds.tolist()))
    with Inserter(job, "INSERT INTO spellings BY NAME FROM described") as spellings:
        for done, levels in enumerate(Workers(job.limits.thread_count()).map_arrays(count, ranges)):
            job.progress.step("Counting candidates", done, len(ranges))
            first_node = _store(job, shelf, spellings, levels, first_node)


def _store(job: Job, shelf: Shelf, spellings: Inserter, levels: list[_Level], first: int) -> int:
    """Number the nodes from `first` on, and give the next free number."""
    first_prefix = -1
    for level in levels:
        nodes = dict(level.nodes)
        if level.length == 1:
            counts = {name: nodes.pop(name) for name in _WORD_COUNTS}
            words = {"word_id": nodes["last_word"], "freq": nodes["freq"]}
            job.session.insert("word_counts", pa.table(words | counts))
        spans = level.places[: len(level.token_ids)] >> 32
        shelf.extend(
            **nodes | {"prefix": nodes["prefix"] + first_prefix},
            places=level.places + (first << 32),
            span_nodes=spans.astype(np.int32) + first,
            span_tokens=level.token_ids,
        )
        numbers = level.spellings["node"].to_numpy() + first
        spellings.add(level.spellings.set_column(0, "node", pa.array(numbers)))
        first_prefix, first = first, first + len(nodes["freq"])
    return first


def _count_range(
    tokens: Arrays, speller: Speller, longest: int, entries: tuple[int, int]
) -> list[_Level]:
    """The parts whose first token has an entry in this range, which holds whole words."""
    pieces, token_marks = tokens["pieces"], tokens["marks"]
    starts = _places_between(pieces, 2 * entries[0], 2 * entries[1])
    spelt = nodes = np.zeros(len(starts), np.int64)
    levels = []
    for length in range(1, longest + 1):
        ends = starts + (length - 1)
        # The space before a part is not in it.
        added = pieces[ends] if length > 1 else pieces[ends] & ~1
        examples, spelt = _number(spelt * (2 * len(speller.word_ids)) + added)
        prefixes, words = nodes[examples], speller.word_ids[added[examples] >> 1]
        firsts, nodes_of_spellings = _number(prefixes * len(speller.word_ids) + words)
        nodes = nodes_of_spellings[spelt]

        marks = token_marks[starts] & ~_OF_LAST | token_marks[ends] & _OF_LAST
        counts = {"freq": 0} | COUNTS | (_WORD_COUNTS if length == 1 else {})
        columns = {name: _count(nodes, marks, wanted) for name, wanted in counts.items()}
        columns |= {
            "prefix": prefixes[firsts].astype(np.int32),
            "last_word": words[firsts],
            "length": np.full(len(firsts), length, np.int8),
        }
        spellings = {
            "node": nodes_of_spellings.astype(np.int32),
            "place": np.arange(len(examples), dtype=np.int32),
            "start": starts[examples],
            "freq": _count(spelt, marks, 0),
            "initial_freq": _count(spelt, marks, Mark.OPENS_SENTENCE),
            "is_segment": columns["segment_freq"][nodes_of_spellings] > 0,
        }
        text = speller.text(pieces[starts[examples, None] + np.arange(length)])
        places = nodes << 32 | tokens["documents"][starts]
        token_ids = tokens["tokens"][starts if length > 1 else starts[:0]]
        levels.append(_Level(length, columns, places, token_ids, pa.table(spellings | text)))

        going_on = np.flatnonzero((marks & np.uint16(Mark.CLOSES)) == 0)
        if not len(going_on):
            break
        starts, spelt, nodes = starts[going_on], spelt[going_on], nodes[going_on]
    return levels


def _places_between(values: Ids, low: int, high: int) -> Indices:
    """Looks at a stretch at a time, so that the masks stay in the cache."""
    found = [
        np.flatnonzero((values[part] - low).view(np.uint32) < high - low) + part.start
        for part in stretches(len(values), 1 << 17)
    ]
    return np.concatenate([np.empty(0, np.int64), *found])


def _number(codes: Indices) -> tuple[Indices, Indices]:
    """For each distinct code in order, one place that has it; and each code's number."""
    if codes.max(initial=0) < 8 * len(codes):
        is_used = np.zeros(codes.max() + 1, np.bool_)
        is_used[codes] = True
        numbers = (np.cumsum(is_used) - 1)[codes]
    else:
        numbers = np.unique(codes, return_inverse=True)[1]
    places = np.empty(numbers.max(initial=-1) + 1, np.int64)
    places[numbers] = np.arange(len(codes))
    return places, numbers


def _count(numbers: Indices, marks: NDArray[np.uint16], wanted: int) -> Ids:
    """How often each number has all the wanted marks."""
    weights = marks & int(wanted) == int(wanted) if wanted else None
    return np.bincount(numbers, weights).astype(np.int32)


class Tree:
    """Finds a node from its words."""

    def __init__(self, shelf: Shelf) -> None:
        codes = shelf["prefix"].astype(np.int64) << 32 | shelf["last_word"]
        self._nodes = np.argsort(codes, kind="stable").astype(np.int32)
        codes.sort(kind="stable")
        self._codes = codes

    def children(self, nodes: Ids, word_ids: Ids) -> Ids:
        """The node that adds each word to each node; below −1 if there is none."""
        wanted = nodes.astype(np.int64) << 32 | word_ids
        places = np.minimum(np.searchsorted(self._codes, wanted), len(self._codes) - 1)
        return np.where(self._codes[places] == wanted, self._nodes[places], -2)

    def find(self, word_ids: Sequence[int]) -> int:
        """The node of these words; negative if there is none."""
        node = np.array([-1], np.int32)
        for word_id in word_ids if len(self._codes) else ():
            node = self.children(node, np.array([word_id], np.int32))
        return int(node[0])


def link_parts(job: Job, shelf: Shelf, tree: Tree) -> None:
    """Shelve each node's suffix, which is itself less its first word, and its containers.

    Those are the longer candidates that contain it, each counted once.
    """
    prefixes, words, freqs = shelf["prefix"], shelf["last_word"], shelf["freq"]
    suffixes = np.full(len(prefixes), -1, np.int32)
    containers, containers_freq = np.zeros(len(freqs), np.int32), np.zeros(len(freqs), np.int64)
    for length, nodes in _longer_nodes(job, shelf["length"]):
        suffixes[nodes] = tree.children(suffixes[prefixes[nodes]], words[nodes])
        parts = nodes[None]
        while len(parts) < length <= job.settings.max_words:
            parts = np.vstack([prefixes[parts], suffixes[parts[-1]]])
            ordered = np.sort(parts, axis=0) if len(parts) > 2 else parts
            is_new = np.diff(ordered, axis=0, prepend=-1) != 0
            distinct = ordered[is_new]
            weights = np.broadcast_to(freqs[nodes], parts.shape)[is_new].astype(np.int64)
            np.add.at(containers, distinct, np.int32(1))
            np.add.at(containers_freq, distinct, weights)
    shelf.extend(suffix=suffixes, containers=containers, containers_freq=containers_freq)


def _longer_nodes(job: Job, lengths: NDArray[np.int8]) -> Iterator[tuple[int, Indices]]:
    """The nodes of two words or more, the shortest first, in batches of one length."""
    for length in range(2, int(lengths.max(initial=0)) + 1):
        nodes = np.flatnonzero(lengths == length)
        for block in stretches(len(nodes), stretch_size(job, len(nodes), 200 * length)):
            yield length, nodes[block]
