"""Lists every part of every segment, and counts the words of segments."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pyarrow as pa
from numpy.lib.stride_tricks import sliding_window_view

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.packing import Ids, pack_rows
from lexstats.pipeline.terms.phrases import Phrases
from lexstats.pipeline.terms.segments import (
    Indices,
    SegmentRule,
    Segments,
    find_segments,
    link_codes,
)
from lexstats.pipeline.terms.vocabulary import Role, Vocabulary


def count_occurrences(job: Job, vocabulary: Vocabulary, stops: Phrases, known: Phrases) -> None:
    """Fill the temporary table `occurrences`, then segment_words and segment_totals."""
    session = job.session
    rule = SegmentRule(vocabulary, _firm_links(job, vocabulary), stops, known)
    names = ("freq", "left_freq", "right_freq", "prose_freq")
    counts = np.zeros((len(names), vocabulary.word_count), np.int64)
    session.run("extraction/terms/occurrences")
    for segments in job.count("Finding segments", partial(find_segments, rule)):
        words = vocabulary.word_ids[segments.type_ids]
        chosen = (slice(None), ~segments.opens_segment, segments.remaining > 1, segments.in_prose)
        counts += [np.bincount(words[mask], minlength=vocabulary.word_count) for mask in chosen]
        pieces = 2 * vocabulary.entries[segments.type_ids] + segments.spaced
        # The measures of the longest candidates need their extensions too.
        for length, starts in _parts(segments, job.settings.max_words + 1):
            session.insert("occurrences", _occurrences(segments, pieces, starts, length))
    table = pa.table([np.arange(vocabulary.word_count), *counts], names=["word_id", *names])
    with session.lending(word_counts=table):
        session.run("extraction/terms/segment_words", corpus_id=job.corpus.id)


def _firm_links(job: Job, vocabulary: Vocabulary) -> Indices:
    """The codes of the pairs of words that a link joins often enough to be part of a term."""
    if not (vocabulary.roles == Role.LINK).any():
        return np.empty(0, np.int64)
    job.session.run("CREATE TEMP TABLE links (code BIGINT)")
    for codes in job.count("Finding links", partial(link_codes, vocabulary)):
        job.session.insert("links", pa.table({"code": codes}))
    firm = job.session.table("extraction/terms/firm_links", word_count=vocabulary.word_count)
    job.session.run("DROP TABLE links")
    return firm["code"].to_numpy()


def _parts(segments: Segments, longest: int) -> Iterator[tuple[int, Indices]]:
    """The length and starts of the parts of up to `longest` words; then of longer segments."""
    starts = np.arange(len(segments.remaining))
    for length in range(1, longest + 1):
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
    opens, closes = segments.opens_segment[starts], segments.remaining[starts] == length
    after_link = segments.is_link[starts - 1]
    before_link = segments.is_link.take(starts + length, mode="clip")
    return pa.table(
        {
            "spelling": pack_rows(spellings),
            "document_id": segments.document_ids[starts],
            "token_id": segments.token_ids[starts],
            "is_segment": opens & closes,
            "is_alone": (opens | after_link) & (closes | before_link),
            "is_continued": segments.is_continued[starts + length - 1],
            "opens_sentence": segments.opens_sentence[starts],
        }
    )
