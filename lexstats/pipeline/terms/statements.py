"""Reads the sentences for definitions and acronyms.

That is Python's work, on one core, and needs no counts. So it runs beside the steps that
leave a core idle.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import takewhile
from threading import Event
from typing import Any

from lexstats.languages import Language
from lexstats.pipeline.job import Job
from lexstats.pipeline.terms.acronyms import find_acronyms
from lexstats.pipeline.terms.definitions import Found, find_definitions, load_entries
from lexstats.store.scripts import script

Statements = tuple[list[Found], Counter[tuple[str, str]]]


@contextmanager
def reading_statements(job: Job, rules: Language) -> Iterator[Callable[[], Statements]]:
    """Gives a function that waits for the definitions and acronyms. To leave stops the reading."""
    session, has_left = job.session.branch(), Event()

    def sentences(name: str, cue: str) -> Iterator[Any]:
        query = script(f"extraction/terms/{name}")
        rows = session.each_row(query, corpus_id=job.corpus.id, cue=cue)
        return takewhile(lambda _: not has_left.is_set(), rows)

    def read() -> Statements:
        entries = load_entries(session, job.corpus.id, rules)
        defining = sentences("defining", rules.definitions.cue)
        definitions, listed = find_definitions(defining, entries, rules)
        texts = (text for (text,) in sentences("brackets", rules.acronyms.cue))
        return definitions, find_acronyms(texts, rules) + listed

    with session.connection, ThreadPoolExecutor(1) as thread:
        try:
            yield thread.submit(read).result if job.limits.thread_count() > 1 else read
        finally:
            has_left.set()
