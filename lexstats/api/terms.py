"""The public methods for terms."""

from lexstats.api.handle import Answer, Handle
from lexstats.pipeline.corpora import find_corpus
from lexstats.reports.key_terms import key_terms
from lexstats.reports.term_lookup import tidy
from lexstats.reports.term_page import term_page
from lexstats.reports.term_ranking import Selection, check_page, ranking


class TermMethods(Handle[Answer]):
    def terms(
        self,
        *,
        by: str | None = None,
        top: int = 50,
        all: bool = False,
        min_freq: int = 1,
        min_words: int = 1,
        against: str | None = None,
        unfiltered: bool = False,
        prune: bool = False,
        search: str | None = None,
        new: bool = False,
        status: str | None = None,
        offset: int = 0,
        corpus: str | None = None,
    ) -> Answer:
        """The terms, best first, each with its measures and its spellings in the text.

        `by` names the measure: termhood, or log_likelihood `against` another corpus. `all` lifts
        the limit of `top` rows, `unfiltered` adds the unlisted candidates, and `search` keeps the
        terms that contain a text. Rejected terms are left out; `new` leaves out all that have
        been decided, and `status` keeps the accepted, forbidden or rejected ones. `prune` finds
        the same top rows of an FQ measure from the segments, and notes the nodes that it saved.
        """
        selection = Selection(
            by or ("termhood" if against is None else "log_likelihood"),
            None if all else top,
            offset,
            min_freq,
            min_words,
            unfiltered,
            tidy(search or "").lower().replace("-", " "),
            new=new,
            status=status,
        )
        with self._reading(corpus) as (session, found):
            other = None if against is None else find_corpus(session, against, "--against")
            return self._answer(ranking(session, found, selection, other, prune=prune), found)

    def term(self, text: str, *, top: int = 10, corpus: str | None = None) -> Answer:
        """One row on the term that `text` spells, in any case, number or variant.

        It has the measures, the parts of its termhood, its forms and acronyms, a definition if the
        text has one, up to `top` longer terms, its shorter terms, and examples.
        """
        check_page(top)
        with self._reading(corpus) as (session, found):
            return self._answer(term_page(session, found, text, top), found)

    def key_terms(
        self, document: str | None = None, *, top: int = 10, corpus: str | None = None
    ) -> Answer:
        """The `top` key terms of a document, given by name or path; or else of every document."""
        check_page(top)
        with self._reading(corpus) as (session, found):
            return self._answer(key_terms(session, found, document, top), found)
