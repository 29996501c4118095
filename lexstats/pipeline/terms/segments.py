"""Finds the segments in a batch of tokens."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexstats.pipeline.terms.vocabulary import Role, Vocabulary
from lexstats.pipeline.tokens import TokenBatch

Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Segments:
    """The tokens that are in segments, one entry each, in reading order."""

    token_ids: Indices
    document_ids: NDArray[np.int32]
    type_ids: NDArray[np.int32]
    spaced: Mask
    opens_sentence: Mask
    opens_segment: Mask
    is_link: Mask
    # The tokens from this one to the end of its segment, itself included.
    remaining: Indices


def find_segments(vocabulary: Vocabulary, links: Indices, batch: TokenBatch) -> Segments:
    """The longest runs of nouns and modifiers, joined across the `links` that `link_codes` gave."""
    roles = vocabulary.roles[batch.type_ids]
    opens_sentence = np.diff(batch.sentence_ids, prepend=-1) != 0
    places, codes = _links(vocabulary, batch, roles)
    roles[places[np.isin(codes, links)]] = Role.MODIFIER

    members = np.flatnonzero(roles >= Role.MODIFIER)
    opens = (np.diff(members, prepend=-2) > 1) | opens_sentence[members]
    remaining = _remaining(opens, roles[members] == Role.NOUN, vocabulary.is_head_final)
    inside = remaining > 0
    members = members[inside]

    # A bullet or a quotation mark does not explain away a capital any less than a full stop.
    opens_sentence[1:] |= (opens_sentence & vocabulary.is_punctuation[batch.type_ids])[:-1]
    type_ids = batch.type_ids[members]
    return Segments(
        batch.first_token_id + members,
        batch.document_ids[members],
        type_ids,
        batch.spaced[members],
        opens_sentence[members],
        opens[inside],
        vocabulary.roles[type_ids] == Role.LINK,
        remaining[inside],
    )


def link_codes(vocabulary: Vocabulary, batch: TokenBatch) -> Indices:
    """One number for the pair of words around each link, such as the "of" in "angle of attack"."""
    return _links(vocabulary, batch, vocabulary.roles[batch.type_ids])[1]


def _links(
    vocabulary: Vocabulary, batch: TokenBatch, roles: NDArray[np.int8]
) -> tuple[Indices, Indices]:
    places = np.flatnonzero(roles[1:-1] == Role.LINK) + 1
    places = places[
        (roles[places - 1] == Role.NOUN)
        & (roles[places + 1] >= Role.MODIFIER)
        & (batch.sentence_ids[places - 1] == batch.sentence_ids[places + 1])
    ]
    before, after = (vocabulary.word_ids[batch.type_ids[places + side]] for side in (-1, 1))
    return places, before.astype(np.int64) * vocabulary.word_count + after


def _remaining(opens: Mask, is_noun: Mask, is_head_final: bool) -> Indices:
    """For each token of the runs, how many tokens of a segment are left; 0 or less outside one."""
    positions = np.arange(len(opens))
    starts = np.flatnonzero(opens)
    ends = np.maximum.reduceat(np.where(is_noun, positions + 1, 0), starts)
    if not is_head_final:
        ends = np.where(ends > 0, np.append(starts, len(opens))[1:], 0)
    return ends[np.cumsum(opens) - 1] - positions
