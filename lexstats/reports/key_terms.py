"""Each document's own key terms."""

import os

from lexstats.glossary.verdicts import verdicts
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.report import Report
from lexstats.store.scripts import script
from lexstats.store.session import Session


def key_terms(session: Session, corpus: Corpus, document: str | None, top: int) -> Report:
    """The `top` terms of one document, or of each."""
    document_id = None if document is None else _find_document(session, corpus, document)
    report = session.report(
        script("reports/terms/key_terms"),
        corpus_id=corpus.id,
        document_id=document_id,
        rejected=verdicts(session, corpus).rejected or None,
        top=top,
    )
    return report if report.rows else report.noting("There is no listed term in that text.")


def _find_document(session: Session, corpus: Corpus, name: str) -> int:
    path = os.path.realpath(name.replace("\0", ""))
    found = session.rows(
        script("reports/terms/find_document"), corpus_id=corpus.id, name=name, path=path
    )
    if len(found) == 1:
        return found[0][0]
    if found:
        names = ", ".join(document for _, document in found[:5]) + ", …" * (len(found) > 5)
        raise NotFoundError(f"{name!r} matches several documents.\nName one of them: {names}")
    raise NotFoundError(
        f"The corpus {corpus.name!r} has no document {name!r}.\n"
        'See its documents with `lexstats sql "FROM documents"`.'
    )
