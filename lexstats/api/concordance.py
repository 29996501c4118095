"""The public methods for concordances."""

from lexstats.api.handle import Answer, Handle
from lexstats.model.requests import takes
from lexstats.model.requests.concordance import Kwic, TermUses
from lexstats.reports.concordance import term_uses
from lexstats.reports.parallel import parallel_concordance


class ConcordanceMethods(Handle[Answer]):
    @takes(Kwic)
    def kwic(self, request: Kwic) -> Answer:
        """Each use of a word or phrase, in any of its forms, with `width` characters a side.

        A note gives the total. `as_term` keeps the uses that the term's `freq` counts, and `exact`
        those that are written just as `text` is. In a memory, each line has the other side of its
        unit, with the text's `translation` and the offset of that.

        `text` may have the wildcards * and ?, and `cql` takes its place with a pattern of tokens.
        `where` is a list such as ["year>=2000"]. A `sample` is drawn first, and then sorted.
        """
        with self._reading(request.corpus, built=request.as_term, about=request.text) as (
            session,
            found,
        ):
            report = parallel_concordance(session, found, request)
        return self._answer(report, found) if request.as_term else self._present(report)

    @takes(TermUses)
    def term_uses(self, request: TermUses) -> Answer:
        """Like `kwic` with `as_term`, but the documents that use the term most come first.

        `form` keeps to one spelling, and `per_document` to that many lines of each document.
        """
        with self._reading(request.corpus) as (session, found):
            return self._answer(term_uses(session, found, request), found)
