"""Derives a corpus's terms and thesaurus from its stored tokens."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from lexstats.pipeline import terms, thesaurus
from lexstats.pipeline.job import Job
from lexstats.pipeline.recipes import merged
from lexstats.store.schema import clear_corpus

# Terms come first, because multi-word terms are entries of the thesaurus.
STAGES: tuple[Callable[[Job], None], ...] = (terms.build, thesaurus.build)


def build(job: Job, options: Mapping[str, Any]) -> None:
    """Rebuild with the remembered settings, overridden by `options`, and remember those."""
    job = replace(job, corpus=replace(job.corpus, overrides=merged(job.corpus.overrides, options)))
    clear_corpus(job.session, job.corpus.id, "lexstats_built")
    job.session.run("CHECKPOINT")  # Frees the old rows' blocks for the new ones.
    for stage in STAGES:
        stage(job)
    job.session.run(
        "UPDATE lexstats_data.corpora SET settings = $settings, is_built = true, is_stale = false "
        "WHERE corpus_id = $id",
        settings=json.dumps(job.corpus.overrides, ensure_ascii=False, sort_keys=True),
        id=job.corpus.id,
    )
