"""Each document's own key terms."""

import os

from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.store.scripts import script
from lexstats.store.session import Session


def key_terms(session: Session, corpus: Corpus, name: str | None, top: int) -> Report:
    """The `top` terms of one document, or of each."""
    document = None if name is None else _find_document(session, corpus, name)
    report = session.report(
        script("reports/terms/key_terms"), corpus=corpus.name, document=document, top=top
    )
    return report if report.rows else report.noting(Message("terms.no_key_terms"))


def _find_document(session: Session, corpus: Corpus, name: str) -> str:
    path = os.path.realpath(name.replace("\0", ""))
    query = script("reports/terms/find_document")
    found = [row[0] for row in session.rows(query, corpus_id=corpus.id, name=name, path=path)]
    if len(found) > 1:
        some = found[:5] + ["…"] * (len(found) > 5)
        raise NotFoundError("terms.several_documents", name=name, documents=some)
    if not found:
        raise NotFoundError("terms.no_document", corpus=corpus.name, name=name)
    return str(found[0])
