"""The public methods for paging through the text."""

from lexstats.api.handle import Answer, Handle
from lexstats.reports.term_ranking import check_least, check_page
from lexstats.reports.term_uses import term_uses


class BrowsingMethods(Handle[Answer]):
    def term_uses(
        self,
        term: str,
        *,
        form: str | None = None,
        per_document: int | None = None,
        top: int = 25,
        offset: int = 0,
        width: int = 60,
        corpus: str | None = None,
    ) -> Answer:
        """Like `kwic` for a term, but the documents that use it most come first.

        `form` keeps to one spelling, and `per_document` to that many lines of each document.
        """
        check_page(top, offset)
        check_least("width", width, 0)
        check_least("per_document", 1 if per_document is None else per_document, 1)
        stretch = slice(offset, offset + top)
        with self._reading(corpus) as (session, found):
            report = term_uses(session, found, term, form, per_document, stretch, width)
            return self._answer(report, found)
