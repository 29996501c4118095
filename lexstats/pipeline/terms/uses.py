"""Lists every part of every segment in a batch. Each is one use of a candidate."""

from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.pipeline.terms.rules import Indices, Rules
from lexstats.pipeline.terms.segments import Segments, find_segments
from lexstats.pipeline.terms.vocabulary import Mask
from lexstats.pipeline.tokens import TokenBatch

# The bits of a use's `marks`. Each is summed into the column of `candidates` that has its name.
MARKS = (
    "whole_freq",
    "segment_freq",
    "alone_freq",
    "closing_freq",
    "initial_freq",
    "modifier_freq",
    "continued_freq",
    "led_freq",
    "modified_freq",
    "linked_freq",
    "quoted_freq",
    "label_freq",
    "prose_freq",
    "among_names_freq",
)


def list_uses(rules: Rules, longest: int, shares: int, batch: TokenBatch) -> list[pa.RecordBatch]:
    """The uses of up to `longest` words, shared out by their first word.

    Those that start at one token come together, the shortest first. So a row need only name its
    last word: the rows before it have the others.
    """
    vocabulary, at = rules.vocabulary, find_segments(rules, batch)
    type_ids = batch.type_ids[at.positions]
    share = (vocabulary.word_id[type_ids] % shares).astype(np.min_scalar_type(shares))
    starts = np.argsort(share, kind="stable")
    lengths = np.minimum(at.following[starts] + 1, longest)
    # The first and the last word of each use.
    first, last = np.repeat(starts, lengths), ranges(starts, lengths)

    def words_that(mask: Mask) -> NDArray[np.int8]:
        totals = np.cumsum(mask, dtype=np.int8)  # These wrap round, which leaves differences right.
        return totals[last] - (totals - mask)[first]

    as_first, as_last = _marks(rules, at, type_ids)
    marks = as_first[first] & as_last[last]
    if not rules.is_paper:  # A phrase with no noun is not whole.
        marks &= ~((first < last) & (words_that(at.is_noun) == 0)).astype(np.uint16)
    # The Crohn of "Crohn's disease" does not make it a name.
    is_name = vocabulary.is_name[type_ids] & ~np.roll(vocabulary.is_possessive[type_ids], -1)
    uses = {
        "token_id": (batch.first_token_id + at.positions)[first],
        "document_id": batch.document_ids[at.positions][first],
        "words": (last - first + 1).astype(np.int8),
        "type_id": type_ids[last],
        "spaced": batch.spaced[at.positions][last] & (first < last),
        "following": at.following[last],
        "names": words_that(is_name),
        "marks": marks,
    }
    rows, bounds = pa.record_batch(uses), np.searchsorted(share[first], np.arange(shares + 1))
    return [rows[start:stop] for start, stop in pairwise(bounds)]


def _marks(rules: Rules, at: Segments, type_ids: NDArray[np.int32]) -> NDArray[np.uint16]:
    """A use has a mark if its first word allows it, and its last too. Gives what each allows."""
    vocabulary = rules.vocabulary
    can_end = (vocabulary.can_end | vocabulary.is_index)[type_ids]
    allowed: dict[str, tuple[Mask | bool, Mask | bool]] = {
        "whole_freq": (vocabulary.can_begin[type_ids], can_end),
        "segment_freq": (at.opens_segment, at.following == 0),
        "alone_freq": (at.opens_phrase, at.closes_phrase),
        "closing_freq": (True, at.closes_phrase),
        "initial_freq": (at.opens_sentence, True),
        "modifier_freq": (rules.is_head_final, ~at.is_noun),
        "continued_freq": (True, at.is_continued),
        "led_freq": (at.is_led, True),
        "modified_freq": (at.follows_modifier, True),
        "linked_freq": (at.follows_link, True),
        "quoted_freq": (at.follows_quote, at.precedes_quote),
        "label_freq": (at.in_label, True),
        "prose_freq": (at.in_prose, True),
        "among_names_freq": (at.among_names, True),
    }
    marks = np.zeros((2, len(type_ids)), np.uint16)
    for bit, name in enumerate(MARKS):
        for side, mask in zip(marks, allowed[name], strict=True):
            side |= mask * np.uint16(1 << bit)
    return marks


def ranges(starts: Indices, lengths: NDArray[Any]) -> Indices:
    """The numbers from each start on, as many as its length, end to end."""
    ends = np.cumsum(lengths, dtype=np.int64)
    return np.repeat(starts - ends + lengths, lengths) + np.arange(lengths.sum(dtype=np.int64))
