"""Counts the entries of one batch of tokens in their contexts. Knows no database."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lexstats.model.compiling import lean
from lexstats.model.requests.thesaurus import WORD_CLASSES
from lexstats.pipeline.numbering import Numbering
from lexstats.pipeline.thesaurus.cues import find_cues
from lexstats.pipeline.thesaurus.kinds import KINDS
from lexstats.pipeline.thesaurus.tally import Cells, tally
from lexstats.pipeline.thesaurus.text import Frame, Indices, Lexicon, Mask, Spans, Text, ranges
from lexstats.pipeline.tokens import TokenBatch

# A context's key has the number of its frame above these bits, and its filler in them.
FILLER_BITS = 32
_CLASSES = len(WORD_CLASSES)


class Counts(NamedTuple):
    """The cells of a batch, whose frames and contexts are numbered within it."""

    frames: list[tuple[str, str, Frame]]  # each with its word class and kind
    context_keys: Indices
    context_freqs: Indices
    cells: Cells
    cues: pa.Table


class _Tokens(NamedTuple):
    """What each token is, and the entries that it belongs to: its own word, and terms."""

    sentence_ids: Indices
    positions: Indices
    filler_ids: Indices
    is_noun: Mask
    words: Indices
    # The terms that a token is in are those from term_bounds[token] up to the next token's.
    term_bounds: Indices
    terms: Spans


class _Uses(NamedTuple):
    """A row for each time that an entry is in a context."""

    entry_ids: Indices
    context_keys: Indices
    positions: Indices


def count_batch(
    lexicon: Lexicon, kinds: tuple[str, ...], work: tuple[TokenBatch, Spans, Indices]
) -> Counts:
    """`work` also has each token's position in the corpus."""
    batch, spans, positions = work
    text = Text(batch, lexicon)
    tokens = _tokens(text, spans, positions)
    frames, uses = _uses(text, kinds, tokens)
    contexts, context_ids = Numbering.of(uses.context_keys)
    once = np.ones(len(context_ids), np.int32)
    return Counts(
        [(word_class, *frame) for frame in frames for word_class in WORD_CLASSES],
        contexts.keys,
        np.bincount(context_ids),
        tally(Cells(uses.entry_ids, context_ids, once, uses.positions)),
        find_cues(text, tokens.words, spans),
    )


def _tokens(text: Text, spans: Spans, positions: Indices) -> _Tokens:
    words = text.lexicon.entry_ids.take(text.type_ids)
    owners, members = ranges(spans.starts, spans.lengths)
    words[members[text.tagged("PROPN", members)]] = -1  # New York says nothing of York.
    by_token = owners[np.argsort(members)]
    return _Tokens(
        np.require(text.sentence_ids, np.int64, "W"),
        positions,
        text.filler_ids,
        text.tagged("NOUN"),
        words,
        np.bincount(members + 1, minlength=len(words) + 1).cumsum(),
        Spans(*(column[by_token].astype(np.int32) for column in spans)),
    )


def _uses(
    text: Text, kinds: tuple[str, ...], tokens: _Tokens
) -> tuple[list[tuple[str, Frame]], _Uses]:
    """The frames of the text's links, each with its kind, and what the links say of entries."""
    found = [(kind, links) for kind in kinds for links in KINDS[kind](text)]
    entry_counts = np.diff(tokens.term_bounds) + (tokens.words >= 0)
    most = 1 + sum(entry_counts.take(links.targets).sum() for _, links in found)
    uses = _Uses(np.empty(most, np.int32), np.empty(most, np.int64), np.empty(most, np.int64))
    numbers: dict[tuple[str, Frame], int] = {}
    count = 0
    for kind, (frames, frame_ids, targets, others) in found:
        own = [numbers.setdefault((kind, frame), len(numbers)) for frame in frames]
        links = (
            np.array(own, np.int32).take(frame_ids),
            *(np.require(ends, np.int64, ["C", "W"]) for ends in (targets, others)),
        )
        count = _add_uses(*links, tokens, text.lexicon.entry_classes, uses, count)
    return list(numbers), _Uses(*(column[:count] for column in uses))


@lean
def _add_uses(
    frames: Indices,
    targets: Indices,
    others: Indices,
    tokens: _Tokens,
    classes: Indices,
    uses: _Uses,
    count: int,
) -> int:
    """Append a use for each entry that has a link within a sentence. Gives the new count."""

    def write(row: int, entry: int, link: int) -> None:
        frame = frames[link] * _CLASSES + classes[entry]  # Each word class has frames of its own.
        uses.context_keys[row] = frame << FILLER_BITS | tokens.filler_ids[others[link]]
        uses.entry_ids[row], uses.positions[row] = entry, tokens.positions[targets[link]]

    terms = tokens.terms
    for link in range(len(targets)):
        target, other = targets[link], others[link]
        if tokens.sentence_ids[target] != tokens.sentence_ids[other] or target == other:
            continue
        is_of_word = tokens.words[target] >= 0
        for term in range(tokens.term_bounds[target], tokens.term_bounds[target + 1]):
            start, stop = terms.starts[term], terms.starts[term] + terms.lengths[term]
            if not start <= other < stop:  # A term has the links that lead out of it.
                write(count, terms.entry_ids[term], link)
                count += 1
                # In "neural machine translation" it is not the machine that is neural.
                is_of_word &= target + 1 == stop or not tokens.is_noun[target]
        # Writing first and counting after needs no branch.
        write(count, tokens.words[target], link)
        count += is_of_word
    return count
