"""The public methods that read the glossary, and hold documents to it."""

from lexstats.api.handle import Answer
from lexstats.api.reviews import ReviewMethods
from lexstats.glossary import listing, log, queue
from lexstats.glossary.entries import STATUSES
from lexstats.glossary.naming import clean_terms
from lexstats.model.report import Report
from lexstats.model.requests import check_choice
from lexstats.reports.term_lookup import tidy
from lexstats.reports.term_ranking import check_page


class GlossaryMethods(ReviewMethods[Answer]):
    def glossary(
        self,
        term: str | None = None,
        *,
        status: str | None = None,
        search: str | None = None,
        top: int | None = None,
        offset: int = 0,
        corpus: str | None = None,
    ) -> Answer:
        """The glossary, a row for each term; or only the concept of `term`.

        `status` gives the accepted, forbidden or rejected terms.
        """
        check_choice("--status", status, STATUSES)
        check_page(top, offset)
        with self._session() as session:
            found = self._find(session, corpus)
            if term is not None:
                return self._present(listing.concept_of(session, found, *clean_terms([term])))
            return self._present(
                listing.entries(session, found, status, tidy(search or ""), top, offset)
            )

    def review_history(
        self,
        term: str | None = None,
        *,
        top: int = 50,
        all: bool = False,
        offset: int = 0,
        corpus: str | None = None,
    ) -> Answer:
        """The decisions, latest first, with a row for each term or pair that one changed."""
        check_page(top, offset)
        text = None if term is None else clean_terms([term])[0]
        with self._session() as session:
            found = self._find(session, corpus)
            return self._present(
                listing.history(session, found, text, None if all else top, offset)
            )

    def review_queue(
        self,
        *,
        kind: str | None = None,
        top: int = 25,
        all: bool = False,
        offset: int = 0,
        corpus: str | None = None,
    ) -> Answer:
        """The undecided synonym candidates, likeliest first, each with its evidence.

        `kind` keeps one of variant, acronym and neighbours.
        """
        check_choice("--kind", kind, queue.KINDS)
        check_page(top, offset)
        with self._reading(corpus) as (session, found):
            report = queue.undecided(session, found, kind, None if all else top, offset)
            return self._answer(report, found)

    def review_pairs(self, *, corpus: str | None = None) -> Answer:
        """The reviewed pairs as `build --pairs` takes them: 1 for synonyms, 0 if rejected."""
        with self._session() as session:
            pairs = log.reviewed_pairs(session, self._find(session, corpus))
        return self._present(Report(("word1", "word2", "label"), list(pairs)))
