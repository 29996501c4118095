"""Records which terms a change of the documents added, dropped, raised and lowered."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from lexstats.matching.stored import occurrences
from lexstats.pipeline.corpora import all_corpora
from lexstats.pipeline.job import Job
from lexstats.store.scripts import script
from lexstats.store.session import Session

# This many of the best terms that are no longer candidates are sought in the text, which may have
# their words with other tags, or too seldom for "of" to join them.
_MOST_SOUGHT = 300


@contextmanager
def recording_changes(job: Job) -> Iterator[None]:
    """Compare the build that the block makes with the one before, if the documents differ."""
    session, ids = job.session, {"corpus_id": job.corpus.id}
    if not all_corpora(session)[job.corpus.name].is_built:
        yield
        return
    gone = session.table(script("extraction/terms/gone_terms"), **ids)
    new = session.table(script("extraction/terms/new_documents"), **ids)
    if len(gone):  # The last record goes now, with the text that is to be purged.
        session.run("DELETE FROM lexstats_data.term_changes WHERE corpus_id = $corpus_id", **ids)
    yield
    if not (len(gone) or len(new)):
        return
    with session.scratch(), session.lending(gone_terms=gone, new_documents=new):
        lacking = session.rows(script("extraction/terms/changes"), most=_MOST_SOUGHT, **ids)
        # A last document with no terms looks new at every build, and must not end the record.
        if len(gone) or session.value("SELECT count(*) FROM changed"):
            terms = [term for (term,) in lacking]
            occurrences(session, job.corpus, terms)
            session.run(script("extraction/terms/store_changes"), terms=json.dumps(terms), **ids)


def erase_changes(session: Session, family: str) -> None:
    """Any corpus of a family may have had an earlier version of a text that must be gone."""
    session.run(
        "DELETE FROM lexstats_data.term_changes WHERE corpus_id IN "
        "(SELECT corpus_id FROM lexstats_data.corpora WHERE family = $family)",
        family=family,
    )
