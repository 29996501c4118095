"""Lists every part of every segment, and counts the words of segments."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pyarrow as pa
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.packing import pack_rows
from lexstats.pipeline.terms.segments import Indices, Segments, find_segments, link_codes
from lexstats.pipeline.terms.vocabulary import Role, Vocabulary


def count_occurrences(job: Job, vocabulary: Vocabulary) -> None:
    """Fill the temporary table `occurrences`, then segment_words and segment_totals."""
    session = job.session
    find = partial(find_segments, vocabulary, _firm_links(job, vocabulary))
    counts = np.zeros((3, vocabulary.word_count), np.int64)
    session.run("extraction/terms/occurrences")
    for segments in job.count("Finding segments", find):
        words = vocabulary.word_ids[segments.type_ids]
        for row, counted in enumerate(
            (words, words[~segments.opens_segment], words[segments.remaining > 1])
        ):
            counts[row] += np.bincount(counted, minlength=vocabulary.word_count)
        # The measures of the longest candidates need their extensions too.
        for table in _parts(segments, job.settings.max_words + 1):
            session.insert("occurrences", table)
    columns = [np.arange(vocabulary.word_count), *counts]
    table = pa.table(columns, names=["word_id", "freq", "left_freq", "right_freq"])
    with session.lending(word_counts=table):
        session.run("extraction/terms/segment_words", corpus_id=job.corpus.id)


def _firm_links(job: Job, vocabulary: Vocabulary) -> Indices:
    """The codes of the pairs of words that a link joins often enough to be part of a term."""
    if not (vocabulary.roles == Role.LINK).any():
        return np.empty(0, np.int64)
    job.session.run("CREATE TEMP TABLE links (code BIGINT)")
    for codes in job.count("Finding segments", partial(link_codes, vocabulary)):
        job.session.insert("links", pa.table({"code": codes}))
    firm = job.session.table("extraction/terms/firm_links", word_count=vocabulary.word_count)
    job.session.run("DROP TABLE links")
    return firm["code"].to_numpy()


def _parts(segments: Segments, longest: int) -> Iterator[pa.Table]:
    """The parts of up to `longest` words, a length at a time, and then the longer segments."""
    pieces = 2 * segments.type_ids + segments.spaced
    starts = np.arange(len(pieces))
    for length in range(1, longest + 1):
        starts = starts[segments.remaining[starts] >= length]
        if not len(starts):
            return
        yield _occurrences(segments, pieces, starts, length)
    starts = starts[segments.opens_segment[starts]]
    lengths = segments.remaining[starts]
    for length in np.unique(lengths[lengths > longest]):
        yield _occurrences(segments, pieces, starts[lengths == length], length)


def _occurrences(
    segments: Segments, pieces: NDArray[np.int32], starts: Indices, length: int
) -> pa.Table:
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
            "is_left_free": opens | after_link,
            "is_right_free": closes | before_link,
            "opens_sentence": segments.opens_sentence[starts],
        }
    )
