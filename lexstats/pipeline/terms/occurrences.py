"""Counts the words of segments, and lists every longer part of every segment."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
from numpy.lib.stride_tricks import sliding_window_view

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.packing import Ids, pack_rows
from lexstats.pipeline.terms.phrases import Phrases
from lexstats.pipeline.terms.segments import (
    Indices,
    Mask,
    SegmentRule,
    Segments,
    find_segments,
    link_codes,
)
from lexstats.pipeline.terms.vocabulary import Role, Vocabulary
from lexstats.pipeline.tokens import TokenBatch


@dataclass(frozen=True)
class _Counted:
    """One batch. Two parts in three are single words, which are cheaper to count than to list."""

    segments: Segments
    entries: pa.Table
    word_documents: pa.Table


def count_occurrences(job: Job, vocabulary: Vocabulary, stops: Phrases, known: Phrases) -> None:
    """Fill the temporary tables of occurrences.sql, and count the spellings and the words."""
    session = job.session
    session.run("extraction/terms/occurrences")
    rule = SegmentRule(vocabulary, _firm_links(job, vocabulary), stops, known)
    for counted in job.count("Finding segments", partial(_count_words, rule)):
        session.insert("entry_counts", counted.entries)
        session.insert("word_documents", counted.word_documents)
        segments = counted.segments
        pieces = 2 * vocabulary.entries[segments.type_ids] + segments.spaced
        # The measures of the longest candidates need their extensions too.
        for length, starts in _parts(segments, job.settings.max_words + 1):
            session.insert("occurrences", _occurrences(segments, pieces, starts, length))
    job.progress.step("Counting candidates")
    session.run("extraction/terms/counts", corpus_id=job.corpus.id)


def _firm_links(job: Job, vocabulary: Vocabulary) -> Indices:
    """The codes of the pairs of words that a link joins often enough to be part of a term."""
    if (vocabulary.roles == Role.LINK).any():
        for codes in job.count("Finding links", partial(link_codes, vocabulary)):
            job.session.insert("links", pa.table({"code": codes}))
    firm = job.session.table("extraction/terms/firm_links", word_count=vocabulary.word_count)
    return firm["code"].to_numpy()


def _count_words(rule: SegmentRule, batch: TokenBatch) -> _Counted:
    segments = find_segments(rule, batch)
    entries = rule.vocabulary.entries[segments.type_ids].astype(np.intp)
    freqs = np.bincount(entries)
    seen = np.flatnonzero(freqs).astype(np.int32)
    marks = _marks(segments, np.arange(len(entries)), 1) | {
        "left_freq": ~segments.opens_segment,
        "right_freq": segments.remaining > 1,
        "prose_freq": segments.in_prose,
    }
    counts = {name: np.bincount(entries, mask)[seen] for name, mask in marks.items()}
    spellings = {"entry": seen, "spelling": pack_rows(2 * seen[:, None]), "freq": freqs[seen]}

    codes = segments.document_ids.astype(np.int64) << 32
    codes, in_document = np.unique(
        codes | rule.vocabulary.word_ids[segments.type_ids], return_counts=True
    )
    documents = {"word_id": codes & 0xFFFFFFFF, "document_id": codes >> 32, "freq": in_document}
    return _Counted(segments, pa.table(spellings | counts), pa.table(documents))


def _parts(segments: Segments, longest: int) -> Iterator[tuple[int, Indices]]:
    """The length and starts of the parts of 2 to `longest` words; then of longer segments."""
    starts = np.arange(len(segments.remaining))
    for length in range(2, longest + 1):
        starts = starts[segments.remaining[starts] >= length]
        if len(starts):
            yield length, starts
    starts = starts[segments.opens_segment[starts]]
    lengths = segments.remaining[starts]
    for length in np.unique(lengths[lengths > longest]):
        yield length, starts[lengths == length]


def _occurrences(segments: Segments, pieces: Ids, starts: Indices, length: int) -> pa.Table:
    spellings = sliding_window_view(pieces, length)[starts]
    spellings[:, 0] &= ~1  # The space before a part is not in it.
    places = {"document_id": segments.document_ids[starts], "token_id": segments.token_ids[starts]}
    return pa.table({"spelling": pack_rows(spellings)} | places | _marks(segments, starts, length))


def _marks(segments: Segments, starts: Indices, length: int) -> dict[str, Mask]:
    """Which of these parts each count includes."""
    opens, closes = segments.opens_segment[starts], segments.remaining[starts] == length
    after_link = segments.is_link[starts - 1]
    before_link = segments.is_link.take(starts + length, mode="clip")
    return {
        "segment_freq": opens & closes,
        "alone_freq": (opens | after_link) & (closes | before_link),
        "continued_freq": segments.is_continued[starts + length - 1],
        "initial_freq": segments.opens_sentence[starts],
    }
