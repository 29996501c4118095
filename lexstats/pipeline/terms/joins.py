"""Finds the tokens that are no nouns or modifiers, but may yet be within a term."""

from functools import partial

import numpy as np
import pyarrow as pa

from lexstats.analysis.frequencies import term_words
from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.vocabulary import Role, Vocabulary
from lexstats.pipeline.tokens import TokenBatch
from lexstats.store.scripts import script


def find_joins(job: Job, vocabulary: Vocabulary) -> pa.Table:
    """The token_id and role of each joiner that joins.sql accepts, in order."""
    job.session.run(
        "CREATE TEMP TABLE joiners "
        "(token_id BIGINT, word_id INT, before_id INT, after_id INT, is_capitalised BOOLEAN)"
    )
    if vocabulary.is_joiner.any():
        for joiners in job.count("Finding links", partial(_joiners, vocabulary)):
            job.session.insert("joiners", joiners)
    with job.session.lending(term_words=term_words(job.corpus.language)):
        joins = job.session.table(script("extraction/terms/joins"))
    job.session.run("DROP TABLE joiners")
    return joins


def _joiners(vocabulary: Vocabulary, batch: TokenBatch) -> pa.Table:
    """Each joiner that has a noun before it and a noun or modifier after it, in its sentence.

    An index such as the 9001 of ISO 9001 needs nothing after it. A numeral comes first, so its unit
    stands in for the noun before.
    """
    at = np.flatnonzero(vocabulary.is_joiner.take(batch.type_ids))
    own = batch.type_ids[at]
    is_numeral = vocabulary.is_numeral[own]
    before, after = np.where(is_numeral, at + 1, at - 1), at + 1 + is_numeral
    (before_ids, has_before), (after_ids, has_after) = (
        (
            batch.type_ids.take(side, mode="clip"),
            (side >= 0)
            & (side < len(batch.type_ids))
            & (batch.sentence_ids.take(side, mode="clip") == batch.sentence_ids[at]),
        )
        for side in (before, after)
    )
    has_before &= np.where(
        is_numeral, vocabulary.is_unit[before_ids], vocabulary.role[before_ids] == Role.NOUN
    )
    has_after &= vocabulary.role[after_ids] >= Role.MODIFIER
    is_index = vocabulary.is_index[own]
    has_before &= ~(is_index & vocabulary.is_inflected[before_ids])
    joiners = {
        "token_id": batch.first_token_id + at,
        "word_id": vocabulary.word_id[own],
        "before_id": vocabulary.word_id[before_ids],
        "after_id": pa.array(vocabulary.word_id[after_ids], mask=~has_after),
        "is_capitalised": vocabulary.is_capitalised[before_ids],
    }
    return pa.table(joiners).filter(has_before & (has_after | is_index))
