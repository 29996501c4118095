"""The public methods that read the glossary, and hold documents to it."""

from lexstats.api.handle import Answer
from lexstats.api.reviews import ReviewMethods
from lexstats.glossary import listing, queue, storage
from lexstats.glossary.entry import entry
from lexstats.model.requests import Request, takes
from lexstats.model.requests.browsing import Decisions
from lexstats.model.requests.glossary import Glossary, History, OnTerm, Queue
from lexstats.pipeline.pairs import reviewed_pairs
from lexstats.store import inbox


class GlossaryMethods(ReviewMethods[Answer]):
    @takes(Glossary)
    def glossary(self, request: Glossary) -> Answer:
        """The glossary, a row for each term in the corpus's language; or the concepts of `term`.

        `status` gives the accepted, forbidden or rejected terms. With `by_concept`, `search`,
        `top` and `offset` take whole concepts.
        """
        with self._session() as session:
            report = listing.entries(session, self._find(session, request.corpus), request)
            return self._present(report.noting(*inbox.stray_notes(session)))

    @takes(OnTerm)
    def glossary_entry(self, request: OnTerm) -> Answer:
        """All that the concepts of a term hold, a row for each term of each language."""
        with self._session() as session:
            return self._present(entry(session, self._find(session, request.corpus), request))

    @takes(Decisions)
    def review_decisions(self, request: Decisions) -> Answer:
        """A row for each decision, with its number of `changes` and the first `lines` of them."""
        asked = {name: value for name, value in vars(request).items() if name != "corpus"}
        with self._session() as session:
            found = self._find(session, request.corpus)
            return self._present(storage.query(session, found, "decisions", **asked))

    @takes(History)
    def review_history(self, request: History) -> Answer:
        """The decisions, latest first, with a row for each term or pair that one changed."""
        with self._session() as session:
            report = listing.history(session, self._find(session, request.corpus), request)
            return self._present(report.noting(*inbox.stray_notes(session)))

    @takes(Queue)
    def review_queue(self, request: Queue) -> Answer:
        """The undecided synonym candidates, likeliest first, each with its evidence.

        `kind` keeps one of variant, acronym and neighbours.
        """
        top = None if request.all else request.top
        with self._reading(request.corpus) as (session, found):
            report = queue.undecided(session, found, request.kind, top, request.offset)
            return self._answer(report, found)

    @takes(Request)
    def review_pairs(self, request: Request) -> Answer:
        """The reviewed pairs as `build --pairs` takes them: 1 for synonyms, 0 if rejected."""
        with self._session() as session:
            return self._present(reviewed_pairs(session, self._find(session, request.corpus)))
