"""Reads the sentences for definitions and acronyms. That is Python's work, and needs no counts."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from lexstats.languages import language
from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.acronyms import find_acronyms
from lexstats.pipeline.terms.definitions import Found, find_definitions, load_entries
from lexstats.store.scripts import script

_SENTENCES_A_STEP = 5000


def read_statements(job: Job) -> tuple[list[Found], Counter[tuple[str, str]]]:
    """The definitions, and how often each acronym is given for each long form."""
    rules = language(job.corpus.language)
    entries = load_entries(job, rules)
    defining = _sentences(job, "defining", rules.definitions.cue)
    definitions, listed = find_definitions(defining, entries, rules)
    texts = (text for (text,) in _sentences(job, "brackets", rules.acronyms.cue))
    return definitions, find_acronyms(texts, rules) + listed


def _sentences(job: Job, name: str, cue: str) -> Iterator[Any]:
    query = script(f"extraction/terms/{name}")
    for number, row in enumerate(job.session.each_row(query, corpus_id=job.corpus.id, cue=cue)):
        if number % _SENTENCES_A_STEP == 0:
            job.progress.step("Ranking terms")
        yield row
