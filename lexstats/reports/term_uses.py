"""The concordance of a term, read only from the documents that are known to have it."""

from collections.abc import Iterator
from itertools import groupby, islice
from operator import itemgetter

from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.report import Report
from lexstats.reports.concordance import COLUMNS, any_of, cut_lines, term_forms, whole_words
from lexstats.reports.term_lookup import find_terms
from lexstats.store.scripts import script
from lexstats.store.session import Session

# Documents are read in batches, each this many times as large as the last.
_GROWTH = 8


def term_uses(
    session: Session,
    corpus: Corpus,
    text: str,
    form: str | None,
    per_document: int | None,
    stretch: slice,
    width: int,
) -> Report:
    """A stretch of the lines, from the document that has the term most often on."""
    term_id = _term_id(session, corpus, text)
    pattern = any_of([form] if form else term_forms(session, corpus, term_id))
    finder = whole_words(pattern, corpus.language)
    lines = cut_lines(_sentences(session, corpus, term_id, pattern), finder, width)
    documents = groupby(lines, itemgetter(0))
    kept = (line for _, own in documents for line in islice(own, per_document))
    return Report(COLUMNS, list(islice(kept, stretch.start, stretch.stop)))


def _term_id(session: Session, corpus: Corpus, text: str) -> int:
    """Unlike `require_term` it suggests no other term, which takes a search through all."""
    if found := find_terms(session, corpus, [text]).get(text):
        return found.id
    raise NotFoundError(
        f"{text!r} is not a term of the corpus {corpus.name!r}.\n"
        "`lexstats kwic` finds any word or phrase."
    )


def _sentences(
    session: Session, corpus: Corpus, term_id: int, pattern: str
) -> Iterator[tuple[str, int, str]]:
    rows = session.rows(
        script("reports/browsing/term_documents"), corpus_id=corpus.id, term_id=term_id
    )
    start, end = 0, 2 * _GROWTH
    while batch := [document_id for (document_id,) in rows[start:end]]:
        yield from session.rows(
            script("reports/browsing/sentences"), documents=batch, pattern=pattern
        )
        start, end = end, end * _GROWTH
