"""Reads a glossary from the file and the inbox."""

from collections import defaultdict

from lexstats.glossary import log
from lexstats.glossary.concepts import Concept, Example, Language, Ruling, Term
from lexstats.glossary.termbase import Termbase, ruling_key
from lexstats.model.corpus import Corpus
from lexstats.store.session import Session


def load(session: Session, corpus: Corpus) -> Termbase:
    """The whole glossary of a corpus."""
    stored, code = log.load(session, corpus), corpus.language
    termbase = Termbase(code)
    for members in stored.concepts():
        head, others = members[0], defaultdict(list)
        for other in head.translations:
            others[other.language].append(Term(other.translation, other.usage))
        terms = tuple(
            Term(
                *(e.term, e.usage, e.part_of_speech, e.term_type, e.note),
                (Example(e.example),) if e.example else (),
            )
            for e in members
        )
        languages = (Language(name, tuple(texts)) for name, texts in others.items())
        own = Language(code, terms, head.definition)
        termbase.include([Concept(termbase.new_id(head.term, code), (own, *languages))], [])
    for e in [*stored.terms(), *stored.rejected_pairs()]:
        if e.status == "rejected":
            termbase.include([], [Ruling(*ruling_key(code, e.term, e.synonym), e.status)])
        if e.listed_as:
            termbase.links[code, e.term] = e.listed_as
    return termbase
