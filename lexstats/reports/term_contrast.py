"""Sets the terms of one corpus against those of another."""

from lexstats.model.corpus import Corpus
from lexstats.model.errors import StateError, UsageError
from lexstats.pipeline.corpora import find_corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session


def contrast(session: Session, corpus: Corpus, name: str) -> Corpus:
    """Make the temporary view contrasted_terms, and give the other corpus."""
    against = find_corpus(session, name, "--against")
    if against.id == corpus.id:
        raise UsageError("terms.against_itself", corpus=corpus.name)
    if against.language != corpus.language:
        raise StateError(
            "terms.against_language",
            corpus=corpus.name,
            language=corpus.language,
            against=against.name,
            other=against.language,
        )
    if not against.is_built:
        raise StateError("terms.against_unbuilt", against=against.name)
    ids = {"corpus_id": corpus.id, "against_id": against.id}
    session.run(script("reports/terms/sides"), **ids)
    session.run(script("reports/terms/contrast"), corpus=corpus.name, against=against.name, **ids)
    return against
