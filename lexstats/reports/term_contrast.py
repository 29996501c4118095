"""Sets the terms of one corpus against those of another."""

import json

from lexstats.matching.stored import occurrences
from lexstats.model.corpus import Corpus
from lexstats.model.errors import StateError, UsageError
from lexstats.model.report import Report
from lexstats.pipeline.corpora import find_corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session

# Of the terms of a long ranking, this many are sought in the text: the commonest.
_MOST_SOUGHT = 3000


def contrast(session: Session, corpus: Corpus, name: str, min_freq: int) -> Corpus:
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
    session.run(script("reports/terms/sides"), min_freq=min_freq, **ids)
    session.run(script("reports/terms/contrast"), corpus=corpus.name, against=against.name, **ids)
    return against


def mend_zeros(session: Session, corpus: Corpus, against: Corpus, ranked: Report) -> bool:
    """Seek in a side's text the ranked terms that are no candidates there. Whether any was found.

    It may have tagged the words otherwise, or have too few uses for "of" to join them.
    """
    terms = json.dumps([term for (term,) in ranked.only("term")])
    zeros = session.rows(script("reports/terms/zeros"), terms=terms, most=_MOST_SOUGHT)
    found = 0
    for side in (corpus, against):
        if texts := [
            term for term, is_lacking_here in zeros if is_lacking_here == (side is corpus)
        ]:
            occurrences(session, side, texts)
            found += session.value(script("reports/terms/recount"), terms=json.dumps(texts))
    return found > 0
