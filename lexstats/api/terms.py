"""The public methods for terms."""

from lexstats.api.handle import Answer, Handle
from lexstats.model.requests import takes
from lexstats.model.requests.terms import KeyTerms, Term, Terms
from lexstats.reports.key_terms import key_terms
from lexstats.reports.term_lookup import require_term
from lexstats.reports.term_page import term_page
from lexstats.reports.term_ranking import ranking
from lexstats.store.scripts import script


class TermMethods(Handle[Answer]):
    @takes(Terms)
    def terms(self, request: Terms) -> Answer:
        """The terms, best first, each with its measures and its spellings in the text.

        `by` names the measure: termhood, or log_likelihood `against` another corpus. Rejected
        terms are left out, unless `status` asks for them.
        """
        with self._reading(request.corpus) as (session, found):
            return self._answer(ranking(session, found, request), found)

    @takes(Term)
    def term(self, request: Term) -> Answer:
        """One row on the term that `text` spells, in any case, number or variant.

        It has the measures, the parts of its termhood, its forms and acronyms, a definition if the
        text has one, up to `top` longer terms, its shorter terms, and examples.
        """
        with self._reading(request.corpus, about=request.text) as (session, found):
            return self._answer(term_page(session, found, request.text, request.top), found)

    def term_forms(self, term: str, *, corpus: str | None = None) -> Answer:
        """The spellings of a term in the text, commonest first, each with its frequency."""
        with self._reading(corpus) as (session, found):
            ids = {"corpus_id": found.id, "term_id": require_term(session, found, term).id}
            return self._answer(session.report(script("reports/terms/forms"), **ids), found)

    @takes(KeyTerms)
    def key_terms(self, request: KeyTerms) -> Answer:
        """The `top` key terms of a document, given by name or path; or else of every document."""
        with self._reading(request.corpus) as (session, found):
            return self._answer(key_terms(session, found, request.document, request.top), found)
