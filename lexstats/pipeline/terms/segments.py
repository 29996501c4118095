"""Finds the segments of a corpus."""

from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.phrases import Phrases
from lexstats.pipeline.terms.shelf import Shelf
from lexstats.pipeline.terms.vocabulary import Role, Vocabulary
from lexstats.pipeline.tokens import TokenBatch
from lexstats.store.scripts import script

Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]
Roles = NDArray[np.int8]

# A sentence is prose, and no table, formula or list of names, if it has a verb and this share of
# plain words.
_PLAIN_SHARE = 0.6
# With more than this share of names, it is about who and where rather than what.
_NAME_SHARE = 0.1


class Mark(IntEnum):
    """The bits that say where a token of a segment stands."""

    OPENS = 1
    CLOSES = 2
    # The same, or next to a link.
    OPENS_PHRASE = 4
    CLOSES_PHRASE = 8
    # The next token makes it part of something larger.
    CONTINUED = 16
    OPENS_SENTENCE = 32
    IN_PROSE = 64
    AMONG_NAMES = 128
    AFTER_MODIFIER = 256
    # Whether or not the link is in the segment.
    AFTER_LINK = 512
    # The token before makes it part of something larger.
    LED = 1024


@dataclass(frozen=True)
class _Rule:
    vocabulary: Vocabulary
    # The pairs of words that a link may join, as `_links` numbers them.
    links: Indices
    stops: Phrases
    known: Phrases
    max_words: int
    # The smallest that holds every token id.
    id_type: np.dtype[Any]


def shelve_segments(
    job: Job, shelf: Shelf, vocabulary: Vocabulary, stops: Phrases, known: Phrases
) -> None:
    """Shelve the tokens of all segments, in reading order: pieces, marks, tokens and documents.

    A piece is twice the token's entry in the vocabulary, plus 1 after a space. The segments that
    are longer than any candidate are also shelved apart, as long_lengths and long_words.
    """
    last = job.session.value("SELECT max(first_token_id + tokens) FROM lexstats_data.documents")
    links, id_type = _firm_links(job, vocabulary), np.min_scalar_type(last or 0)
    rule = _Rule(vocabulary, links, stops, known, job.settings.max_words, id_type)
    nothing = np.empty(0, np.int32)
    no_tokens = TokenBatch(0, nothing, nothing.astype(np.int64), nothing, nothing.astype(np.bool_))
    shelf.extend(**_find_segments(rule, no_tokens))
    for found in job.count("Finding segments", partial(_find_segments, rule)):
        shelf.extend(**found)


def _find_segments(rule: _Rule, batch: TokenBatch) -> dict[str, NDArray[Any]]:
    """The longest runs of nouns and modifiers."""
    vocabulary, type_ids = rule.vocabulary, batch.type_ids.astype(np.intp)
    own_roles = vocabulary.roles[type_ids]
    roles = _roles(rule, batch, own_roles.copy())
    opens_sentence = np.ones(len(type_ids) + 1, np.bool_)
    opens_sentence[1:-1] = batch.sentence_ids[1:] != batch.sentence_ids[:-1]
    members = np.flatnonzero(roles >= Role.MODIFIER)
    opens = (np.diff(members, prepend=-2) > 1) | opens_sentence[members]
    inside = np.flatnonzero(_inside(opens, roles[members] == Role.NOUN, vocabulary.is_head_final))
    members, opens = members[inside], opens[inside]
    closes, is_link = np.roll(opens, -1), own_roles[members] == Role.LINK
    before, after = type_ids[members - 1], type_ids.take(members + 1, mode="clip")
    is_inner, role_before = ~opens_sentence[members], own_roles[members - 1]
    is_led = vocabulary.leads[before] & is_inner
    in_prose, among_names = _kinds_of_sentence(vocabulary, type_ids, opens_sentence, members)
    masks = {
        Mark.OPENS: opens,
        Mark.CLOSES: closes,
        Mark.OPENS_PHRASE: opens | np.roll(is_link, 1),
        Mark.CLOSES_PHRASE: closes | np.roll(is_link, -1),
        Mark.CONTINUED: vocabulary.continues[after] & ~opens_sentence[members + 1],
        Mark.OPENS_SENTENCE: ~is_inner,
        Mark.IN_PROSE: in_prose,
        Mark.AMONG_NAMES: among_names,
        Mark.LED: is_led,
        Mark.AFTER_MODIFIER: (role_before == Role.MODIFIER) & is_inner & ~is_led,
        Mark.AFTER_LINK: (role_before == Role.LINK) & is_inner,
    }
    lengths = np.diff(np.flatnonzero(opens), append=len(opens))
    is_long = lengths > rule.max_words + 1
    return {
        "long_lengths": lengths[is_long],
        "long_words": vocabulary.word_ids[type_ids[members[np.repeat(is_long, lengths)]]],
        "pieces": 2 * vocabulary.entries[type_ids[members]] + batch.spaced[members],
        "marks": np.bitwise_or.reduce([mask * np.uint16(mark) for mark, mask in masks.items()]),
        "tokens": (batch.first_token_id + members).astype(rule.id_type),
        "documents": batch.document_ids[members],
    }


def _firm_links(job: Job, vocabulary: Vocabulary) -> Indices:
    """The codes of the pairs of words that a link joins often enough to be part of a term."""
    job.session.run("CREATE TEMP TABLE links (code BIGINT)")
    if (vocabulary.roles == Role.LINK).any():
        for codes in job.count("Finding links", partial(_link_codes, vocabulary)):
            job.session.insert("links", pa.table({"code": codes}))
    firm = job.session.table(
        script("extraction/terms/firm_links"), word_count=vocabulary.word_count
    )
    job.session.run("DROP TABLE links")
    return firm["code"].to_numpy()


def _link_codes(vocabulary: Vocabulary, batch: TokenBatch) -> Indices:
    return _links(vocabulary, batch, vocabulary.roles.take(batch.type_ids))[1]


def _roles(rule: _Rule, batch: TokenBatch, roles: Roles) -> Roles:
    """The role of each token, after the user's lists and the links have had their say."""
    for spans in rule.stops.spans(rule.vocabulary.word_ids, batch):
        roles[spans] = Role.NONE
    places, codes = _links(rule.vocabulary, batch, roles)
    roles[places[np.isin(codes, rule.links)]] = Role.MODIFIER
    for spans in rule.known.spans(rule.vocabulary.word_ids, batch):
        roles[spans] = np.maximum(roles[spans], Role.MODIFIER)
        roles[spans[:, -1]] = Role.NOUN
    return roles


def _links(vocabulary: Vocabulary, batch: TokenBatch, roles: Roles) -> tuple[Indices, Indices]:
    """Each link, such as the "of" in "angle of attack", and one number for the words around it."""
    places = np.flatnonzero(roles[1:-1] == Role.LINK) + 1
    places = places[
        (roles[places - 1] == Role.NOUN)
        & (roles[places + 1] >= Role.MODIFIER)
        & (batch.sentence_ids[places - 1] == batch.sentence_ids[places + 1])
    ]
    before, after = (vocabulary.word_ids[batch.type_ids[places + side]] for side in (-1, 1))
    return places, before.astype(np.int64) * vocabulary.word_count + after


def _inside(opens: Mask, is_noun: Mask, is_head_final: bool) -> Mask:
    """Which tokens of the runs are in a segment: all of a run with a noun, or up to its last."""
    runs = np.cumsum(opens, dtype=np.int32)
    if not is_head_final:
        return np.isin(runs, runs[is_noun])
    next_nouns_run = np.minimum.accumulate(np.where(is_noun, runs, len(runs) + 1)[::-1])[::-1]
    return next_nouns_run == runs


def _kinds_of_sentence(
    vocabulary: Vocabulary, type_ids: Indices, opens_sentence: Mask, members: Indices
) -> tuple[Mask, Mask]:
    """Whether each member's sentence is prose, and whether it is full of names."""
    bounds = np.flatnonzero(opens_sentence)
    # One pass adds up three counts, which have 20 bits each.
    sums = np.add.reduceat(vocabulary.tallies[type_ids], bounds[:-1])
    verbs, plain, names = (sums >> shift & 0xFFFFF for shift in (0, 20, 40))
    lengths, sizes = np.diff(bounds), np.diff(np.searchsorted(members, bounds))
    in_prose = (verbs > 0) & (plain > _PLAIN_SHARE * lengths)
    return np.repeat(in_prose, sizes), np.repeat(names > _NAME_SHARE * lengths, sizes)
