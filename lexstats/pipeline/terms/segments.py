"""Finds the segments in a batch of tokens, and what surrounds each of their words."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexstats.pipeline.terms.rules import Indices, Rules
from lexstats.pipeline.terms.vocabulary import Mask, Role, Vocabulary
from lexstats.pipeline.tokens import TokenBatch

# A sentence is prose, and no table, formula or list of names, if it has a verb and this share of
# plain words.
_PLAIN_SHARE = 0.6
# With more than this share of names, it is about who and where rather than what.
_NAME_SHARE = 0.1


@dataclass(frozen=True)
class Segments:
    """The tokens of a batch's segments, end to end. Each array has an item for each."""

    positions: Indices  # in the batch
    is_noun: Mask
    # How many more words its segment has.
    following: NDArray[np.int32]
    opens_segment: Mask
    # A phrase is a segment, or the part of one on either side of a link.
    opens_phrase: Mask
    closes_phrase: Mask
    opens_sentence: Mask
    # Whether the token before it, or after it, makes it part of something larger.
    is_led: Mask
    is_continued: Mask
    follows_modifier: Mask
    follows_link: Mask
    follows_quote: Mask
    precedes_quote: Mask
    in_label: Mask
    in_prose: Mask
    among_names: Mask


def find_segments(rules: Rules, batch: TokenBatch) -> Segments:
    """The longest runs of nouns and modifiers."""
    vocabulary, type_ids, roles = rules.vocabulary, batch.type_ids, rules.roles(batch)
    # It has one more item, for the end of the batch.
    opens_sentence = np.diff(batch.sentence_ids, prepend=-1, append=-1) != 0
    if not rules.is_paper:  # A tagger may take the order "Click Save" for a name.
        starts = np.flatnonzero(opens_sentence[:-2] & ~opens_sentence[1:-1])
        orders = starts[vocabulary.precedes_label[type_ids[starts]]]
        roles[orders[vocabulary.is_capitalised[type_ids[orders + 1]]]] = Role.NONE
    positions = np.flatnonzero(roles >= Role.MODIFIER)
    opens = (np.diff(positions, prepend=-2) > 1) | opens_sentence[positions]
    is_unspaced = vocabulary.is_unspaced[type_ids[positions]]
    opens |= batch.spaced[positions] & is_unspaced & np.roll(is_unspaced, 1)
    inside = _inside(opens, roles[positions] == Role.NOUN, rules.is_head_final)
    positions, opens = positions[inside], opens[inside]

    closes = np.roll(opens, -1)
    last_words = np.flatnonzero(closes)[np.cumsum(opens) - 1]
    is_link = vocabulary.is_link[type_ids[positions]]
    before, after = type_ids[positions - 1], type_ids.take(positions + 1, mode="clip")
    has_before, has_after = ~opens_sentence[positions], ~opens_sentence[positions + 1]
    is_led, role_before = vocabulary.leads[before] & has_before, vocabulary.role[before]
    follows_quote = vocabulary.is_quote[before] & has_before
    in_prose, among_names = _kinds_of_sentence(vocabulary, type_ids, opens_sentence, positions)
    return Segments(
        positions=positions,
        is_noun=roles[positions] == Role.NOUN,
        following=(last_words - np.arange(len(positions))).astype(np.int32),
        opens_segment=opens,
        opens_phrase=opens | np.roll(is_link, 1),
        closes_phrase=closes | np.roll(is_link, -1),
        opens_sentence=~has_before,
        is_led=is_led,
        is_continued=vocabulary.continues[after] & has_after,
        follows_modifier=(role_before == Role.MODIFIER) & has_before & ~is_led,
        follows_link=(role_before == Role.LINK) & has_before,
        follows_quote=follows_quote,
        precedes_quote=vocabulary.is_quote[after] & has_after,
        in_label=_labels(vocabulary, batch, positions, opens, follows_quote)[np.cumsum(opens) - 1],
        in_prose=in_prose,
        among_names=among_names,
    )


def _inside(opens: Mask, is_noun: Mask, is_head_final: bool) -> Mask:
    """Which tokens of the runs are in a segment: all of a run with a noun, or up to its last."""
    runs = np.cumsum(opens, dtype=np.int32)
    if not is_head_final:
        return np.isin(runs, runs[is_noun])
    next_nouns_run = np.minimum.accumulate(np.where(is_noun, runs, len(runs) + 1)[::-1])[::-1]
    return next_nouns_run == runs


def _labels(
    vocabulary: Vocabulary, batch: TokenBatch, positions: Indices, opens: Mask, follows_quote: Mask
) -> Mask:
    """Which segments are labels: click Save, the "save" button, 「保存」を押す."""
    firsts, lasts = positions[opens], positions[np.roll(opens, -1)]
    is_quoted = follows_quote[opens]
    marked = np.flatnonzero(is_quoted | vocabulary.is_capitalised[batch.type_ids[firsts]])
    firsts, lasts, is_quoted = firsts[marked], lasts[marked], is_quoted[marked]

    def has(kind: Mask, at: Indices) -> Mask:
        is_near = batch.sentence_ids.take(at, mode="clip") == batch.sentence_ids[firsts]
        return np.asarray(is_near & (at >= 0) & kind[batch.type_ids.take(at, mode="clip")])

    before, after = firsts - 1 - is_quoted, lasts + 1 + is_quoted
    is_label = np.zeros(opens.sum(), np.bool_)
    is_label[marked] = (
        has(vocabulary.precedes_label, before)
        | has(vocabulary.follows_label, after)
        | has(vocabulary.follows_label, after + 1) & is_quoted
        # A capital that opens a sentence shows nothing.
        | has(vocabulary.follows_label, lasts)
        & (firsts < lasts)
        & (batch.sentence_ids[firsts - 1] == batch.sentence_ids[firsts])
        & (firsts > 0)
    )
    return is_label


def _kinds_of_sentence(
    vocabulary: Vocabulary, type_ids: NDArray[np.int32], opens_sentence: Mask, positions: Indices
) -> tuple[Mask, Mask]:
    """Whether the sentence at each position is prose, and whether it is full of names."""
    bounds = np.flatnonzero(opens_sentence)
    verbs, plain, names = (
        np.add.reduceat(kind.take(type_ids), bounds[:-1], dtype=np.int32)
        for kind in (vocabulary.is_verb, vocabulary.is_plain, vocabulary.is_proper)
    )
    lengths, sizes = np.diff(bounds), np.diff(np.searchsorted(positions, bounds))
    in_prose = (verbs > 0) & (plain > _PLAIN_SHARE * lengths)
    return np.repeat(in_prose, sizes), np.repeat(names > _NAME_SHARE * lengths, sizes)
