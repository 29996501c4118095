"""Counts the entries of one batch of tokens in their contexts. Knows no database."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lexstats.pipeline.thesaurus.kinds import KINDS
from lexstats.pipeline.thesaurus.text import Frame, Indices, Lexicon, Links, Text, ranges
from lexstats.pipeline.tokens import TokenBatch


class Spans(NamedTuple):
    """Where the terms of several words are in a batch."""

    starts: Indices
    lengths: Indices
    entry_ids: Indices


@dataclass(frozen=True)
class Counts:
    """The distinct cells that one set of links gives."""

    kind: str
    frames: list[Frame]
    frame_ids: Indices
    filler_ids: Indices
    entry_ids: Indices
    freqs: Indices
    first_positions: Indices


def count_batch(
    lexicon: Lexicon, kinds: tuple[str, ...], work: tuple[TokenBatch, Spans, Indices]
) -> list[Counts]:
    """`work` also has each token's position in the corpus."""
    batch, spans, positions = work
    text, entries = Text(batch, lexicon), _Entries(batch, lexicon, spans)
    return [
        _count(kind, text, *entries.of(links), positions)
        for kind in kinds
        for links in KINDS[kind](text)
    ]


class _Entries:
    """The entries that each token belongs to: its own word, and the terms that it is in."""

    def __init__(self, batch: TokenBatch, lexicon: Lexicon, spans: Spans) -> None:
        self.sentence_ids = batch.sentence_ids
        self.words = lexicon.entry_ids.take(batch.type_ids)
        self.is_word = self.words >= 0
        self.spans = spans
        owners, tokens = ranges(spans.starts, spans.lengths)
        self.spans_by_token = owners[np.argsort(tokens, kind="stable")]
        self.span_counts = np.bincount(tokens, minlength=len(self.words))
        self.first_spans = np.cumsum(self.span_counts) - self.span_counts
        self.is_in_term = self.span_counts > 0

    def of(self, links: Links) -> tuple[Links, Indices]:
        """The links that entries have within a sentence, and those entries."""
        targets, others = links.targets, links.others
        valid = self.sentence_ids.take(targets) == self.sentence_ids.take(others)
        valid &= targets != others
        of_words = np.flatnonzero(valid & self.is_word.take(targets))
        of_terms, terms = self._terms(links, np.flatnonzero(valid & self.is_in_term.take(targets)))
        words = self.words.take(targets.take(of_words))
        return links.take(np.append(of_words, of_terms)), np.append(words, terms)

    def _terms(self, links: Links, rows: Indices) -> tuple[Indices, Indices]:
        """A term has the links that lead from any of its tokens to one outside it."""
        tokens = links.targets[rows]
        owners, places = ranges(self.first_spans[tokens], self.span_counts[tokens])
        rows, spans = rows[owners], self.spans_by_token[places]
        offsets = links.others[rows] - self.spans.starts[spans]
        leaves = (offsets < 0) | (offsets >= self.spans.lengths[spans])
        return rows[leaves], self.spans.entry_ids[spans[leaves]]


def _count(kind: str, text: Text, links: Links, entry_ids: Indices, positions: Indices) -> Counts:
    filler_ids = text.filler_ids.take(links.others)
    shape = (len(links.frames), len(text.lexicon.fillers), len(text.lexicon.entry_classes))
    keys = np.ravel_multi_index((links.frame_ids, filler_ids, entry_ids), shape)
    order = np.argsort(keys)
    firsts = np.flatnonzero(np.diff(keys.take(order), prepend=-1) != 0)
    cells = order.take(firsts)
    return Counts(
        kind,
        list(links.frames),
        links.frame_ids.take(cells),
        filler_ids.take(cells),
        entry_ids.take(cells),
        np.diff(firsts, append=len(keys)).astype(np.int32),
        np.minimum.reduceat(positions.take(links.targets).take(order), firsts),
    )
