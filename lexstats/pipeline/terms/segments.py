"""Finds the segments in a batch of tokens."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexstats.pipeline.terms.phrases import Phrases
from lexstats.pipeline.terms.vocabulary import Role, Vocabulary
from lexstats.pipeline.tokens import TokenBatch

Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]
Roles = NDArray[np.int8]

# A sentence is prose, and no table, formula or list of names, if it has a verb and this share of
# plain words.
_PLAIN_SHARE = 0.6


@dataclass(frozen=True)
class SegmentRule:
    vocabulary: Vocabulary
    # The pairs of words that a link may join, as `link_codes` numbers them.
    links: Indices
    stops: Phrases
    known: Phrases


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
    is_continued: Mask
    in_prose: Mask
    # The tokens from this one to the end of its segment, itself included.
    remaining: Indices


def find_segments(rule: SegmentRule, batch: TokenBatch) -> Segments:
    """The longest runs of nouns and modifiers."""
    vocabulary, roles = rule.vocabulary, _roles(rule, batch)
    opens_sentence = np.diff(batch.sentence_ids, prepend=-1) != 0
    members = np.flatnonzero(roles >= Role.MODIFIER)
    opens = (np.diff(members, prepend=-2) > 1) | opens_sentence[members]
    remaining = _remaining(opens, roles[members] == Role.NOUN, vocabulary.is_head_final)
    inside = remaining > 0
    members = members[inside]
    type_ids = batch.type_ids[members]
    continues = np.append(vocabulary.continues[batch.type_ids] & ~opens_sentence, False)
    return Segments(
        token_ids=batch.first_token_id + members,
        document_ids=batch.document_ids[members],
        type_ids=type_ids,
        spaced=batch.spaced[members],
        opens_sentence=opens_sentence[members],
        opens_segment=opens[inside],
        is_link=vocabulary.roles[type_ids] == Role.LINK,
        is_continued=continues[members + 1],
        in_prose=_in_prose(vocabulary, batch, np.flatnonzero(opens_sentence))[members],
        remaining=remaining[inside],
    )


def link_codes(vocabulary: Vocabulary, batch: TokenBatch) -> Indices:
    """One number for the pair of words around each link, such as the "of" in "angle of attack"."""
    return _links(vocabulary, batch, vocabulary.roles[batch.type_ids])[1]


def _roles(rule: SegmentRule, batch: TokenBatch) -> Roles:
    """The role of each token, after the user's lists and the links have had their say."""
    roles = rule.vocabulary.roles[batch.type_ids]
    word_ids = rule.vocabulary.word_ids[batch.type_ids]
    for spans in rule.stops.spans(word_ids, batch.sentence_ids):
        roles[spans] = Role.NONE
    places, codes = _links(rule.vocabulary, batch, roles)
    roles[places[np.isin(codes, rule.links)]] = Role.MODIFIER
    for spans in rule.known.spans(word_ids, batch.sentence_ids):
        roles[spans] = np.maximum(roles[spans], Role.MODIFIER)
        roles[spans[:, -1]] = Role.NOUN
    return roles


def _links(vocabulary: Vocabulary, batch: TokenBatch, roles: Roles) -> tuple[Indices, Indices]:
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
    lengths = np.diff(starts, append=len(opens))
    ends = np.maximum.reduceat(np.where(is_noun, positions + 1, 0), starts)
    if not is_head_final:
        ends = np.where(ends > 0, starts + lengths, 0)
    return np.repeat(ends, lengths) - positions


def _in_prose(vocabulary: Vocabulary, batch: TokenBatch, starts: Indices) -> Mask:
    lengths = np.diff(starts, append=len(batch.type_ids))
    has_verb = np.logical_or.reduceat(vocabulary.is_verb[batch.type_ids], starts)
    plain = np.add.reduceat(vocabulary.is_plain[batch.type_ids], starts, dtype=np.int32)
    return np.repeat(has_verb & (plain > _PLAIN_SHARE * lengths), lengths)
