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
        self.spans = spans
        owners, tokens = ranges(spans.starts, spans.lengths)
        self.spans_by_token = owners[np.argsort(tokens, kind="stable")]
        self.span_counts = np.bincount(tokens, minlength=len(self.words)).astype(np.int32)
        self.first_spans = np.cumsum(self.span_counts) - self.span_counts

    def of(self, links: Links) -> tuple[Links, Indices]:
        """The links that entries have, and those entries. A term has the links that leave it."""
        targets, others = links.targets, links.others
        valid = (self.sentence_ids[targets] == self.sentence_ids[others]) & (targets != others)
        of_words = np.flatnonzero(valid & (self.words[targets] >= 0))
        inside = np.flatnonzero(valid & (self.span_counts[targets] > 0))
        owners, places = ranges(
            self.first_spans[targets[inside]], self.span_counts[targets[inside]]
        )
        of_terms, spans = inside[owners], self.spans_by_token[places]
        offsets = others[of_terms] - self.spans.starts[spans]
        leaves = (offsets < 0) | (offsets >= self.spans.lengths[spans])
        entry_ids = np.append(self.words[targets[of_words]], self.spans.entry_ids[spans[leaves]])
        return links.take(np.append(of_words, of_terms[leaves])), entry_ids


def _count(kind: str, text: Text, links: Links, entry_ids: Indices, positions: Indices) -> Counts:
    filler_ids = text.filler_ids[links.others]
    shape = (len(links.frames), len(text.lexicon.fillers), len(text.lexicon.entry_classes))
    keys = np.ravel_multi_index((links.frame_ids, filler_ids, entry_ids), shape)
    order = np.argsort(keys)
    firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    cells = order[firsts]
    return Counts(
        kind,
        list(links.frames),
        links.frame_ids[cells],
        filler_ids[cells],
        entry_ids[cells],
        np.diff(firsts, append=len(keys)),
        np.minimum.reduceat(positions[links.targets[order]], firsts),
    )
