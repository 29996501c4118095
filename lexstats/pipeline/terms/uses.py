"""Lists every part of every segment in a batch. Each is one use of a candidate."""

from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.pipeline.terms.rules import Indices, Rules
from lexstats.pipeline.terms.segments import find_segments
from lexstats.pipeline.terms.vocabulary import Mask
from lexstats.pipeline.tokens import TokenBatch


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

    def words_that(mask: Mask) -> NDArray[np.int32]:
        totals = np.cumsum(mask, dtype=np.int32)
        return totals[last] - totals[first] + mask[first]

    can_end = vocabulary.can_end[type_ids] | vocabulary.is_index[type_ids]
    is_whole = vocabulary.can_begin[type_ids][first] & can_end[last]
    # The Crohn of "Crohn's disease" does not make it a name.
    is_name = vocabulary.is_name[type_ids] & ~np.roll(vocabulary.is_possessive[type_ids], -1)
    if not rules.is_paper:
        is_whole &= (first == last) | (words_that(at.is_noun) > 0)
    uses = {
        "token_id": batch.first_token_id + at.positions[first],
        "document_id": batch.document_ids[at.positions][first],
        "words": (last - first + 1).astype(np.int8),
        "type_id": type_ids[last],
        "spaced": batch.spaced[at.positions][last] & (first < last),
        "following": at.following[last],
        # Each of the rest is summed into the column of `candidates` that has its name.
        "segment_freq": at.opens_segment[first] & (at.following[last] == 0),
        "alone_freq": at.opens_phrase[first] & at.closes_phrase[last],
        "closing_freq": at.closes_phrase[last],
        "initial_freq": at.opens_sentence[first],
        "whole_freq": is_whole,
        "modifier_freq": ~at.is_noun[last] & rules.is_head_final,
        "continued_freq": at.is_continued[last],
        "led_freq": at.is_led[first],
        "modified_freq": at.follows_modifier[first],
        "linked_freq": at.follows_link[first],
        "quoted_freq": at.follows_quote[first] & at.precedes_quote[last],
        "label_freq": at.in_label[first],
        "prose_freq": at.in_prose[first],
        "among_names_freq": at.among_names[first],
        "name_freq": words_that(is_name).astype(np.int8),
    }
    rows, bounds = pa.record_batch(uses), np.searchsorted(share[first], np.arange(shares + 1))
    return [rows[start:stop] for start, stop in pairwise(bounds)]


def ranges(starts: Indices, lengths: NDArray[Any]) -> Indices:
    """The numbers from each start on, as many as its length, end to end."""
    ends = np.cumsum(lengths, dtype=np.int64)
    return np.repeat(starts - ends + lengths, lengths) + np.arange(lengths.sum(dtype=np.int64))
