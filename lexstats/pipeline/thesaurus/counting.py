"""Counts the entries of one batch of tokens in their contexts. Knows no database."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lexstats.model.requests.thesaurus import WORD_CLASSES
from lexstats.pipeline.thesaurus.cues import find_cues
from lexstats.pipeline.thesaurus.kinds import KINDS
from lexstats.pipeline.thesaurus.text import Frame, Indices, Lexicon, Links, Spans, Text, ranges
from lexstats.pipeline.tokens import TokenBatch

# A context's key has the number of its frame above these bits, and its filler in them.
FILLER_BITS = 32


class Cells(NamedTuple):
    """Distinct pairs of an entry and a context, in that order."""

    entry_ids: Indices
    context_ids: Indices
    freqs: Indices
    first_positions: Indices


class Counts(NamedTuple):
    """The cells of a batch, whose frames and contexts are numbered within it."""

    frames: list[tuple[str, str, Frame]]  # each with its word class and kind
    context_keys: Indices
    cells: Cells
    cues: pa.Table


def count_batch(
    lexicon: Lexicon, kinds: tuple[str, ...], work: tuple[TokenBatch, Spans, Indices]
) -> Counts:
    """`work` also has each token's position in the corpus."""
    batch, spans, positions = work
    text = Text(batch, lexicon)
    entries = _Entries(batch, text, spans)
    numbers: dict[tuple[str, Frame], int] = {}
    parts = []
    for kind in kinds:
        for found in KINDS[kind](text):
            links, entry_ids = entries.of(found)
            own = [numbers.setdefault((kind, frame), len(numbers)) for frame in links.frames]
            # Each word class has frames of its own.
            keys = (np.array(own, np.int64) * len(WORD_CLASSES)).take(links.frame_ids)
            keys += lexicon.entry_classes.take(entry_ids)
            keys <<= FILLER_BITS
            keys |= text.filler_ids.take(links.others)
            parts.append((entry_ids, keys, positions.take(links.targets)))
    entry_ids, keys, places = map(np.concatenate, zip(*parts, strict=True))
    contexts = pa.array(keys).dictionary_encode()
    return Counts(
        [(word_class, *frame) for frame in numbers for word_class in WORD_CLASSES],
        contexts.dictionary.to_numpy(),
        tally(entry_ids, contexts.indices.to_numpy(), None, places),
        find_cues(text, entries.words, spans),
    )


def tally(
    entry_ids: Indices, context_ids: Indices, freqs: Indices | None, positions: Indices
) -> Cells:
    """Add up the rows of each cell. Without `freqs`, each row counts once."""
    context_bits = int(context_ids.max(initial=0)).bit_length()
    keys: Indices = entry_ids.astype(np.int64)
    keys <<= context_bits
    keys |= context_ids
    keys, order = _sorted(keys)
    is_first = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=is_first[1:])
    firsts = np.flatnonzero(is_first)
    keys, rows = keys.take(firsts), order.take(firsts)
    sums = np.ones(len(rows), np.int32) if freqs is None else freqs.take(rows)
    least = positions.take(rows)
    # Most cells have one row, so only the further rows are folded in.
    further = np.flatnonzero(~is_first)
    cells, rows = further - np.arange(1, len(further) + 1), order.take(further)
    np.add.at(sums, cells, np.int32(1) if freqs is None else freqs.take(rows))
    np.minimum.at(least, cells, positions.take(rows))
    return Cells(keys >> context_bits, keys & (1 << context_bits) - 1, sums, least)


def _sorted(keys: Indices) -> tuple[Indices, Indices]:
    """Sort the keys in place, and give their order. An argsort is several times slower."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits > 63:
        order = np.argsort(keys)
        return keys.take(order), order
    keys <<= bits
    keys |= np.arange(len(keys))
    keys.sort()
    order = keys & (1 << bits) - 1
    keys >>= bits
    return keys, order


class _Entries:
    """The entries that each token belongs to: its own word, and the terms that it is in."""

    def __init__(self, batch: TokenBatch, text: Text, spans: Spans) -> None:
        self.sentence_ids = (batch.sentence_ids - batch.sentence_ids[0]).astype(np.int32)
        self.words = text.lexicon.entry_ids.take(batch.type_ids)
        self.spans = spans
        owners, tokens = ranges(spans.starts, spans.lengths)
        self.spans_by_token = owners[np.argsort(tokens, kind="stable")]
        self.span_counts = np.bincount(tokens, minlength=len(self.words))
        self.first_spans = np.cumsum(self.span_counts) - self.span_counts
        self.is_in_term = self.span_counts > 0
        # New York says nothing of York.
        self.words[self.is_in_term & text.tagged("PROPN")] = -1
        self.is_noun = text.tagged("NOUN")

    def of(self, links: Links) -> tuple[Links, Indices]:
        """The links that entries have within a sentence, and those entries."""
        targets, others = links.targets, links.others
        valid = self.sentence_ids.take(targets) == self.sentence_ids.take(others)
        valid &= targets != others
        of_terms, spans = self._leaving(
            links, np.flatnonzero(valid & self.is_in_term.take(targets))
        )
        # In "neural machine translation" it is not the machine that is neural.
        tokens = targets.take(of_terms)
        is_last = tokens + 1 == self.spans.starts.take(spans) + self.spans.lengths.take(spans)
        valid[of_terms[~is_last & self.is_noun.take(tokens)]] = False
        words = self.words.take(targets)
        of_words = np.flatnonzero(valid & (words >= 0))
        entry_ids = np.append(words.take(of_words), self.spans.entry_ids.take(spans))
        return links.take(np.append(of_words, of_terms)), entry_ids

    def _leaving(self, links: Links, rows: Indices) -> tuple[Indices, Indices]:
        """The links from a token of a term to one outside it, and the span of each."""
        tokens = links.targets[rows]
        owners, places = ranges(self.first_spans[tokens], self.span_counts[tokens])
        rows, spans = rows[owners], self.spans_by_token[places]
        offsets = links.others[rows] - self.spans.starts[spans]
        leaves = (offsets < 0) | (offsets >= self.spans.lengths[spans])
        return rows[leaves], spans[leaves]
