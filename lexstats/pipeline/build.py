"""Derives a corpus's terms and thesaurus from its stored tokens."""

from collections.abc import Callable
from dataclasses import replace

import pyarrow as pa

from lexstats.pipeline import synonyms, terms, thesaurus
from lexstats.pipeline.aside import aside
from lexstats.pipeline.job import Job
from lexstats.pipeline.translations import stage as translations


def _thesaurus_and_synonyms(job: Job) -> None:
    with aside(job, synonyms.find_variants) as variants:
        thesaurus.build(job)
    synonyms.build(job, variants.result())


# Terms come first, because multi-word terms are entries of the thesaurus.
STAGES: tuple[Callable[[Job], None], ...] = (
    terms.build,
    translations.build,
    _thesaurus_and_synonyms,
)


def build(job: Job) -> None:
    """Build a corpus that has no results, with the settings that it remembers."""
    job = replace(job, limits=replace(job.limits, tokens=job.token_count()))
    job.session.run(f"SET memory_limit = '{job.limits.writing_bytes()}B'")
    with job.session.scratch():
        for stage in STAGES:
            pa.default_memory_pool().release_unused()  # NumPy and DuckDB cannot use Arrow's.
            stage(job)
    job.session.run(
        "UPDATE lexstats_data.corpora SET is_built = true, is_stale = false WHERE corpus_id = $id",
        id=job.corpus.id,
    )
