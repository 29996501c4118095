"""The glossary as flat entries, for `check`."""

from lexstats.glossary import storage
from lexstats.glossary.entries import Entry, Glossary
from lexstats.model.corpus import Corpus
from lexstats.store.session import Session


def load(session: Session, corpus: Corpus) -> Glossary:
    termbase, code = storage.load(session, corpus), corpus.language
    entries = [Entry(r.term, r.synonym, r.status) for r in termbase.rulings() if r.language == code]
    for terms in (concept.terms(code) for concept in termbase.concepts()):
        for term in terms:
            usage = term.status or ("preferred" if term is terms[0] else "admitted")
            entries.append(Entry(term.text, None, "accepted", usage, terms[0].text, term.term_type))
    return Glossary(entry._replace(listed_as=termbase.listed_as(entry.term)) for entry in entries)
